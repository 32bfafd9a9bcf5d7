import { promisingPoints } from '#engine/gomoku/candidates.ts';
import { positionOf } from '#engine/gomoku/position.ts';
import { BREADTH, MAX_DEPTH } from '#engine/gomoku/settings.ts';
import { DEFAULT_WEIGHTS } from '#engine/gomoku/weights.ts';
import { allLeaves } from '#engine/search/growth.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { sharedWith } from '#figure/param.ts';
import { PUZZLE, PUZZLE_KEY } from '../../shared/puzzle.ts';
import growth from '../growth/model.ts';

const FREE = [...PUZZLE.cells.keys()].filter((point) => !PUZZLE.cells[point]);
const RANKED = [...new Set([...promisingPoints(positionOf(PUZZLE, DEFAULT_WEIGHTS), Infinity), ...FREE])];
const STOPS = [2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50, 75, 100, 150, FREE.length];

export default defineFigure({
  params: {
    kept: integer({ initial: BREADTH, min: 2, max: FREE.length, stops: STOPS }),
    ...sharedWith('growth', { speed: growth.params.speed }),
  },
  presets: { all: { kept: FREE.length }, usual: { kept: BREADTH }, few: { kept: 5 } },
  compute({ kept, speed }) {
    const listed = RANKED.slice(0, kept);
    return { listed, seconds: allLeaves(kept, MAX_DEPTH) / speed, hasKey: listed.includes(PUZZLE_KEY) };
  },
});
