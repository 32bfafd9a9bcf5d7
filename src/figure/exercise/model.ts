import { readReal, type NumberProblem } from '#formats/numbers/read.ts';
import type { RandomGenerator } from '#engine/random/generator.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import type { Problem } from '#engine/result.ts';
import type { Params, Values } from '../model.ts';

/** A kind of exercise: questions of type Q, answers of type A, and mistakes of type M. */
export interface ExerciseModel<Q = unknown, A = unknown, M extends Problem = Problem> {
  /** Asks what will happen, before the reader has been shown. */
  readonly prediction?: boolean;
  /** What a teacher may give in `state`, beside the seed, such as a tree of their own. */
  readonly params?: Params;
  /** Whether those values make the question the same at every seed. */
  isFixed?(values: Values): boolean;
  generate(generator: RandomGenerator, values: Values): Q;
  blank(question: Q): A;
  /** One right answer. `check` must accept the others too. */
  solve(question: Q): A;
  /** Nothing if the answer is right. */
  check(question: Q, answer: A): M | NumberProblem | undefined;
  /** Wrong answers that pupils give; the tests expect a reason for each. */
  typicalMistakes(question: Q): readonly A[];
}

export function defineExercise<Q, A, M extends Problem>(
  model: ExerciseModel<Q, A, M>,
): ExerciseModel<Q, A, M> {
  return model;
}

export function questionFor<Q>(model: ExerciseModel<Q>, seed: number, given: Values = {}): Q {
  const values = Object.entries(model.params ?? {}).map(([name, kind]) => [
    name,
    given[name] ?? kind.initial,
  ]);
  return model.generate(xoshiro128(seed), Object.fromEntries(values));
}

/** Judges a typed number, however it is written: 0.25, 25% or 1/4. */
export function checkNumber<M>(
  typed: string,
  judge: (value: number) => M | undefined,
): M | NumberProblem | undefined {
  const read = readReal(typed);
  return read.ok ? judge(read.value) : read.problem;
}
