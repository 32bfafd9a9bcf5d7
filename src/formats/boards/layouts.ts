// The edges of a board may be no cells: an underline, a size, or numbers. Each step offers to peel one off.
import { CORNER, headsRowNumbers } from '../table/frame.ts';
import type { Layout, Standing } from '../table/settle.ts';
import {
  assign,
  bodyOf,
  columnsOf,
  countsUp,
  dataOf,
  having,
  isSeries,
  outsideSeries,
  type Sheet,
  type Strip,
} from '../table/sheet.ts';
import { flushRight } from '../table/spaces.ts';
import { mayBeLabels, type End } from './counting.ts';
import { RULE, type Source } from './sheet.ts';
import { SIZE, type Size } from './size.ts';
import { loneSymbol } from './symbols.ts';

export interface BoardLayout extends Layout {
  /** As its first line gives it. */
  readonly size?: Size;
}

const SIDES = ['rows', 'columns'] as const;
type Side = (typeof SIDES)[number];
/** The layouts that follow from one, likeliest first. That one is among them unless the text rules it out. */
type Step = (layout: BoardLayout, source: Source) => BoardLayout[];

/** Doubts add up: a guess upon a fallback is a last guess. */
function peel(layout: BoardLayout, side: Side, index: number, standing?: Standing): BoardLayout {
  const [first, second = first] = [layout.standing, standing].filter(Boolean);
  const sheet = assign(layout.sheet, side, [index], 'label');
  return { ...layout, sheet, standing: first === second ? first : 'last guess' };
}

/** Once an edge has been given as labels, the one inside it is not asked about. */
const isAnswered = (outer?: Strip): boolean => outer?.isPinned === true && outer.role === 'label';

/** A row of dashes or of empty cells may only set off the words that it touches. */
function underlined(layout: BoardLayout, end: End): BoardLayout[] {
  const { cells, rows, source } = layout.sheet;
  const data = having(rows, 'data');
  const [row, words] = end ? [data[data.length - 1], data[data.length - 1] + 1] : [data[0], data[0] - 1];
  const touches = data.length > 1 && words in rows && !source[Math.max(row, words)].isAfterGap;
  const isBlank = RULE.test(source[row].text) || !cells[row].some(Boolean);
  return touches && isBlank ? [{ sheet: assign(layout.sheet, 'rows', [row], 'skip') }, layout] : [layout];
}

/** What a contest problem puts first: a count of boards, which must be 1, and a size such as "5 5". */
function sized(layout: BoardLayout, states: number, mayCount = true): BoardLayout[] {
  const { rows, source } = layout.sheet;
  const [top, ...under] = bodyOf(layout.sheet);
  const found = under.length > 0 && !rows[top].isPinned && SIZE.exec(source[top].text);
  if (!found) return [layout];
  const [[line, height, width], texts] = [found, under.map((row) => source[row].text)];
  if (height === '1' && !width && mayCount) {
    if (texts.every((text) => text.length === 1)) return [layout];
    // A spreadsheet shortens a first row of 001 to 1.
    const mayBeRow = under.length + 1 === texts[0].length && texts.every((text) => /^(0|1[01]*)$/.test(text));
    const sheet = assign(layout.sheet, 'rows', [top], 'skip');
    const counted = sized({ sheet, standing: mayBeRow ? 'last guess' : 'fallback' }, states, false);
    return counted[0].size ? [...counted, layout] : [layout, ...counted];
  }
  // "2 2" above two rows may as well be a third row of dials.
  const isRival = states > 2 && Math.min(Number(height), Number(width)) > 1 && !isAnswered(rows[top - 1]);
  const size = [Number(height), width ? Number(width) : undefined] as const;
  const peeled = { ...peel(layout, 'rows', top, isRival ? undefined : 'fallback'), size };
  if (/^[\s,;"01]*$/.test(line) || (!width && height.length === texts[0].length)) return [layout, peeled];
  // A board of symbols has no row of digits.
  return /\d/.test(texts[0]) ? [peeled, layout] : [peeled];
}

/** Column numbers that leave the corner free, above the rows' own numbers or names. */
function cornered(layout: BoardLayout): BoardLayout[] {
  const { cells, columns, source } = layout.sheet;
  const [top, ...under] = bodyOf(layout.sheet);
  const [left, ...right] = having(columns, 'data', 'label').filter((column) => cells[under[0]]?.[column]);
  const [first = '', ...others] = cells[top].filter(Boolean);
  if (Math.min(under.length, right.length) < (CORNER.test(first) ? 1 : 2)) return [layout];
  const across = CORNER.test(first) || /^\W$/.test(first) ? others : [first, ...others];
  const down = under.map((row) => cells[row][left] ?? '');
  const isNamed = columns[left].role === 'label' && down.every(Boolean);
  const areLabels = isNamed || countsUp(down) || countsUp(down.toReversed());
  if (!areLabels || across.length !== right.length || !countsUp(across)) return [layout];
  const sheet = flushRight(layout.sheet, top, cells[under[0]].length);
  const above = peel({ ...layout, sheet }, 'rows', top);
  // 01 over 010 and 111 may as well be a row that lacks a light.
  const mayBeRow = across.join('') === '01' && source[top].isSpaced && !isNamed;
  return mayBeRow ? [peel(above, 'columns', left, 'last guess'), layout] : [peel(above, 'columns', left)];
}

/** A column that the text itself sets apart: dashes after "Row 1", or Done beside A, B and C. */
function setApart(layout: BoardLayout): BoardLayout[] {
  const { cells, rows, source } = layout.sheet;
  const body = bodyOf(layout.sheet);
  if (body.length > 1 && body.every((row) => /\d$/.test(source[row].mark) && cells[row][1] === '-'))
    return [peel(layout, 'columns', 1), layout];
  const odd = having(rows, 'label').length > 0 ? outsideSeries(columnsOf(layout.sheet, 'data')) : [];
  const peeled = odd.reduce((rest, { index }) => peel(rest, 'columns', index, 'guess'), layout);
  return odd.length > 0 ? [peeled, layout] : [layout];
}

/** Headings that leave the first column out show that it numbers the rows. A chessboard has its letters below. */
function isHeadedBeside(sheet: Sheet, [left, ...right]: readonly number[]): boolean {
  const below = having(sheet.rows, 'skip').map((row) => sheet.cells[row].join('').match(/\D\d*/g) ?? []);
  return (
    below.some((names) => names.length === right.length && (names.length > 1 ? isSeries : countsUp)(names)) ||
    headsRowNumbers(sheet, left, right)
  );
}

/** Nobody numbers an array, a single line or what has labels, and row numbers stand apart from the cells. */
function mayBeNumbered(sheet: Sheet, side: Side, { table, text }: Source): boolean {
  if (table.isCode || !text.trim().includes('\n') || columnsOf(sheet, 'label').length > 0) return false;
  if (side === 'rows') return having(sheet.rows, 'label').every((row) => sheet.source[row].isSpaced);
  return /[\s,;|]/.test(sheet.source[bodyOf(sheet)[0]].text);
}

/** An edge that counts. */
function numbered(layout: BoardLayout, side: Side, end: End, source: Source): BoardLayout[] {
  const [{ sheet }, { states = 2 }] = [layout, source];
  const rows = bodyOf(sheet);
  const columns = having(sheet.columns, 'data').filter((column) => sheet.cells[rows[1]]?.[column]);
  if (columns.length < 2 || (side === 'columns' && sheet.source[rows[1]].mark)) return [layout];
  const [strips, along] = side === 'rows' ? [rows, columns] : [columns, rows];
  const index = strips[end ? strips.length - 1 : 0];
  const edge = along.map((at) => (side === 'rows' ? sheet.cells[index][at] : sheet.cells[at][index]) ?? '');
  const isLeft = side === 'columns' && !end;
  if (isLeft && (countsUp(edge) || edge.join() === '2,1') && isHeadedBeside(sheet, columns))
    return [peel(layout, side, index)];
  if (!countsUp(edge)) return [layout];

  const areDigits = /\d/.test(edge[0]) && /\d/.test(sheet.cells[rows[1]][columns[1]]);
  if (areDigits && edge.every((cell) => Number(cell) < states)) {
    const isDoubted =
      mayBeLabels(edge, end, strips.length) &&
      mayBeNumbered(sheet, side, source) &&
      !isAnswered(sheet[side][index + (end ? 1 : -1)]);
    return isDoubted || isLeft
      ? [peel(layout, side, index, isDoubted ? 'guess' : 'last guess'), layout]
      : [layout];
  }
  if (end && !areDigits) return [layout];
  // These are no cells, unless there are more states than we were told, as in 0 1 2 over two more rows.
  const mayBeDials = areDigits && (states > 2 || (!isLeft && edge.length === 3 && rows.length !== 4));
  const isClear = !end && edge.length > 2 && rows.length > 2 && !mayBeDials;
  return [peel(layout, side, index, isClear ? 'fallback' : 'last guess'), layout];
}

/** Offers the board without these rows and columns. A board that is square is seldom so by chance. */
function cropped(layout: BoardLayout, spare: Record<Side, number[]>): BoardLayout[] {
  const [[height, fewer], [width, narrower]] = SIDES.map((side) => {
    const { length } = having(layout.sheet[side], 'data');
    return [length, length - spare[side].length];
  });
  const isOffered = height === width ? fewer === narrower && fewer > 2 : height > 1;
  if (!isOffered || (fewer === height && narrower === width)) return [layout];
  // A column that is skipped would take with it a title that stands there.
  const sheet = SIDES.reduce(
    (rest, side) => assign(rest, side, spare[side], side === 'rows' ? 'skip' : 'label'),
    layout.sheet,
  );
  return [{ ...layout, sheet, standing: layout.standing ? 'last guess' : 'guess' }, layout];
}

/** Where empty cells are dark, an empty edge may as well be a margin. */
function margined(layout: BoardLayout, { table }: Source): BoardLayout[] {
  const { sheet } = layout;
  if (!table.delimiter || !loneSymbol(dataOf(sheet))) return [layout];
  const shown = having(sheet.rows, 'data', 'label');
  const outside = (side: Side, isFilled: (index: number) => boolean): number[] => {
    const all = having(sheet[side], 'data');
    return [...all.slice(0, all.findIndex(isFilled)), ...all.slice(all.findLastIndex(isFilled) + 1)];
  };
  return cropped(layout, {
    rows: outside('rows', (row) => sheet.cells[row].some(Boolean)),
    columns: outside('columns', (column) => shown.some((row) => sheet.cells[row][column])),
  });
}

/** A terminal draws a light as two blocks, to make it square. */
function doubled(layout: BoardLayout): BoardLayout[] {
  const { cells, columns } = layout.sheet;
  const inPairs = (row: number): boolean =>
    /^(?:([█▓▒░])\1)+$/.test(cells[row].slice(Number(layout.sheet.hasMarks)).join(''));
  const body = bodyOf(layout.sheet);
  if (columns.some(isAnswered) || !body.every(inPairs)) return [layout];
  const filled = having(columns, 'data').filter((column) => cells[body[0]][column]);
  return cropped(layout, { rows: [], columns: filled.filter((_, at) => at % 2) });
}

const STEPS: readonly Step[] = [
  (layout) => underlined(layout, 0),
  (layout) => underlined(layout, -1),
  (layout, { states = 2 }) => sized(layout, states),
  cornered,
  (layout, source) => numbered(layout, 'rows', 0, source),
  (layout, source) => numbered(layout, 'rows', -1, source),
  (layout, source) => numbered(layout, 'columns', 0, source),
  (layout, source) => numbered(layout, 'columns', -1, source),
  setApart,
  margined,
  doubled,
];

export const layoutsOf = (source: Source): BoardLayout[] =>
  STEPS.reduce<BoardLayout[]>(
    (layouts, step) => layouts.flatMap((layout) => step(layout, source)),
    [{ sheet: source.framed }],
  );
