// Sets of cells, as the exercises of this essay draw and compare them.
import { litCells, rectangle, tileCells, type Board } from '#engine/lights-out/board.ts';
import { chaseOutcome } from '#engine/lights-out/chase.ts';
import { allQuietPatterns } from '#engine/lights-out/equations.ts';
import { pressAll } from '#engine/lights-out/press.ts';
import type { RandomGenerator } from '#engine/random/generator.ts';
import { integerBelow } from '#engine/random/integers.ts';
import { shuffle } from '#engine/random/shuffle.ts';
import { added } from './params.ts';

export type Cells = readonly number[];

export const DARK_FIVE = rectangle(5, 5);

/** Of the 5×5 board: the empty one, the sum of the last two, and the two that the essay uses as parity checks. */
export const QUIET: readonly Cells[] = allQuietPatterns(DARK_FIVE);
export const STENCILS = QUIET.slice(2);
/** The buttons that are in no quiet pattern, and on which all four solutions therefore agree. */
export const FIXED: Cells = tileCells(DARK_FIVE).filter((cell) => !QUIET.flat().includes(cell));

/** Between `fewest` and `most` of the first `size` cells, in random order. */
export function someCells(generator: RandomGenerator, size: number, fewest: number, most = fewest): number[] {
  const count = fewest + integerBelow(generator, most - fewest + 1);
  return shuffle(generator, [...Array(size).keys()]).slice(0, count);
}

export const same = (first: Cells, second: Cells): boolean => added(first, second).length === 0;

/** What a pupil gets who forgets that 1 + 1 = 0. */
export const union = (sets: readonly Cells[]): number[] => [...new Set(sets.flat())].sort((a, b) => a - b);

export const litAfter = (board: Board, presses: Cells): number[] => litCells(pressAll(board, presses));

/** The columns that presses in the top row of a dark 5×5 board leave lit, once chased. */
export const leftBy = (top: Cells): number[] =>
  chaseOutcome(5, 5, top).flatMap((lit, column) => (lit ? [column] : []));

/** The lights that differ between two boards of one shape. */
export const flippedBetween = (before: Board, after: Board): number[] =>
  added(litCells(before), litCells(after));
