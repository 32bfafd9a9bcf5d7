// The one game of tic-tac-toe that three figures show.
import { ok } from '#engine/result.ts';
import { alphaBeta } from '#engine/search/alpha-beta.ts';
import { explore } from '#engine/search/explore.ts';
import { EMPTY_GRID, ticTacToe, type Grid } from '#engine/search/games/tic-tac-toe.ts';
import { TranspositionTable } from '#engine/search/table.ts';
import { UNREADABLE, type Param } from '#figure/param.ts';

export const CELLS = EMPTY_GRID.length;

export type Ending = 'x' | 'o' | 'draw';

export interface Node {
  readonly moves: readonly number[];
  readonly grid: Grid;
  /** How the game ends from here if nobody slips. */
  readonly ending: Ending;
}

export const gridAfter = (moves: readonly number[]): Grid => moves.reduce(ticTacToe.play, EMPTY_GRID);

/** Cells are numbered from 1 in reading order: `519`. */
export const movesParam: Param<readonly number[]> = {
  initial: [0],
  samples: [[], [0, 3, 1, 4, 2], [0, 4, 8, 1, 7, 6, 2, 5, 3]],
  format: (moves) => moves.map((cell) => cell + 1).join(''),
  parse(text) {
    if (!/^[1-9]{0,9}$/.test(text)) return UNREADABLE;
    const moves = [...text].map((digit) => Number(digit) - 1);
    const isLegal = moves.every((cell, index) =>
      ticTacToe.moves(gridAfter(moves.slice(0, index))).includes(cell),
    );
    return isLegal ? ok(moves) : UNREADABLE;
  },
};

const endingOf = (value: number): Ending => (value > 0 ? 'x' : value < 0 ? 'o' : 'draw');

/** A row for each ply, to the end of one game: along these moves while they last, then by the best ones. */
export function rowsAlong(moves: readonly number[]): { nodes: Node[]; opened: Node }[] {
  const path = moves.map((cell, ply) => ticTacToe.moves(gridAfter(moves.slice(0, ply))).indexOf(cell));
  const table = new TranspositionTable<Grid, number>(String);
  const forks = explore(ticTacToe, EMPTY_GRID, CELLS, path, {
    search: (game, grid, depth, watch) => alphaBeta(game, grid, { depth, table }, watch),
  });
  const root = { moves: [], grid: EMPTY_GRID, ending: endingOf(forks[0].children[forks[0].best].value) };
  const rows: { nodes: Node[]; opened: Node }[] = [{ nodes: [root], opened: root }];
  for (const { children, opened } of forks) {
    const parent = rows[rows.length - 1].opened;
    const nodes = children.map(({ move, state, value }) => ({
      moves: [...parent.moves, move],
      grid: state,
      ending: endingOf(value),
    }));
    rows.push({ nodes, opened: nodes[opened] });
  }
  return rows;
}
