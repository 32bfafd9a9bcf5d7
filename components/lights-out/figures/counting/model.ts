import { litCells, rectangle } from '#engine/lights-out/board.ts';
import { chaseOutcome, subsets } from '#engine/lights-out/chase.ts';
import { allSolutions, quietPatterns } from '#engine/lights-out/equations.ts';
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

/** Far quicker than trying to solve it. */
const isSolvable = (lit: readonly number[]): boolean =>
  QUIET.every((pattern) => lit.filter((cell) => pattern.includes(cell)).length % 2 === 0);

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
      const lit = [...upper, ...row.map((column) => UPPER + column)];
      if (!isSolvable(lit)) return [];
      const board = rectangle(SIDE, SIDE, lit);
      return { board, strip: rectangle(SIDE, 1, row), solutions: allSolutions(board) };
    });
    return {
      puzzles,
      byLights: 2 ** UPPER * puzzles.length,
      byPresses: 2 ** TILES / puzzles[0].solutions.length,
    };
  },
});
