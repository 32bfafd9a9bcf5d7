import { litCells, rectangle, type Board } from '#engine/lights-out/board.ts';
import { allQuietPatterns, equationsOf, proofsAmong } from '#engine/lights-out/equations.ts';
import { defineExercise } from '#figure/exercise/model.ts';
import { mentioned } from '../../shared/letters.ts';
import { same, someCells, type Cells } from '../../shared/cells.ts';
import { sumOfEquations } from '../../shared/sums.ts';

export interface Question {
  readonly board: Board;
  readonly rows: readonly (readonly number[])[];
  /** The sets of lights whose equations add up to 0 = 1. There are always two. */
  readonly proofs: readonly Cells[];
}

type Mistake = { code: 'nothing' | 'unknowns' | 'harmless'; total: readonly number[] };

// The matrix is symmetric, so its rows cancel wherever its columns do.
const CANCELLING = allQuietPatterns(rectangle(3, 2)).slice(1);

export default defineExercise<Question, Cells, Mistake>({
  generate(generator) {
    for (;;) {
      const board = rectangle(3, 2, someCells(generator, 6, 1, 5));
      const proofs = proofsAmong(board, CANCELLING);
      if (proofs.length > 0) return { board, rows: equationsOf(board), proofs };
    }
  },
  blank: () => [],
  solve: ({ proofs }) => proofs[0],
  check({ board }, answer) {
    const total = sumOfEquations(board, answer);
    if (answer.length === 0) return { code: 'nothing', total };
    if (mentioned(total).length > 0) return { code: 'unknowns', total };
    if (total.at(-1) === 0) return { code: 'harmless', total };
  },
  typicalMistakes: ({ board, proofs }) =>
    [litCells(board), ...CANCELLING].filter((cells) => !proofs.some((proof) => same(proof, cells))),
});
