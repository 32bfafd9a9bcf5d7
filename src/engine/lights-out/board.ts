export const GRIDS = ['square', 'hex', 'torus'] as const;
export type Grid = (typeof GRIDS)[number];

export const KINDS = [
  'plain',
  'row-arrow',
  'column-arrow',
  'diagonal-arrow',
  'circle',
  'lock',
  'cross',
  'dot',
] as const;
export type Kind = (typeof KINDS)[number];

export interface Tile {
  readonly kind: Kind;
  readonly lit: boolean;
}

export interface Board {
  readonly grid: Grid;
  readonly width: number;
  readonly height: number;
  /** In reading order, so a cell's number is row × width + column. A hole is null. */
  readonly cells: readonly (Tile | null)[];
  /** Where given, the cells that each press flips, in place of the usual neighbours. */
  readonly wiring?: readonly (readonly number[])[];
}

export const MAX_SIDE = 2000;
/** For every board but a plain rectangle, which can be solved a row at a time. */
export const MAX_TILES = 4096;
/** Of a file, which is enough for the largest board however it is written. */
export const MAX_MEGABYTES = 64;

// Shared, because a board may have four million of them.
export const LIT: Tile = { kind: 'plain', lit: true };
export const DARK: Tile = { kind: 'plain', lit: false };

export function rectangle(width: number, height: number, lit: Iterable<number> = []): Board {
  const cells = new Array<Tile>(width * height).fill(DARK);
  for (const cell of lit) cells[cell] = LIT;
  return { grid: 'square', width, height, cells };
}

export function allOn(width: number, height: number): Board {
  return { grid: 'square', width, height, cells: new Array<Tile>(width * height).fill(LIT) };
}

function cellsWhere(board: Board, test: (tile: Tile) => boolean): number[] {
  const found: number[] = [];
  board.cells.forEach((tile, cell) => {
    if (tile && test(tile)) found.push(cell);
  });
  return found;
}

export const tileCells = (board: Board): number[] => cellsWhere(board, () => true);
export const litCells = (board: Board): number[] => cellsWhere(board, (tile) => tile.lit);
export const litAmong = (board: Board, cells: readonly number[]): number =>
  cells.filter((cell) => board.cells[cell]?.lit).length;
export const cellsOfKind = (board: Board, kind: Kind): number[] =>
  cellsWhere(board, (tile) => tile.kind === kind);

export function rowAndColumn({ width }: Board, cell: number): [number, number] {
  return [Math.floor(cell / width), cell % width];
}

export function isPlainRectangle({ grid, cells, wiring }: Board): boolean {
  return grid === 'square' && !wiring && cells.every((tile) => tile?.kind === 'plain');
}

export function isWon({ cells }: Board): boolean {
  return cells.every((tile) => !tile || (!tile.lit && tile.kind !== 'lock'));
}

/** Edits the puzzle: changes one light and nothing else, which no press can do. */
export function toggle(board: Board, cell: number): Board {
  const tile = board.cells[cell];
  return { ...board, cells: board.cells.with(cell, tile && { ...tile, lit: !tile.lit }) };
}
