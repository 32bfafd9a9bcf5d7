// A board as a system Ax = b, with one unknown and one equation for each tile.
import { lightestFirst, solutionAt } from '../gf2/lightest.ts';
import { augment, transpose, type Matrix } from '../gf2/matrix.ts';
import { nullSpace, solve, type Solutions } from '../gf2/solve.ts';
import { entries, ones, tabulate, withOnes, zeros, type Bit, type Vector } from '../gf2/vector.ts';
import { cellsOfKind, litAmong, tileCells, type Board } from './board.ts';
import { allReaches, leadingDot } from './press.ts';

/** A: the entry in row i and column j is 1 when pressing tile j flips tile i. Holes are not numbered. */
export function pressMatrix(board: Board): Matrix {
  const cells = tileCells(board);
  const tileAt = new Int32Array(board.cells.length);
  cells.forEach((cell, tile) => (tileAt[cell] = tile));
  const dots = cellsOfKind(board, 'dot');

  const effects = [...allReaches(board)].map(([cell, reached]) => {
    const flipped = leadingDot(board, cell, reached) ? [...reached, ...dots] : reached;
    return withOnes(
      cells.length,
      flipped.map((other) => tileAt[other]),
    );
  });
  return transpose({ width: cells.length, rows: effects });
}

/**
 * b: the tiles that need an odd number of flips. A lock spends its first flip on opening, so it counts as
 * its opposite. Dots that differ act as if all had started like the first one to be switched, `dotsLit`.
 */
export function target(board: Board, dotsLit?: boolean): Vector {
  const tiles = board.cells.filter((tile) => tile !== null);
  return tabulate(tiles.length, (index) => {
    const { kind, lit } = tiles[index];
    if (kind === 'lock') return !lit;
    return kind === 'dot' ? (dotsLit ?? lit) : lit;
  });
}

/** The state of the first dot to be switched, `dotsLit`, with which the equations have a solution, if either has. */
export const solvingDots = (board: Board): boolean | undefined =>
  [true, false].find((lit) => leadsDots(board, lit) && solve(pressMatrix(board), target(board, lit)));

const leadsDots = ({ cells }: Board, lit: boolean): boolean =>
  cells.some((tile) => tile?.kind === 'dot' && tile.lit === lit);

/** Reads a vector back onto the board. */
export function cellsOf(board: Board, vector: Vector): number[] {
  // Without holes, tiles and cells have the same numbers.
  if (vector.length === board.cells.length) return ones(vector);
  const cells = tileCells(board);
  return ones(vector).map((tile) => cells[tile]);
}

/** [A | b], as plain rows of zeros and ones. */
export function equationsOf(board: Board, dotsLit?: boolean): Bit[][] {
  return augment(pressMatrix(board), target(board, dotsLit)).rows.map(entries);
}

/** A shortest set of presses, on a small board without locks or dots. `solveBoard` takes any board. */
export function shortestPresses(board: Board): number[] | undefined {
  const solutions = solve(pressMatrix(board), target(board));
  if (!solutions) return undefined;
  const [lightest] = lightestFirst(solutions);
  return cellsOf(board, lightest);
}

function listed(board: Board, solutions: Solutions): number[][] {
  return Array.from({ length: 2 ** solutions.basis.length }, (_, choice) =>
    cellsOf(board, solutionAt(solutions, choice)),
  );
}

/** Every set of presses that solves a small board without locks or dots. */
export function allSolutions(board: Board): number[][] {
  const solutions = solve(pressMatrix(board), target(board));
  return solutions ? listed(board, solutions) : [];
}

/** Every quiet pattern of a small board, the empty one first. */
export function allQuietPatterns(board: Board): number[][] {
  const matrix = pressMatrix(board);
  return listed(board, { particular: zeros(matrix.width), basis: nullSpace(matrix) });
}

/** A basis of the sets of presses that change nothing. */
export function quietPatterns(board: Board): number[][] {
  return nullSpace(pressMatrix(board)).map((pattern) => cellsOf(board, pattern));
}

/**
 * Every press flips an even number of the tiles of a quiet pattern, where tiles flip each other. So a pattern
 * with an odd number lit proves the board impossible, and a board with no such pattern can be solved.
 */
export const proofsAmong = (board: Board, quiet: readonly number[][]): number[][] =>
  quiet.filter((pattern) => litAmong(board, pattern) % 2 === 1);
