// Text that the readers read back as the same puzzle.
import type { Board } from '#engine/lights-out/board.ts';
import type { DialGrid } from '#engine/lights-out/dials.ts';
import { examineDials } from './dials.ts';
import { drawRows, HOLE } from './notation.ts';
import { writeFlip } from './flip.ts';
import type { Wiring } from './switches.ts';

export function writeBoard(board: Board): string {
  if (board.wiring) return writeFlip(board);
  return [board.grid === 'square' ? 'wayout' : `wayout ${board.grid}`, ...drawRows(board)].join('\n');
}

export function writeDials({ width, height, cells }: DialGrid): string {
  const lines = Array.from({ length: height }, (_, row) =>
    cells
      .slice(row * width, (row + 1) * width)
      .map((value) => value ?? HOLE)
      .join(' '),
  );
  // Real row numbers show that an edge which counts, or a first row like a size, is dials.
  const isAsked = examineDials(lines.join('\n'), Math.max(2, ...cells.map(Number)) + 1).choices;
  return lines.map((line, row) => (isAsked ? `${row + 1}: ${line}` : line)).join('\n');
}

export function writeSwitches({ values, switches }: Wiring, states: number): string {
  const lights = states === 2 ? values.map((value) => '.#'[value]).join('') : values.join(' ');
  return `[${lights}] ${switches.map((changed) => `(${changed})`).join(' ')}`;
}
