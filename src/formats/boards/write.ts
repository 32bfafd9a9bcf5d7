// Text that the readers read back as the same puzzle.
import type { Board } from '#engine/lights-out/board.ts';
import type { DialGrid } from '#engine/lights-out/dials.ts';
import { drawRows, HOLE } from './notation.ts';
import { writeFlip } from './flip.ts';
import { mayBeLabels } from './counting.ts';
import type { Wiring } from './switches.ts';

export function writeBoard(board: Board): string {
  if (board.wiring) return writeFlip(board);
  return [board.grid === 'square' ? 'wayout' : `wayout ${board.grid}`, ...drawRows(board)].join('\n');
}

export function writeDials({ width, height, cells }: DialGrid): string {
  const rows = Array.from({ length: height }, (_, row) =>
    cells.slice(row * width, (row + 1) * width).map((value) => String(value ?? HOLE)),
  );
  // Real row numbers show that an edge which counts, or a first row like a size, is dials.
  const columns = rows[0].map((_, column) => rows.map((row) => row[column]));
  const isLikeSize =
    height > 2 && rows[0].toSorted().join() === [String(width), String(height - 1)].sort().join();
  const counts = (strips: string[][]): boolean =>
    mayBeLabels(strips[0], 0, strips.length) || mayBeLabels(strips[strips.length - 1], -1, strips.length);
  const needsNumbers = isLikeSize || counts(rows) || counts(columns);
  return rows.map((row, index) => (needsNumbers ? `${index + 1}: ` : '') + row.join(' ')).join('\n');
}

export function writeSwitches({ values, switches }: Wiring, states: number): string {
  const lights = states === 2 ? values.map((value) => '.#'[value]).join('') : values.join(' ');
  return `[${lights}] ${switches.map((changed) => `(${changed})`).join(' ')}`;
}
