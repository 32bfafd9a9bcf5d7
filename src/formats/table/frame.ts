// Finds what stands around a table's data: titles, headings, labels, totals and footers.
import type { Row, Table } from './cut.ts';
import { assign, bodyOf, having, isSeries, type Pins, type Role, type Sheet, type Strip } from './sheet.ts';
import { flushRight, phrasesIn } from './spaces.ts';
import {
  heading,
  isNumeric,
  isTotal,
  SAMPLE,
  SERIAL,
  shapeOf,
  TITLE,
  TOTAL,
  widthOf,
  type Vocabulary,
} from './vocabulary.ts';

/** Every row and column is data, unless it is pinned or holds the marks. */
export function plainSheet(
  source: readonly Row[],
  pins: Pins = {},
  hasMarks = source.some(({ mark }) => mark),
): Sheet {
  const cells = source.map((row) => (hasMarks ? [row.mark, ...row.cells] : row.cells));
  const strip = (number: number, pinned: Role | undefined, usual: Role = 'data'): Strip => ({
    number,
    role: pinned ?? usual,
    isPinned: pinned !== undefined,
  });
  const width = cells.reduce((most, { length }) => Math.max(most, length), 0);
  return {
    cells,
    source,
    hasMarks,
    rows: source.map(({ line }) => strip(line, pins.rows?.[line])),
    columns: Array.from({ length: width }, (_, index) =>
      strip(index + 1, pins.columns?.[index + 1], hasMarks && index === 0 ? 'label' : 'data'),
    ),
  };
}

/** The columns that hold words all the way down. A few strays among data are not those, but faults. */
function wordColumns(
  sheet: Sheet,
  rows: readonly number[],
  isHeaded: boolean,
  { isData }: Vocabulary,
): number[] {
  const sample = rows.length > 2 * SAMPLE ? [...rows.slice(0, SAMPLE), ...rows.slice(-SAMPLE)] : rows;
  if (sample.length < (isHeaded ? 1 : 2)) return [];
  let isFirst = true;
  return having(sheet.columns, 'data').filter((column) => {
    const isNumber = (cell = ''): boolean => isNumeric(cell) && isData(cell);
    if (!isFirst && sample.some((row) => isNumber(sheet.cells[row][column]))) return false;
    const cells = sample.map((row) => sheet.cells[row][column]).filter(Boolean);
    if (cells.length === 0) return false;
    const data = cells.filter(isData);
    const areNames = isFirst ? 2 * data.length < cells.length : 3 * data.length <= cells.length;
    isFirst = false;
    return areNames && (isHeaded || 2 * cells.length > sample.length);
  });
}

/** A sheet, and what its middle shows of the rows of data. */
interface Body {
  readonly sheet: Sheet;
  readonly vocabulary: Vocabulary;
  /** A typical row. */
  readonly middle: number;
  readonly width: number;
  /** The columns that hold words, such as names. */
  readonly words: ReadonlySet<number>;
}

/** It is as wide as the rows of data, and is written as they are. */
const isFull = ({ sheet: { cells, source }, middle, width }: Body, row: number): boolean =>
  widthOf(cells[row]) >= width && source[row].isSpaced === source[middle].isSpaced;

/** Whether a row at the top or the bottom is words, and no data. `inner` is the next row towards the middle. */
function isWords(body: Body, row: number, inner: number): boolean {
  const { sheet, vocabulary, middle, width, words } = body;
  const { isData, isHeading, isTitle, subtitle = TITLE } = vocabulary;
  const [cells, { text, mark, isSpaced }] = [sheet.cells[row], sheet.source[row]];
  if (sheet.rows[row].isPinned) return false;
  const isAlone = shapeOf(text) !== shapeOf(sheet.source[inner].text);
  if (isTitle?.(sheet.source[row]) || (isAlone && subtitle.test(cells.filter(Boolean).join(' '))))
    return true;

  const own = cells.filter(
    (cell, column) => cell && sheet.columns[column].role === 'data' && !words.has(column),
  );
  const data = own.filter(isData);
  if (isTotal(cells) && data.some(isNumeric)) return false;
  // "Sides: 6" says something about the rows, unless they are marked too.
  if (mark && !sheet.source[middle].mark && own.length <= 1) return true;
  // A row of data is still one when the reader has skipped its numbers.
  if (own.length === 0 && cells.some((cell, column) => sheet.columns[column].isPinned && isData(cell)))
    return false;
  if (own.length === 0) return !isData(mark) && (words.size === 0 || inner > row || !isFull(body, row));
  // Words above numbers head them, even words that could be data.
  const numbersIn = (at: number): number => sheet.source[at].cells.filter(isNumeric).length;
  const isOverNumbers = row < middle && !/\d/.test(data.join('')) && numbersIn(row) < numbersIn(middle);
  if (isOverNumbers && !mark && cells.some((cell) => isHeading?.(cell))) return true;
  // A row with a spoilt cell must be reported, not skipped. Half of one is spoilt only if it has a row's shape.
  const isSentence =
    isSpaced &&
    own.some((cell) => /\p{L}{3}|\p{Script=Han}/u.test(cell)) &&
    (words.size === 0 || widthOf(cells) !== width);
  return (
    2 * data.length < own.length + Number(data.length < own.length && (isSentence || !isFull(body, row)))
  );
}

const isNamed = ({ sheet, vocabulary }: Body, row: number): boolean =>
  sheet.cells[row].some((cell) => vocabulary.isHeading?.(cell));

/** How many of the filled rows are words above the data. */
function wordsAbove(body: Body, filled: readonly number[]): number {
  const { cells, source, rows } = body.sheet;
  const [first, second, third] = filled;
  // A line with words in it is a title if headings follow, whatever its shape.
  const isOverHeadings = (): boolean =>
    source[first].isSpaced &&
    cells[first].filter((cell) => cell && !body.vocabulary.isData(cell)).length > 1 &&
    !rows[first].isPinned &&
    second < body.middle &&
    isNamed(body, second) &&
    !cells[second].some(isNumeric) &&
    isWords(body, second, third);
  return filled.findIndex(
    (row, at) =>
      at === filled.length - 1 || !(isWords(body, row, filled[at + 1]) || (at === 0 && isOverHeadings())),
  );
}

/** One word under a single column is a slip and no footer, and so is a full row of words under any. */
function isSlip(body: Body, row: number): boolean {
  const [cells, source] = [body.sheet.cells[row], body.sheet.source[row]];
  return (
    isFull(body, row) &&
    widthOf(cells) === body.width &&
    !source.isAfterGap &&
    !body.vocabulary.isTitle?.(source) &&
    (body.width === 1 || (!source.isSpaced && !isSeries(cells.filter(Boolean))))
  );
}

/** Whether a row of words heads the columns, or is only a title. */
function headsColumns(body: Body, row: number): boolean {
  const { sheet, vocabulary, middle, width } = body;
  const [cells, { text, mark, isSpaced }] = [sheet.cells[row], sheet.source[row]];
  const extra = widthOf(cells) - width;
  const isWide = cells.filter(Boolean).length > 1 || width === 1 || (!isSpaced && extra === 0);
  if (!isWide || mark || vocabulary.isTitle?.(sheet.source[row])) return false;
  if (!isSpaced) return true;
  // Between spaces, a title could pass for headings, so those must be about as many as the columns.
  const isInLine = sheet.source[middle].isSpaced && extra >= -1 && (extra <= 1 || isNamed(body, row));
  // Nor must it be in doubt which words belong together, as in "Score Count Running Count". A last word that
  // sums up the row heads the last column, however the others part.
  const isClear =
    extra <= 0 ||
    width < 3 ||
    /(?:\d|\b(?:mean|average|median|mode|expected))$/i.test(text) ||
    [width, width - body.words.size].includes(phrasesIn(cells).length);
  return isInLine && isClear && !(vocabulary.subtitle ?? TITLE).test(text);
}

/** Skips the words above and below the data, but for the row that heads its columns. */
function withEnds(body: Body, filled: readonly number[]): Sheet {
  const { source } = body.sheet;
  const above = filled.slice(0, wordsAbove(body, filled));
  const bottom = filled.findLastIndex(
    (row, at) => at === above.length || !isWords(body, row, filled[at - 1]) || isSlip(body, row),
  );
  const end = filled[bottom + 1] ?? source.length;
  // Under a full row of headings, another row of words is a fault in the table.
  const full = above.find((row) => isFull(body, row) && !source[row].isSpaced && isNamed(body, row));
  const last = above.at(-1) ?? -1;
  const top = full === undefined || isNamed(body, last) ? last : full;

  // "Group 1" above the first rows has "Group 2" above later ones.
  const { subtitle } = body.vocabulary;
  const titles = above.flatMap((row) => (subtitle?.test(source[row].text) ? shapeOf(source[row].text) : []));
  const isSubtitle = ({ text }: Row): boolean =>
    titles.length > 0 && titles.includes(shapeOf(text)) && subtitle?.test(text) === true;
  const around = [...source.keys()].filter((row) => row <= top || row >= end || isSubtitle(source[row]));
  const sheet = assign(body.sheet, 'rows', around, 'skip');
  if (top < 0 || !headsColumns(body, top)) return sheet;
  const repeats = filled.filter((row) => source[row].text === source[top].text);
  const flush = repeats.slice(0, SAMPLE).reduce((before, row) => flushRight(before, row, body.width), sheet);
  return assign(flush, 'rows', repeats, 'label');
}

export const CORNER = heading(`${SERIAL}|rows?|eq(?:uation)?|行号?`);

/** Whether headings stand over the columns on the `right`, and leave the one on the `left` to number the rows. */
export const headsRowNumbers = (
  { cells, rows, source }: Sheet,
  left: number,
  right: readonly number[],
): boolean =>
  having(rows, 'label').some((row) => {
    const [corner, ...headings] = [left, ...right].map((column) => cells[row][column] ?? '');
    // Between spaces, any title could be set over the cells with its corner empty.
    const areSeries = headings.every((cell) => /^[u-z]$/i.test(cell)) || isSeries(headings);
    const isCorner = corner ? CORNER.test(corner) : !source[row].isSpaced || areSeries;
    return isCorner && headings.every(Boolean);
  });

/** The middle one of the rows, or its neighbour if that row is a subtitle, or alone in having no mark. */
function typicalOf(rows: readonly number[], source: readonly Row[], { subtitle }: Vocabulary): number {
  const [before, middle, after] = [-1, 0, 1].map((step) => rows[(rows.length >> 1) + step]);
  if (after === undefined) return middle;
  const isOdd =
    subtitle?.test(source[middle].text) ||
    (!source[middle].mark && source[before].mark && source[after].mark);
  return isOdd ? after : middle;
}

/** Gives roles to what is plainly not data. Numbers that might be labels are left to the layouts. */
export function frame(table: Pick<Table, 'rows'>, vocabulary: Vocabulary, pins: Pins = {}): Sheet {
  let sheet = plainSheet(table.rows, pins);
  const { cells, source } = sheet;
  const filled = bodyOf(sheet);
  const holding = filled.filter((row) => source[row].cells.some(vocabulary.isData));
  if (holding.length === 0) return sheet;
  const middle = typicalOf(holding, source, vocabulary);
  const words = new Set(wordColumns(sheet, holding, false, vocabulary));
  sheet = withEnds({ sheet, vocabulary, middle, width: widthOf(cells[middle]), words }, filled);

  const body = bodyOf(sheet);
  // "Total, 2, 3, 4…" at the top names the totals of two dice.
  const namesTotals = (row: number): boolean =>
    row === body[0] && cells[row].filter(Boolean).join().includes(',2,3,4,5,');
  const totals = body.filter((row) => isTotal(cells[row]) && !namesTotals(row));
  if (totals.length < body.length) sheet = assign(sheet, 'rows', totals, 'total');
  const headings = having(sheet.rows, 'label', 'outcome');
  sheet = assign(sheet, 'columns', wordColumns(sheet, body, headings.length > 0, vocabulary), 'label');
  const tops = [...headings, ...body.slice(0, 1)].map((row) => sheet.cells[row]);
  const isHeadedTotal = (column: number): boolean =>
    column > 0 && tops.some((row) => TOTAL.test(row[column] ?? ''));
  return assign(sheet, 'columns', having(sheet.columns, 'data').filter(isHeadedTotal), 'total');
}
