// A board drawn in characters, as a forum post or our own command has it. It gives the stones, but not their order.
import { fail, ok } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { letter } from './point-names.ts';
import { excerpt, skipped, type Reading, type WrittenMove } from './record.ts';

/** Its number, on either side or both, and its points. A star is our mark on an empty point. */
const ROW = /^(\d{0,2})([xob●w○.·+*_\-┼├┤┬┴┌┐└┘]{5,})(\d{0,2})$/;
const SPACING = /[\s[\]()|│─,;"]/g;

/** Gives nothing unless the text has rows of a board in it. */
export function readDiagram(text: string): Reading | undefined {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const bare = lines.map((line) => line.replace(SPACING, '').toLowerCase());
  // A line of dashes is a frame, unless dashes are the empty points.
  const hasDashes = bare.some((line) => ROW.test(line) && /-[xo]|[xo]-/.test(line));
  const rows = bare.map((line) => (!hasDashes && /^\+?-+\+?$/.test(line) ? null : ROW.exec(line)));
  const [top, bottom] = [rows.findIndex(Boolean), rows.findLastIndex(Boolean)];
  if (rows.filter(Boolean).length < SIZES.min) return undefined;

  const drawn = rows.slice(top, bottom + 1);
  const width = drawn[0]?.[2].length ?? 0;
  const labels = drawn.map((row) => Number(row?.[1] || row?.[3] || NaN));
  // Where rows are numbered from the top, the stones keep the names that the diagram gives them.
  const isUpsideDown = labels[0] === 1;
  const fault = drawn.findIndex(
    (row, index) =>
      row?.[2].length !== width ||
      (labels[0] > 0 && labels[index] !== (isUpsideDown ? index + 1 : width - index)),
  );
  if (fault >= 0) return fail({ code: 'bad-diagram', text: excerpt(lines[top + fault].trim()) });

  const setUp = drawn.flatMap((row, index) =>
    [...(row?.[2] ?? '').matchAll(/([xb●])|[ow○]/g)].map(({ 1: black, index: column }): WrittenMove => {
      const rank = isUpsideDown ? index + 1 : width - index;
      return { column, rank, colour: black ? 'black' : 'white', text: letter(column) + rank };
    }),
  );
  const letters = Array.from({ length: width }, (_, column) => letter(column)).join('');
  const around = lines.filter((_, index) => (index < top || index > bottom) && bare[index] !== letters);
  return ok({ size: [width, drawn.length], setUp, moves: [], notes: skipped(around) });
}
