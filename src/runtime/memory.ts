// Keeps the state of an essay's figures from part to part, and from visit to visit.
import { batch, effect } from '@preact/signals';
import { JOB } from '#figure/runner.ts';
import { transact } from '#storage/transaction.ts';
import { ignoreStorageError } from '#storage/trouble.ts';
import { figureStates } from './collections.ts';
import { changedKeys, formatSnapshot, parseSnapshot } from './snapshot.ts';
import { isSameSnapshot, type PageState, type Snapshot } from './state.ts';

const EMPTY: Snapshot = { query: new Map(), kept: new Map() };

/** A figure's Undo is a record of its own, since a drag changes that once and its values at every frame. */
const recordOf = (key: string): string => key.split('.')[0];
export const figureOf = (key: string): string => recordOf(key).replace('history:', '');

export class Memory {
  /** Figures that show a link's values while the reader has others stored. Changes to them are not saved. */
  readonly setByLink = new Set<string>();
  /** Figures that show a link's values while nothing is stored of them. Recalling leaves them as they are. */
  readonly onlyInLink = new Set<string>();
  readonly #state: PageState;
  readonly #prefix: string;
  readonly #figures: ReadonlySet<string>;
  /** The state as of the last write. Only what differs from it is written, so two tabs do not undo each other. */
  #written: Snapshot;
  #writing = Promise.resolve();

  /** `figures` are those on the page, and those whose parameters they share. `since` is how the page opened. */
  constructor(state: PageState, essay: string, figures: ReadonlySet<string>, since = state.snapshot()) {
    this.#state = state;
    this.#prefix = `${essay}/`;
    this.#figures = figures;
    this.#written = since;
  }

  /** Puts back what is remembered, except of the figures that are `linked` or `spared`. True if there was any. */
  async recall(linked: Iterable<string> = [], spared: Iterable<string> = []): Promise<boolean> {
    const records = await figureStates.all(this.#prefix);
    const stored = (name: string): Snapshot => parseSnapshot(records.get(this.#prefix + name) ?? '') ?? EMPTY;
    for (const figure of linked) {
      const { query } = this.#state.snapshot((key) => recordOf(key) === figure);
      const own = stored(figure);
      if (own === EMPTY) this.onlyInLink.add(figure);
      else if (!isSameSnapshot({ ...own, query }, own)) this.setByLink.add(figure);
    }
    for (const figure of this.onlyInLink) if (stored(figure) !== EMPTY) this.onlyInLink.delete(figure);
    const skipped = new Set([...spared, ...this.setByLink, ...this.onlyInLink]);
    const recalled = [...this.#figures].filter((figure) => !skipped.has(figure));
    batch(() => {
      for (const name of recalled.flatMap((figure) => [figure, `history:${figure}`]))
        this.#state.restore(stored(name), (key) => recordOf(key) === name && key !== figureOf(key));
      this.#written = this.#state.snapshot();
    });
    return recalled.some((figure) => stored(figure) !== EMPTY);
  }

  /** Writes changes from now on, until the function that it returns is called. `pace` may gather a run of them. */
  follow(pace = (write: () => void): (() => void) => write): () => void {
    const write = pace(() => void this.flush());
    return effect(() => void (this.#unwritten().length > 0 && write()));
  }

  /** Settles once every change so far is stored. */
  flush(): Promise<void> {
    return (this.#writing = this.#writing.then(async () => {
      const names = this.#unwritten();
      this.#written = this.#state.snapshot();
      if (names.length > 0) await this.#write(names);
    }));
  }

  /** Chooses, for the figures that a link has set, between the reader's own states and those on show. */
  async settle(winner: 'own' | 'linked'): Promise<void> {
    await this.flush();
    const figures = [...this.setByLink];
    this.setByLink.clear();
    if (winner === 'linked') await this.#write(figures.flatMap((figure) => [figure, `history:${figure}`]));
    else
      await this.recall(
        [],
        [...this.#figures].filter((figure) => !figures.includes(figure)),
      );
  }

  /** Forgets the whole essay. The function that it gives brings it all back. */
  async startAfresh(): Promise<() => Promise<void>> {
    await this.flush();
    const isFigures = (key: string): boolean => key !== figureOf(key) && this.#figures.has(figureOf(key));
    const [records, shown] = [await figureStates.all(this.#prefix), this.#state.snapshot(isFigures)];
    const setByLink = [...this.setByLink];
    const show = (snapshot: Snapshot): void =>
      batch(() => {
        this.#state.restore(snapshot, isFigures);
        this.#written = this.#state.snapshot();
      });
    this.setByLink.clear();
    show(EMPTY);
    await figureStates.clear(this.#prefix).catch(ignoreStorageError);
    return async () => {
      for (const figure of setByLink) this.setByLink.add(figure);
      show(shown);
      await transact(async (transaction) => {
        for (const [id, text] of records) await transaction.put(figureStates, id, text);
      }).catch(ignoreStorageError);
    };
  }

  /** The records that differ from what is stored. */
  #unwritten(): string[] {
    const names = changedKeys(this.#written, this.#state.snapshot())
      .filter((key) => this.#figures.has(figureOf(key)) && !this.setByLink.has(figureOf(key)))
      .filter((key) => !key.includes(`.${JOB}`))
      .map(recordOf);
    return [...new Set(names)];
  }

  #write(names: readonly string[]): Promise<void> {
    return transact(async (transaction) => {
      for (const name of names) {
        const snapshot = this.#state.snapshot((key) => recordOf(key) === name && !key.includes(`.${JOB}`));
        if (isSameSnapshot(snapshot, EMPTY)) await transaction.delete(figureStates, this.#prefix + name);
        else await transaction.put(figureStates, this.#prefix + name, formatSnapshot(snapshot));
      }
    }).catch(ignoreStorageError);
  }
}
