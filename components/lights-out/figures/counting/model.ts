import { litCells, rectangle } from '#engine/lights-out/board.ts';
import { chaseOutcome, subsets } from '#engine/lights-out/chase.ts';
import { allSolutions, proofsAmong, quietPatterns } from '#engine/lights-out/equations.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { passive } from '#figure/param.ts';
import { EXAMPLES } from '../../shared/examples.ts';
import { selection } from '../../shared/params.ts';

const SIDE = 5;
export const TILES = SIDE * SIDE;
/** The tiles above the bottom row. */
export const UPPER = TILES - SIDE;
const CURABLE = new Set(subsets(SIDE).map((top) => chaseOutcome(SIDE, SIDE, top).join())).size;
const QUIET = quietPatterns(rectangle(SIDE, SIDE));

export default defineFigure({
  params: {
    upper: selection(
      UPPER,
      litCells(EXAMPLES[SIDE]).filter((cell) => cell < UPPER),
    ),
    bottom: passive(integer({ initial: 0, min: 0, max: CURABLE - 1 })),
  },
  compute({ upper }) {
    const puzzles = subsets(SIDE).flatMap((row) => {
      const board = rectangle(SIDE, SIDE, [...upper, ...row.map((column) => UPPER + column)]);
      // Far quicker than trying to solve it.
      if (proofsAmong(board, QUIET).length > 0) return [];
      return { board, strip: rectangle(SIDE, 1, row), solutions: allSolutions(board) };
    });
    return {
      puzzles,
      byLights: 2 ** UPPER * puzzles.length,
      byPresses: 2 ** TILES / puzzles[0].solutions.length,
    };
  },
});
