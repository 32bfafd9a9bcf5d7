import type { Game } from '../game.ts';

/** Nine marks, row by row: `x`, `o` or `.`. X moves first, and is Max. */
export type Grid = string;

export const EMPTY_GRID: Grid = '.........';

const TRIPLES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((cells) =>
  [...cells].map(Number),
);

export function winningTriple(grid: Grid): readonly number[] | undefined {
  return TRIPLES.find((cells) => {
    const mark = grid[cells[0]];
    return mark !== '.' && mark === grid[cells[1]] && mark === grid[cells[2]];
  });
}

function emptyCells(grid: Grid): number[] {
  const cells = [];
  for (let cell = 0; cell < grid.length; cell++) if (grid[cell] === '.') cells.push(cell);
  return cells;
}

const isXTurn = (grid: Grid): boolean => emptyCells(grid).length % 2 === 1;

export const ticTacToe: Game<Grid, number> = {
  moves: (grid) => (winningTriple(grid) ? [] : emptyCells(grid)),
  play: (grid, cell) => grid.slice(0, cell) + (isXTurn(grid) ? 'x' : 'o') + grid.slice(cell + 1),
  score(grid) {
    const triple = winningTriple(grid);
    if (!triple) return 0;
    return grid[triple[0]] === 'x' ? 1 : -1;
  },
  isMaxTurn: isXTurn,
};
