import { haveOneRowSpace } from '#engine/linear/check-working.ts';
import { areEqual, type Over } from '#engine/linear/field.ts';
import { fieldOf } from '#engine/linear/fields.ts';
import type { Operation, Rows } from '#engine/linear/operations.ts';
import { watch } from '#engine/linear/working.ts';
import type { RandomGenerator } from '#engine/random/generator.ts';
import { integerBelow } from '#engine/random/integers.ts';
import { listOf } from '#engine/random/tally.ts';
import { defineExercise } from '#figure/exercise/model.ts';
import { systemIn } from '#formats/matrices/matrix.ts';
import { problemOver, readTypedMatrix } from '#formats/matrices/read.ts';
import { writeMatrix } from '#formats/matrices/write.ts';
import { linesOf, typedIn } from '../../figures/matrix/arithmetic.ts';
import { over, settable } from '../../figures/matrix/params.ts';

export interface Question {
  readonly over: Over;
  readonly names: readonly string[];
  readonly rows: Rows<string>;
  readonly reduced: Rows<string>;
  readonly operations: readonly Operation<string>[];
  /** The teacher's matrix cannot be taken over the field that they chose, so it is set over the fractions. */
  readonly wantedOver?: Over;
}

export type Mistake =
  | { readonly code: 'unreadable' | 'not-reduced'; readonly row: number; readonly column: number }
  | { readonly code: 'changed' | 'empty' };

/** Three equations with a solution in small whole numbers. They are made by elimination run backwards. */
function madeUp(generator: RandomGenerator): string {
  const small = (): number => [-2, -1, 1, 2, 3][integerBelow(generator, 5)];
  const rows = listOf(3, (row) => [...listOf(3, (column) => Number(row === column)), small()]);
  for (const [from, to] of [
    [2, 1],
    [1, 0],
    [1, 2],
    [0, 1],
    [0, 2],
  ]) {
    const times = small();
    rows[to] = rows[to].map((entry, column) => entry + times * rows[from][column]);
  }
  return writeMatrix(
    rows.map((row) => row.map(String)),
    3,
  );
}

export default defineExercise<Question, Rows<string>, Mistake>({
  params: { text: settable, over },
  isFixed: ({ text }) => text !== '',
  generate(generator, values) {
    const read = readTypedMatrix((values?.text as string) || madeUp(generator));
    if (!read.ok) throw new RangeError(read.problem.code);
    const wanted = (values?.over ?? 'Q') as Over;
    const chosen = problemOver(read.value, wanted) ? 'Q' : wanted;
    const field = fieldOf(chosen);
    const lines = linesOf(watch(field, systemIn(field, read.value)));
    return {
      over: chosen,
      wantedOver: chosen === wanted ? undefined : wanted,
      names: read.value.names,
      rows: lines[0].rows,
      reduced: lines[lines.length - 1].rows,
      operations: lines.flatMap(({ operations }) => operations),
    };
  },
  blank: ({ rows }) => rows.map((row) => row.map(() => '')),
  solve: ({ reduced }) => reduced,
  check({ over: chosen, names, reduced }, answer) {
    if (!answer.flat().some((entry) => entry.trim())) return { code: 'empty' };
    const field = fieldOf(chosen);
    const [right, given] = [reduced, answer].map((rows) =>
      reduced.map((entries, row) =>
        entries.map((_, column) => typedIn(field, rows[row]?.[column]?.trim() || '0')),
      ),
    );
    const places = reduced.flatMap((entries, row) => entries.map((_, column) => ({ row, column })));
    const unreadable = places.find(({ row, column }) => given[row][column] === undefined);
    if (unreadable) return { code: 'unreadable', ...unreadable };
    // With no solution, the column behind the bar can rightly end in many ways.
    if (!haveOneRowSpace(field, right, given)) return { code: 'changed' };
    const unfinished = places.find(
      ({ row, column }) => column < names.length && !areEqual(field, right[row][column], given[row][column]),
    );
    return unfinished && { code: 'not-reduced', ...unfinished };
  },
  typicalMistakes: ({ rows, reduced }) => [rows, reduced.map((row) => row.with(-1, '99'))],
});
