import { placeOf, pointAt, type Point } from './points.ts';
import type { Cells } from './rules.ts';
import { DIRECTIONS } from './runs.ts';
import { MARKS, type LineText } from './shapes.ts';

const linesBySize = new Map<number, readonly (readonly Point[])[]>();

/** Every row, column and diagonal that is long enough for five, as its points in order. */
export function linesOf(size: number): readonly (readonly Point[])[] {
  const known = linesBySize.get(size);
  if (known) return known;
  const lines: Point[][] = [];
  for (const [across, down] of DIRECTIONS) {
    for (let start = 0; start < size * size; start++) {
      const { column, row } = placeOf(start, size);
      const along = (steps: number): Point | undefined =>
        pointAt({ column: column + steps * across, row: row + steps * down }, size);
      if (along(-1) !== undefined || along(4) === undefined) continue;
      lines.push(
        Array.from({ length: size }, (_, steps) => along(steps)).filter((point) => point !== undefined),
      );
    }
  }
  linesBySize.set(size, lines);
  return lines;
}

export function lineText(cells: Cells, line: readonly Point[]): LineText {
  return line.map((point) => (cells[point] ? MARKS[cells[point]] : '.')).join('');
}
