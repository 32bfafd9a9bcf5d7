import { litAmong, rectangle, type Board } from '#engine/lights-out/board.ts';
import { integerBelow } from '#engine/random/integers.ts';
import { checkNumber, defineExercise } from '#figure/exercise/model.ts';
import { someCells, STENCILS } from '../../shared/cells.ts';

export interface Question {
  readonly board: Board;
  /** The lit tiles under each stencil. */
  readonly counts: readonly number[];
  readonly solvable: boolean;
}

interface Answer {
  readonly counts: readonly string[];
  readonly solvable?: boolean;
}

type Mistake =
  | { code: 'whole-stencil' | 'count'; stencil: number }
  | { code: 'undecided' | 'both-even' | 'one-odd' | 'both-odd'; stencil?: undefined };

const isOdd = (count: number): boolean => count % 2 === 1;

export default defineExercise<Question, Answer, Mistake>({
  generate(generator) {
    // Decided first, or “no” would be right three times in four.
    const solvable = integerBelow(generator, 2) === 1;
    for (;;) {
      const board = rectangle(5, 5, someCells(generator, 25, 6, 9));
      const counts = STENCILS.map((cells) => litAmong(board, cells));
      if (counts.some(isOdd) !== solvable) return { board, counts, solvable };
    }
  },
  blank: () => ({ counts: ['', ''] }),
  solve: ({ counts, solvable }) => ({ counts: counts.map(String), solvable }),
  check({ counts, solvable }, answer) {
    for (const [stencil, count] of counts.entries()) {
      const problem = checkNumber(answer.counts[stencil], (value): Mistake | undefined => {
        if (value !== count)
          return { code: value === STENCILS[stencil].length ? 'whole-stencil' : 'count', stencil };
      });
      if (problem) return problem;
    }
    if (answer.solvable === solvable) return;
    if (answer.solvable === undefined) return { code: 'undecided' };
    if (solvable) return { code: 'both-even' };
    return { code: counts.every(isOdd) ? 'both-odd' : 'one-odd' };
  },
  typicalMistakes: ({ counts, solvable }) => [
    { counts: counts.map(String), solvable: !solvable },
    { counts: STENCILS.map(({ length }) => String(length)), solvable },
    { counts: counts.map((count) => String(count + 1)), solvable },
  ],
});
