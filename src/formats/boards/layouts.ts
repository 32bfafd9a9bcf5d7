// The edges of a board may be no cells: an underline, a size, or numbers. Each step offers to peel one off.
import type { Row } from '../table/cut.ts';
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
import { RULE, type Source } from './sheet.ts';
import { SIZE, type Size } from './size.ts';
import { loneSymbol } from './symbols.ts';

export interface BoardLayout extends Layout {
  /** As its first line gives it. */
  readonly size?: Size;
}

const SIDES = ['rows', 'columns'] as const;
type Side = (typeof SIDES)[number];
/** The first or the last. */
type End = 0 | -1;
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

/** A row's number is never written against its cells. */
const standsApart = ({ source }: Sheet, row: number): boolean => /[\s,;|:.)]/.test(source[row].text);

/** A row as a corner and the names of so many columns. "Row 1 2" was cut as a mark and a cell, and ABC as one word. */
function namesIn({ mark, cells }: Row, width: number): string[] {
  const words = [...mark.split(' '), ...cells].filter(Boolean);
  const names = /^AB[A-Z]*$/i.test(words.join()) ? [...words[0]] : words;
  return names.length > width ? names : ['', ...names];
}

/** Whether a row names so many columns in order, and its corner is no row's label. */
function namesColumns(row: Row, width: number, height: number): boolean {
  const [corner, ...across] = namesIn(row, width);
  if (across.length !== width || /\d|^[a-z]\W?$/i.test(corner) || !isSeries(across)) return false;
  // So few may be cells, or the end of a title.
  const areFew = /^\d/.test(across[0]) ? Math.min(width, height) < 2 : width < 2 && across[0].length > 1;
  return !areFew || CORNER.test(corner);
}

/** Names of columns, above the board or below it, that leave out a first column of row numbers or names. */
function cornered(layout: BoardLayout): BoardLayout[] {
  const { sheet } = layout;
  const [{ cells, source }, [top, ...under]] = [sheet, bodyOf(sheet)];
  const [left, ...right] = having(sheet.columns, 'data', 'label').filter((at) => cells[under[0] ?? top][at]);
  if (right.length === 0 || !standsApart(sheet, under[0] ?? top)) return [layout];
  const areNumbered = (rows: number[]): boolean =>
    [rows, rows.toReversed()].some((order) => countsUp(order.map((row) => cells[row][left] ?? '')));
  const isHeaded =
    headsRowNumbers(sheet, left, right) ||
    having(sheet.rows, 'label', 'skip').some((row) =>
      namesColumns(source[row], right.length, under.length + 1),
    );
  if (isHeaded) return [areNumbered([top, ...under]) ? peel(layout, 'columns', left) : layout];

  // Names that are numbers have been framed as the board's first row.
  const isNamed = sheet.columns[left].role === 'label' && under.every((row) => cells[row][left]);
  const areLabels = under.length > 0 && (isNamed || areNumbered(under));
  if (!areLabels || !namesColumns(source[top], right.length, under.length)) return [layout];
  const headings = [...Array<string>(left).fill(''), ...namesIn(source[top], right.length)];
  const above = peel({ ...layout, sheet: { ...sheet, cells: cells.with(top, headings) } }, 'rows', top);
  // 0 1 over 0 1 0 and 1 1 1 may as well be a row that lacks a light.
  const mayBeRow = cells[top].join('') === '01' && source[top].isSpaced && !isNamed;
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

/**
 * Whether dials along an edge count so far that they may be labels, where the board's other side is `depth`.
 * They often count by chance, and 3×3 is a common size, so there only 1 2 3 is doubted.
 */
function mayBeLabels(edge: readonly string[], end: End, depth: number): boolean {
  if (edge.length < 3 || edge.length > 4) return edge.length > 4;
  if (end) return edge.length === 4 && !edge.includes('0');
  return edge[0] === '1' || (edge.at(-1) !== '0' && edge.length * depth > 9);
}

/** Nobody numbers an array, a single line or what has labels. */
function mayBeNumbered(sheet: Sheet, side: Side, { table, text }: Source): boolean {
  if (table.isCode || !text.trim().includes('\n') || columnsOf(sheet, 'label').length > 0) return false;
  if (side === 'rows') return having(sheet.rows, 'label').every((row) => sheet.source[row].isSpaced);
  return standsApart(sheet, bodyOf(sheet)[0]);
}

/** Without the first, which may be labels, unless there is no other. */
const inner = (strips: readonly number[]): number[] => strips.slice(Number(strips.length > 1));

/** An edge that counts. */
function numbered(layout: BoardLayout, side: Side, end: End, source: Source): BoardLayout[] {
  const [{ sheet }, { states = 2 }] = [layout, source];
  const rows = bodyOf(sheet);
  const columns = having(sheet.columns, 'data').filter((column) => sheet.cells[inner(rows)[0]]?.[column]);
  const [strips, along] = side === 'rows' ? [rows, columns] : [columns, rows];
  if (strips.length < 2) return [layout];
  const index = strips[end ? strips.length - 1 : 0];
  const edge = along.map((at) => (side === 'rows' ? sheet.cells[index][at] : sheet.cells[at][index]) ?? '');
  if (!countsUp(edge)) return [layout];

  const isLeft = side === 'columns' && !end;
  const holdsDigit = (row: number): boolean => inner(columns).some((at) => /\d/.test(sheet.cells[row][at]));
  const areDigits = /\d/.test(edge[0]) && inner(rows).some(holdsDigit);
  // A single number stands out only before symbols.
  if (edge.length < 2 && (areDigits || end)) return [layout];
  if (areDigits && edge.every((cell) => Number(cell) < states)) {
    const isDoubted =
      mayBeLabels(edge, end, strips.length) &&
      mayBeNumbered(sheet, side, source) &&
      !isAnswered(sheet[side][index + (end ? 1 : -1)]);
    return isDoubted || isLeft
      ? [peel(layout, side, index, isDoubted ? 'guess' : 'last guess'), layout]
      : [layout];
  }
  // These are no cells, unless there are more states than we were told, as in 0 1 2 over two more rows.
  const mayBeDials = areDigits && (states > 2 || (!isLeft && edge.length === 3 && rows.length !== 4));
  const isClear = !end && edge.length > 2 && rows.length > 2 && !mayBeDials;
  return [peel(layout, side, index, isClear ? 'fallback' : edge.length > 1 ? 'last guess' : 'guess'), layout];
}

/** Two rows may be two things, if a gap parts them or they are named as Start and End are. */
function parted(layout: BoardLayout): BoardLayout[] {
  const [{ cells, source }, body] = [layout.sheet, bodyOf(layout.sheet)];
  if (body.length !== 2 || cells[body[0]].length !== cells[body[1]].length) return [layout];
  const isWord = (name: string): boolean => /^\p{L}{2}\D*$/u.test(name);
  const areNamed = columnsOf(layout.sheet, 'label').some((names) => names.cells.every(isWord));
  const alone = areNamed || source[body[1]].isAfterGap ? body.toReversed() : [];
  return [...alone.map((other) => peel(layout, 'rows', other, 'guess')), layout];
}

/** Offers the board without these rows and columns. A board that is square is seldom so by chance. */
function cropped(layout: BoardLayout, spare: Record<Side, number[]>): BoardLayout[] {
  const [[height, fewer], [width, narrower]] = SIDES.map((side) => {
    const { length } = having(layout.sheet[side], 'data');
    return [length, length - spare[side].length];
  });
  const isOffered = height !== width || (fewer === narrower && fewer > 2);
  if (!isOffered || (fewer === height && narrower === width)) return [layout];
  // A column that is skipped would take with it a title that stands there.
  const sheet = SIDES.reduce(
    (rest, side) => assign(rest, side, spare[side], side === 'rows' ? 'skip' : 'label'),
    layout.sheet,
  );
  return [{ ...layout, sheet, standing: layout.standing ? 'last guess' : 'guess' }, layout];
}

/** Where empty cells are dark, an empty edge may as well be a margin. */
function margined(layout: BoardLayout): BoardLayout[] {
  const { sheet } = layout;
  if (!loneSymbol(dataOf(sheet))) return [layout];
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
  parted,
  margined,
  doubled,
];

export const layoutsOf = (source: Source): BoardLayout[] =>
  STEPS.reduce<BoardLayout[]>(
    (layouts, step) => layouts.flatMap((layout) => step(layout, source)),
    [{ sheet: source.framed }],
  );
