import type { ReadonlySignal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Frame, Model, Values } from '#figure/model.ts';
import type { ParamProblem } from '#figure/param.ts';
import type { FigureText } from '#figure/text.ts';
import type { Runner } from '#figure/runner.ts';
import type { Language } from '#i18n/languages.ts';
import type { Plot } from './draw-chart.ts';

/** What only the build has, so that no reader downloads it. */
export interface BuildTools {
  readonly plot: Plot;
  readonly document: Document;
  markup(chart: Element): string;
  pngUrl(pixels: Uint8ClampedArray, width: number, height: number): string;
}

/** The name under which it is kept that More is open. That is no work of the reader's, so Reset leaves it. */
export const UNFOLDED = 'more';

/** What is out of sight waits for a pause this long, so that a drag elsewhere does not pay for it. */
export const PAUSE_MS = 250;

export type Direction = 'undo' | 'redo';

/** What a view may ask of its figure's store. */
export interface Store {
  readonly id: string;
  readonly model: Model;
  readonly values: ReadonlySignal<Values>;
  readonly frame: ReadonlySignal<Frame>;
  /** All that one gesture sets is one step of Undo. */
  set(changes: Partial<Values>): ParamProblem | undefined;
  /** As `set`, in a step of its own, and says so if it overwrites something that the reader made, which `losesWork` can insist on. */
  replace(changes: Partial<Values>, losesWork?: boolean): ParamProblem | undefined;
  can(direction: Direction): boolean;
  go(direction: Direction): void;
  kept(name: string): unknown;
  keep(name: string, value: unknown): void;
}

/** One view of a figure. */
export interface FigureView {
  readonly store: Store;
  readonly text: FigureText;
  /** Unlike the store's id, it differs between two views of one store. */
  readonly name: string;
  /** True in just one view of a store, and in none where another window does the work. */
  readonly runsJobs: ReadonlySignal<boolean>;
  /** Absent at build time. */
  jobRunner?(): Runner;
}

/** What any drawing needs, whether it is in a figure or is a cell's output. */
export interface Environment {
  readonly language: Language;
  readonly onScreen: ReadonlySignal<boolean>;
  /** False until the markup from the build has been adopted. */
  readonly live: ReadonlySignal<boolean>;
  /** Laid out as on a phone, whatever the screen. */
  readonly narrow?: boolean;
  fail(cause: unknown): void;
  readonly build?: BuildTools;
  readonly figure?: FigureView;
}

export const EnvironmentContext = createContext<Environment | undefined>(undefined);

export function useEnvironment(): Environment {
  const environment = useContext(EnvironmentContext);
  if (!environment) throw new Error('The kit works only inside an EnvironmentContext.');
  return environment;
}

export function useFigure(): Environment & FigureView {
  const environment = useEnvironment();
  if (!environment.figure) throw new Error('This part of the kit works only inside a figure.');
  return { ...environment, ...environment.figure };
}

/**
 * As `useState`, for what the audience sees but a link does not hold: every view of the figure shares it, and it is
 * in snapshots. It must be plain data. Reset forgets it.
 */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const { store } = useFigure();
  return [
    (store.kept(name) as T) ?? initial,
    (value) => store.keep(name, value === initial ? undefined : value),
  ];
}

const legends = new WeakMap<Environment, Map<string, string>>();

/** What a figure's legends call each concept. */
export function legendOf(environment: Environment): Map<string, string> {
  const names = legends.get(environment) ?? new Map<string, string>();
  legends.set(environment, names);
  return names;
}
