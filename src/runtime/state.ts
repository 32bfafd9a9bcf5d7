// The place where figures have their state. A page has one; a test or a preview can make another.
import { batch, signal, type Signal } from '@preact/signals';
import type { Query } from '#figure/link.ts';
import { PAUSE_MS } from '#kit/context.ts';

/** What is on show but too long or too private for a link, under `<key>.<name>`. */
export type Kept = ReadonlyMap<string, unknown>;

export interface Snapshot {
  readonly query: Query;
  readonly kept: Kept;
}

export const isSameSnapshot = (a: Snapshot, b: Snapshot): boolean =>
  (['query', 'kept'] as const).every(
    (part) =>
      a[part].size === b[part].size && [...a[part]].every(([key, value]) => b[part].get(key) === value),
  );

export class PageState {
  /** The figures' parameters, as in a link. */
  readonly query: Signal<Query>;
  readonly kept = signal<Kept>(new Map());
  /** The link that the reader came by. */
  readonly arrived: Query;
  /** What Reset returns to, where a lesson has set its figures up. */
  prepared: Query = new Map();
  /** False in a window that only shows what another has worked out. */
  readonly runsJobs = signal(true);
  /** The newest change that the reader should be told they can undo. */
  readonly replaced = signal<{ key: string; by: 'reset' | 'change' } | undefined>(undefined);
  /** The figure that is being changed, until there is a pause. */
  readonly changing = signal<string | undefined>(undefined);
  #pause?: ReturnType<typeof setTimeout>;

  constructor(query: Query = new Map()) {
    this.query = signal((this.arrived = query));
  }

  beginChange(figure: string): void {
    this.changing.value = figure;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => (this.changing.value = undefined), PAUSE_MS);
  }

  /** Sets or removes an entry of the query that belongs to the page, not to a figure. */
  setOption(key: string, value: string | undefined): void {
    const query = new Map(this.query.peek());
    if (value === undefined) query.delete(key);
    else query.set(key, value);
    this.query.value = query;
  }

  /** Undefined forgets. */
  keep(key: string, value: unknown): void {
    const kept = new Map(this.kept.peek());
    if (kept.get(key) === value) return;
    if (value === undefined) kept.delete(key);
    else kept.set(key, value);
    this.kept.value = kept;
  }

  /** All of the state, or the entries whose keys are chosen. */
  snapshot(chosen?: (key: string) => boolean): Snapshot {
    const part = <T>(entries: ReadonlyMap<string, T>): ReadonlyMap<string, T> =>
      chosen ? new Map([...entries].filter(([key]) => chosen(key))) : entries;
    return { query: part(this.query.value), kept: part(this.kept.value) };
  }

  /** Puts back a snapshot that was taken with the same choice. Other entries stay as they are. */
  restore({ query, kept }: Snapshot, chosen: (key: string) => boolean = () => true): void {
    batch(() => {
      this.changing.value = undefined;
      const rest = this.snapshot((key) => !chosen(key));
      this.query.value = new Map([...rest.query, ...query]);
      this.kept.value = new Map([...rest.kept, ...kept]);
    });
  }
}
