// Where the tiles of a board of lights lie, in units of one tile.
import type { Board as Puzzle, Grid, Kind, Tile } from '#engine/lights-out/board.ts';

export type Sign = Kind | 'opened';

export interface Place {
  readonly cell: number;
  readonly tile: Tile | null;
  readonly sign: Sign;
  readonly x: number;
  readonly y: number;
}

export const round = (value: number): number => Math.round(value * 1000) / 1000;

export function placesOf({ grid, width, cells }: Puzzle, opened: readonly number[] = []): Place[] {
  return cells.map((tile, cell) => {
    const [row, column] = [Math.floor(cell / width), cell % width];
    const [x, y] = grid === 'hex' ? [column - row / 2, round(row * 0.866)] : [column, row];
    return { cell, tile, sign: opened.includes(cell) ? 'opened' : (tile?.kind ?? 'plain'), x, y };
  });
}

/** An outline, from the middle of its tile. */
function shapeOf(shape: Grid | 'circle', size: number): string {
  const [half, third, b, f] = [0.5, 0.289, 0.17, 0.66].map((part) => round(part * size));
  if (shape === 'circle') {
    return `m-${half} 0a${half} ${half} 0 0 0 ${size} 0a${half} ${half} 0 0 0-${size} 0`;
  }
  if (shape === 'hex') {
    return `m0-${2 * third}l${half} ${third}v${2 * third}l-${half} ${third}l-${half}-${third}v-${2 * third}z`;
  }
  return `m${round(b - half)}-${half}h${f}q${b} 0 ${b} ${b}v${f}q0 ${b}-${b} ${b}h-${f}q-${b} 0-${b}-${b}v-${f}q0-${b} ${b}-${b}z`;
}

const shapes: Record<string, string> = {};

/** A tile's outline, `size` across. */
export function outline({ x, y, tile }: Place, grid: Grid, size: number): string {
  const shape = tile?.kind === 'circle' ? tile.kind : grid;
  return `M${x} ${y}${(shapes[shape + size] ??= shapeOf(shape, size))}`;
}
