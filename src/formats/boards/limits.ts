// What is told of a text before it is cut: that it is too long, is no text, or is no grid.
import { fail } from '#engine/result.ts';
import { MAX_SIDE } from '#engine/lights-out/board.ts';
import { MAX_DIALS } from '#engine/lights-out/dials.ts';
import type { Examined } from '../table/settle.ts';
import { tidy } from '../table/tidy.ts';
import type { BoardProblem } from './problem.ts';
import { WORDS } from './symbols.ts';

export const TOO_LONG = fail({ code: 'too-long', limit: MAX_SIDE });
/** Enough for the tallest board with a border and a blank line at every row. */
export const MAX_LINES = 5 * MAX_SIDE;
/** The largest board, with room for its labels. The longest Flip ID is a little shorter. */
const MAX_PIECES = 1.075 * MAX_SIDE ** 2;
/** Any one cell, with the punctuation that may follow it. */
const PIECE = `(?:${WORDS.join('|')}|\\d[.,]0{1,20}(?:e[-+]0+)?|[^])\\ufe0f?["']?[,;|]?(?:\\r?\\n {0,8})?[ \\t]{0,8}["']?`;

/** Lights in brackets, with switches after them. */
export const LIGHTS = /\[([^[\]]+)\][\s,;:]{0,99}(?=\(\s{0,9}[\d)-])/;

/** The lights come first, so the start of the text tells. */
export const holdsSwitches = (typed: string): boolean => LIGHTS.test(tidy(typed.slice(0, 50 * MAX_DIALS)));

/** Counts without cutting anything apart, so that a huge file is refused before it fills the memory. */
function isTooLong(text: string): boolean {
  if (text.length <= MAX_PIECES) return false;
  const piece = new RegExp(PIECE, 'iuy');
  for (let count = 0; count <= MAX_PIECES; count++) if (!piece.test(text)) return false;
  return true;
}

const LONG_DASH = /(?<=[^\s,;|"])—|—(?=[^\s,;|"])/g;
const cellsIn = ({ preview }: Examined<unknown, BoardProblem>): string =>
  JSON.stringify(preview?.rows.filter(({ role }) => role === 'data'));

/** Gives `read` the tidied text, unless no board could be so long. */
export function readTidied<T>(
  typed: string,
  read: (text: string) => Examined<T, BoardProblem>,
): Examined<T, BoardProblem> {
  if (isTooLong(typed)) return { result: TOO_LONG };
  // 、 separates cells, but a single one ends the number of a row.
  const text = typed.includes('、') ? typed.replace(/^( *\d+)、(?=[^、\n]{3,}$)/gm, '$1: ') : typed;
  const examined = read(tidy(text));
  // A phone turns -- into a long dash. That is undone where it evens the rows, and refused where both would fit.
  const undone = text.includes('—') ? text.replace(LONG_DASH, '--') : text;
  const other = undone === text ? undefined : read(tidy(undone));
  if (other?.result.ok) {
    if (!examined.result.ok && examined.result.problem.code === 'ragged') return other;
    if (examined.result.ok && cellsIn(examined) !== cellsIn(other))
      return { result: fail({ code: 'long-dash' }) };
  }
  // Workbooks and pictures are full of zero bytes, and no row of theirs is worth naming.
  return !examined.result.ok && typed.includes('\0') ? { result: fail({ code: 'not-text' }) } : examined;
}
