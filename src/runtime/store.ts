// One figure's values and result, read from the page's state and written back to it.
import {
  batch,
  computed,
  effect,
  signal,
  untracked,
  type ReadonlySignal,
  type Signal,
} from '@preact/signals';
import {
  formatQuery,
  keyOf,
  partOf,
  readLink,
  writeLink,
  type Ignored,
  type Query,
  type Reading,
} from '#figure/link.ts';
import {
  defaultsOf,
  frameOf,
  inputsOf,
  mapParams,
  type Frame,
  type Inputs,
  type Model,
  type Values,
} from '#figure/model.ts';
import type { ParamProblem } from '#figure/param.ts';
import { JOB, type Runner } from '#figure/runner.ts';
import { UNFOLDED, type Direction, type Store } from '#kit/context.ts';
import { History } from './history.ts';
import type { PageState } from './state.ts';

export type Status = 'ready' | 'working' | 'stopped' | 'failed';

const NONE: readonly Ignored[] = [];

const sameInputs = (a: Inputs, b: Inputs): boolean => Object.keys(a).every((name) => a[name] === b[name]);

export class FigureStore implements Store {
  readonly id: string;
  readonly model: Model;
  readonly status = signal<Status>('ready');
  readonly progress = signal(0);
  /** Counts resets, so that the view can drop its passing state too. */
  readonly resets = signal(0);
  /** Whether the figure or its prose is on or near the screen. Heavy work waits for that. */
  readonly wanted = signal(true);
  readonly values: ReadonlySignal<Values>;
  readonly ignored: ReadonlySignal<readonly Ignored[]>;
  /** The newest result with its values, which lag behind `values` while a worker runs. */
  readonly frame: ReadonlySignal<Frame>;

  readonly #query: Signal<Query>;
  readonly #state: PageState;
  readonly #history: History;
  readonly #runner = signal<Runner | undefined>(undefined);
  /** One signal a name, so that a view is not redrawn for what other figures keep. */
  readonly #watched = new Map<string, ReadonlySignal<unknown>>();
  readonly #outcome: Signal<{ inputs: Inputs; result: unknown }>;
  /** A link whose step proved, once computed, to lie past the last one. */
  readonly #overrun = signal<{ link: string; ignored: Ignored } | undefined>(undefined);
  /** Its entries in the query, as text, so that a change to other figures' entries goes no further. */
  readonly #link: ReadonlySignal<string>;
  #requested: Inputs;
  #openedWith: string | undefined;

  /** Until `connect` is called it holds the first frame, as the build draws it. */
  constructor(id: string, model: Model, first: Frame, state: PageState) {
    const { query } = state;
    this.id = id;
    this.model = model;
    this.#state = state;
    this.#query = query;
    this.#history = new History(state, id, (key) => this.#isOwn(key));
    this.#requested = inputsOf(model, first.params);
    this.#outcome = signal({ inputs: this.#requested, result: first.result });
    let followed = '';
    this.#link = computed(() => {
      // Out of sight, it takes up what it shares with the figure in use once the reader pauses.
      const waits = followed && !this.wanted.value && (state.changing.value ?? id) !== id;
      return waits ? followed : (followed = JSON.stringify([...partOf(query.value, id, model)]));
    });

    const reading = computed((): Reading => {
      if (!this.#runner.value) return { values: first.params, ignored: [] };
      const link = this.#link.value;
      const overrun = this.#overrun.value;
      if (overrun?.link === link) return { values: defaultsOf(model), ignored: [overrun.ignored] };
      return readLink(query.peek(), id, model);
    });
    this.ignored = computed(() => (reading.value.ignored.length > 0 ? reading.value.ignored : NONE));

    // An unchanged value keeps its identity, which is how changes are told. So does a set of them.
    let known = first.params;
    this.values = computed(() => {
      const { values } = reading.value;
      for (const [name, kind] of Object.entries(model.params)) {
        const [value, before] = [values[name], known[name]];
        if (value !== before && kind.format(value) !== kind.format(before))
          known = { ...known, [name]: value };
      }
      return known;
    });
    this.frame = computed(() => {
      const { inputs, result } = this.#outcome.value;
      return frameOf(model, { ...this.values.value, ...inputs }, result);
    });
  }

  /** Follows the state until the function that it returns is called. */
  connect(runner: Runner): () => void {
    this.#runner.value = runner;
    this.#openedWith = this.#link.value;
    const endings = [
      effect(() => {
        const inputs = inputsOf(this.model, this.values.value);
        const mayRun = this.wanted.value || !this.model.heavy?.(inputs);
        if (mayRun && !sameInputs(inputs, this.#requested)) untracked(() => this.run());
      }),
      effect(() => this.#keepStepInRange()),
    ];
    return () => endings.forEach((end) => end());
  }

  /** The query that opens this figure as it now stands. */
  link(): string {
    return formatQuery(writeLink(new Map(), this.id, this.model, this.values.value));
  }

  /** The reader has begun a gesture, and all that it changes is one step of Undo. */
  readonly beginGesture = (): void => {
    this.#state.beginChange(this.id);
    this.#history.beginStep();
  };

  /** Changes nothing, and says why, if the new values could not be read back from a link. */
  readonly set = (changes: Partial<Values>): ParamProblem | undefined => {
    let problem: ParamProblem | undefined;
    this.#history.record(() => (problem = this.#write(changes)));
    return problem;
  };

  readonly replace = (changes: Partial<Values>, losesWork = false): ParamProblem | undefined => {
    this.beginGesture();
    const before = this.values.peek();
    const problem = this.set(changes);
    const after = this.values.peek();
    const offered = [this.#prepared(), ...Object.values(this.model.presets ?? {})];
    losesWork ||= Object.entries(this.model.params).some(([name, kind]) => {
      const wasOffered = offered.some(
        (values) => name in values && kind.format(values[name]) === kind.format(before[name]),
      );
      return !kind.passive && after[name] !== before[name] && !wasOffered;
    });
    if (losesWork) this.#state.replaced.value = { key: this.id, by: 'change' };
    return problem;
  };

  reset(): void {
    this.beginGesture();
    const prepared = this.#prepared();
    const own = mapParams(
      this.model,
      (kind, name) => (kind.setElsewhere ? this.values.peek() : prepared)[name],
    );
    batch(() => {
      const changed = this.#history.record(() => {
        if (this.#write(own)) this.#write(prepared);
        for (const key of this.#state.kept.peek().keys()) {
          if (this.#isOwn(key) || key.startsWith(`${this.id}.${JOB}`)) this.#state.keep(key, undefined);
        }
      });
      if (changed) this.#state.replaced.value = { key: this.id, by: 'reset' };
      this.resets.value++;
    });
    if (this.status.peek() === 'stopped' || this.status.peek() === 'failed') this.run();
  }

  can(direction: Direction): boolean {
    return this.#watch(`can ${direction}`, () => this.#history.can(direction)) === true;
  }

  go(direction: Direction): void {
    this.#history.go(direction);
  }

  kept(name: string): unknown {
    return this.#watch(name, () => this.#state.kept.value.get(`${this.id}.${name}`));
  }

  keep(name: string, value: unknown): void {
    const key = `${this.id}.${name}`;
    if (this.#isOwn(key)) this.#history.record(() => this.#state.keep(key, value));
    else this.#state.keep(key, value);
  }

  stop(): void {
    this.#runner.peek()?.stop();
    if (this.status.peek() === 'working') this.status.value = 'stopped';
  }

  run(): void {
    const inputs = (this.#requested = inputsOf(this.model, this.values.peek()));
    const show = (result: unknown, status: Status): void =>
      batch(() => {
        this.#outcome.value = { inputs, result };
        this.status.value = status;
      });
    const runner = this.#runner.peek();
    runner?.stop();
    try {
      if (!this.model.heavy?.(inputs))
        return show(
          this.model.compute(inputs, () => {}),
          'ready',
        );
      this.status.value = 'working';
      this.progress.value = 0;
      runner?.start(inputs, (reply) => {
        if (reply.type === 'done') return show(reply.output, 'ready');
        if (reply.type === 'failed') return this.fail(reply.cause);
        this.progress.value = reply.fraction;
        if (reply.partial !== undefined) show(reply.partial, 'working');
      });
    } catch (error) {
      this.fail(error);
    }
  }

  readonly fail = (cause: unknown): void => {
    console.error(`Figure ${this.id}:`, cause);
    this.status.value = 'failed';
  };

  #write(changes: Partial<Values>): ParamProblem | undefined {
    const values = this.values.peek();
    this.#state.beginChange(this.id);
    // Out of sight, a job may answer for values that another figure has just changed.
    if (values !== this.values.peek()) return;
    const query = writeLink(this.#query.peek(), this.id, this.model, { ...values, ...changes });
    const [refused] = readLink(query, this.id, this.model).ignored;
    if (refused) return refused.problem;
    this.#openedWith = undefined;
    batch(() => {
      this.#overrun.value = undefined;
      this.#query.value = query;
    });
  }

  #watch(name: string, read: () => unknown): unknown {
    const watched = this.#watched.get(name) ?? computed(() => this.#runner.value && read());
    this.#watched.set(name, watched);
    return watched.value;
  }

  #prepared(): Values {
    return readLink(this.#state.prepared, this.id, this.model).values;
  }

  /** Whether Reset and Undo touch the entry with this key. */
  #isOwn(key: string): boolean {
    const param = Object.entries(this.model.params).find(
      ([name]) => keyOf(this.id, this.model, name) === key,
    );
    if (param) return !param[1].setElsewhere;
    const [id, name] = key.split('.');
    return id === this.id && name !== UNFOLDED && !name?.startsWith(JOB);
  }

  #keepStepInRange(): void {
    const values = this.values.value;
    const { params } = this.frame.value;
    const settled = this.status.value === 'ready' && sameInputs(this.#outcome.value.inputs, values);
    if (!this.model.lastStep || !settled || values.step === params.step || values.step === Infinity) return;
    const key = keyOf(this.id, this.model, 'step');
    const link = this.#link.peek();
    const text = this.#query.peek().get(key);
    if (link !== this.#openedWith || text === undefined) return void this.#write({ step: params.step });
    const problem = { code: 'out-of-range', min: '0', max: String(params.step) } as const;
    this.#overrun.value = { link, ignored: { key, text, problem } };
  }
}
