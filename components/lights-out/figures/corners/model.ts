import { litAmong, rectangle } from '#engine/lights-out/board.ts';
import { pressAll, reach } from '#engine/lights-out/press.ts';
import { defineFigure } from '#figure/model.ts';
import { moveList, recently } from '../../shared/moves.ts';
import { selection } from '../../shared/params.ts';

export const CORNERS = [0, 2, 3, 5];

export default defineFigure({
  params: { lit: selection(6, [0]), moves: moveList(6) },
  presets: { quiet: { lit: [], moves: CORNERS }, lone: { lit: [0], moves: [] } },
  compute({ lit, moves }) {
    const start = rectangle(3, 2, lit);
    const last = moves.at(-1);
    return {
      board: pressAll(start, moves),
      trail: recently(moves).map((made) => litAmong(pressAll(start, made), CORNERS)),
      flipped: last === undefined ? [] : reach(start, last).filter((cell) => CORNERS.includes(cell)),
    };
  },
});
