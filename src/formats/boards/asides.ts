// The rule that keeps a reading honest: words may be skipped, if they are named, but never cells.
import { fail, ok, type Result } from '#engine/result.ts';
import { linesSaid } from '../table/cut.ts';
import { columnsOf, having, textOf } from '../table/sheet.ts';
import { areDistinct } from '../table/vocabulary.ts';
import { NAME } from './cells.ts';
import type { BoardLayout } from './layouts.ts';
import type { BoardNote, BoardProblem } from './problem.ts';
import type { Source } from './sheet.ts';
import { isKnownSymbol, type Rows } from './symbols.ts';

const MAX_NAMED = 12;
/** Enough of a line to hold the widest row. */
const MAX_LENGTH = 20_000;
const LEVEL = /\b(level|stage) ?[:#]? ?\d+|第 ?\d+ ?关/gi;
const PLACES = /^(?:row +col(?:umn)?|col(?:umn)? +row|x +y|r +c|i +j|行 +列)(?: +\S+)?$/i;

const PAIR = /\( ?\d+, ?\d+ ?\)/g;

/** The start of a list such as (0,0) (0,1) (1,1), where no place comes twice. */
export function placesIn(text: string, rows: number): string | undefined {
  const pairs = text.match(PAIR) ?? [];
  return pairs.length > 2 && pairs.length === rows && areDistinct(pairs)
    ? pairs.slice(0, 3).join(' ')
    : undefined;
}

type IsCell = (text: string) => boolean;

const wordsOf = (aside: string): string[] =>
  aside
    .slice(0, MAX_LENGTH)
    .replace(LEVEL, 'level')
    .replace(/(?<=[ ,]\p{L})\.$/u, '')
    .split(/[\s,;:=|/"'()[\]{}]+/)
    .filter(Boolean);

/** Whether the words hold as many cells as a row has, in a run or one after another. */
function holdsRow(words: readonly string[], isCell: IsCell, width: number): boolean {
  const isRun = ([...letters]: string): boolean => letters.length % width === 0 && letters.every(isCell);
  const inARow = words.map((word) => Number(isCell(word))).join('');
  return width > 1 && (words.some(isRun) || inARow.includes('1'.repeat(width)));
}

/** Whether the line is a row with some of its cells spoilt, or is written in other symbols than the rest. */
function resemblesRow(aside: string, isCell: IsCell, width: number, symbols: ReadonlySet<string>): boolean {
  const words = wordsOf(aside.toLowerCase());
  // A row of one cell is known only by its mark.
  if (width === 1) return (NAME.test(aside) || /\d行?:/.test(aside)) && isCell(words[words.length - 1]);
  const cells = words.length === 1 ? [...words[0]] : words;
  const fits = (row: readonly string[], others: Iterable<string> = []): boolean =>
    row.length === width && !/\d/.test(row.join('')) && new Set([...others, ...row]).size <= 2;
  if (cells.some(isCell) && fits(cells, symbols)) return true;
  const isSpoilt = cells.length === width && 2 * cells.filter(isCell).length >= width;
  return (
    width > 2 && (isSpoilt || fits(words.slice(-width)) || words.filter(([...run]) => fits(run)).length > 1)
  );
}

/** Whether the words end as a row of any board would: three or more cells, in at most two symbols. */
function endsLikeRow(words: readonly string[]): boolean {
  const last = [...(words.at(-1) ?? '')];
  const isRun = last.length >= 3 && new Set(last).size <= 2 && !/^([-=~*!?])\1+$/.test(last.join(''));
  const standsAlone = words.length === 1 || /\d|^.$/.test(words[words.length - 2]);
  return (isRun && standsAlone) || (words.length >= 3 && new Set(words.slice(-3)).size <= 2);
}

export function nameAll(pieces: readonly string[]): BoardNote[] {
  const lines = linesSaid(pieces);
  const notes = lines.slice(0, MAX_NAMED).map((line): BoardNote => ({ code: 'skipped', line }));
  return lines.length > MAX_NAMED
    ? [...notes, { code: 'skipped-more', lines: lines.length - MAX_NAMED }]
    : notes;
}

/** A note for each piece of text that is no part of these rows, unless one of them should have been. */
export function accountFor(
  pieces: readonly string[],
  rows: Rows,
  states = 2,
): Result<BoardNote[], BoardProblem> {
  const asides = linesSaid(pieces);
  if (asides.length === 0) return ok([]);
  const symbols = new Set(rows.flatMap((row) => [...new Set(row)].map((cell) => cell.toLowerCase())));
  const isCell: IsCell = (text) =>
    symbols.has(text.toLowerCase()) ||
    (isKnownSymbol(text) && !/^[a-z]+$/i.test(text)) ||
    (/^\d\d?$/.test(text) && Number(text) < states);

  // One line that ends like a row may be a title. Two are a board.
  const [likeRow, another] = asides.filter((aside) => endsLikeRow(wordsOf(aside)));
  const { length: width } = rows[0];
  const line = asides.find(
    (aside) => holdsRow(wordsOf(aside), isCell, width) || resemblesRow(aside, isCell, width, symbols),
  );
  if (line ?? another) return fail({ code: 'unclear-line', line: line ?? likeRow });
  return ok(nameAll(asides));
}

/** A note for all that is not the board. Only what was set aside as words can hide one of its rows. */
export function notesOn(
  { sheet, size }: BoardLayout,
  rows: Rows,
  source: Source,
): Result<BoardNote[], BoardProblem> {
  const { table, framed, states } = source;
  const others = having(sheet.rows, 'skip', 'label', 'total');
  const isWords = (row: number): boolean =>
    ['skip', 'label'].includes(framed.rows[row].role) && !sheet.rows[row].isPinned;
  const lines = others.filter(isWords).map((row) => textOf(sheet, row));
  const line = lines.find((one) => PLACES.test(one));
  if (line && rows[0].length <= 3) return fail({ code: 'places', line });
  const words = accountFor([...table.asides, ...lines], rows, states);
  if (!words.ok) return words;
  const known = others.filter((row) => !isWords(row) && !(size && sheet.rows[row].role === 'label'));
  const columns = columnsOf(sheet, 'skip', 'label', 'total').map(({ cells }): BoardNote => ({
    code: 'skipped-column',
    cells: cells.filter(Boolean).slice(0, 3).join(' '),
  }));
  return ok([...words.value, ...nameAll(known.map((row) => textOf(sheet, row))), ...columns]);
}
