// The rows of a board in one layout, or why they make none.
import { fail, ok, type Result } from '#engine/result.ts';
import { MAX_SIDE } from '#engine/lights-out/board.ts';
import { bodyOf, countsUp, dataOf, having, type Sheet } from '../table/sheet.ts';
import { commonest } from '../table/vocabulary.ts';
import { NAME } from './cells.ts';
import type { BoardLayout } from './layouts.ts';
import { HOLE } from './notation.ts';
import type { BoardNote, BoardProblem } from './problem.ts';
import type { Source } from './sheet.ts';
import { sizeIn, type Size } from './size.ts';
import { loneSymbol, type Rows } from './symbols.ts';

export interface Grid {
  readonly rows: Rows;
  readonly notes: readonly BoardNote[];
}

type Read = Result<Grid, BoardProblem>;

/** The size that the words around a board give it. */
function sizeSaid(sheet: Sheet, rows: Rows, { table }: Source): Size | undefined {
  const words = having(sheet.rows, 'skip', 'label').filter((row) => !sheet.rows[row].isPinned);
  return sizeIn(
    [...table.asides, ...words.map((row) => sheet.source[row].text)],
    rows.length * rows[0].length,
  );
}

/** A board that is all on one line takes its stated size, or is square if it can be and the cells are on and off. */
function folded(grid: Grid, size: Size | undefined, { text, states, isWayout }: Source): Grid {
  const { rows, notes } = grid;
  const flat = rows.flat();
  const [height, columns = height] = size ?? [Math.floor(Math.sqrt(flat.length))];
  // Four cells are too few to suggest a square, and a final slash or a nested array says that there is one row.
  const isMeant = size
    ? Math.min(height, columns) > 1
    : height >= (text.includes('[') ? 2 : 3) && !isWayout && !/\/\s*$|\[\s*\[|\\begin/m.test(text);
  const fits = height * columns === flat.length;
  if (!isMeant || (!fits && (size || rows.length > 1 || height < 3))) return grid;
  if (!size && (states !== undefined || !fits))
    return { rows, notes: [...notes, { code: 'one-row', cells: flat.length }] };
  return {
    rows: Array.from({ length: height }, (_, row) => flat.slice(row * columns, (row + 1) * columns)),
    notes: [
      ...notes,
      { code: 'folded', cells: flat.length, rows: height, columns, ...(size && { isStated: true }) },
    ],
  };
}

/** Spaces cannot stand for dark lights, since they also separate cells and indent rows. */
function spacesAsCells({ text, table }: Source, rows: Rows): BoardProblem | undefined {
  const [[symbol]] = rows;
  if (/\d|\w\w/.test(symbol) || table.delimiter || rows.some((row) => row.some((other) => other !== symbol)))
    return;
  const lines = text
    .split('\n')
    .filter((line) => line.includes(symbol) && !/\p{L}{3}|\d/u.test(line.replaceAll(symbol, '')));
  const uneven = lines.findIndex((line) => line.trimEnd() !== lines[0].trimEnd());
  const hasGaps = lines.some((line) => /^ +\S|\S {2,}\S|\[ \]/.test(line));
  return uneven !== -1 && hasGaps ? { code: 'blank-cell', row: uneven + 1 } : undefined;
}

/** Takes off the empty columns that a spreadsheet has on either side. */
function withoutMargins(rows: Rows): Rows {
  const margin = rows.reduce((least, row) => Math.min(least, row.findIndex(Boolean)), Infinity);
  return rows.map((row) =>
    margin > 0 || !row.at(-1) ? row.slice(margin, row.findLastIndex(Boolean) + 1) : row,
  );
}

/** Beside a single symbol, a spreadsheet's empty cells are the dark ones. Undefined for any other table. */
function sheetOfOneSymbol(sheet: Rows, { states = 2 }: Source): Read | undefined {
  const symbol = loneSymbol(sheet);
  if (states > 2 || !symbol || !sheet.some((row) => row.includes(''))) return undefined;
  const block = withoutMargins(sheet.filter((row) => row.some(Boolean)));
  const isSolid = block.every((row) => row.length === block[0].length && row.every(Boolean));
  if (!isSolid || !/\d/.test(symbol)) return ok({ rows: sheet, notes: [{ code: 'empty-is-dark' }] });
  // Around a solid block of ones they may be either dark lights or margins, unless they only end its rows.
  const unclear = sheet.findIndex((row) => !row[0]);
  return symbol === '1' && unclear !== -1 ? fail({ code: 'blank-cell', row: unclear + 1 }) : undefined;
}

/** A gap among the rows ends a board, unless every row has one, or it cuts a square into unequal parts. */
function filledPart(all: Rows, sheet: Sheet): Read {
  const filled = all.filter((row) => row.some(Boolean));
  const [rows, body, { source }] = [withoutMargins(filled), bodyOf(sheet), sheet];
  const notes: BoardNote[] = rows[0].length < filled[0].length ? [{ code: 'margins' }] : [];
  const gaps = body.slice(1).map((row, above) => {
    const isGap = source[row].isAfterGap || (row > body[above] + 1 && sheet.rows[row - 1].role === 'data');
    return isGap ? source[row].line - source[body[above]].line : 1;
  });
  if (gaps.every((gap) => gap === gaps[0])) return ok({ rows, notes });
  const row = gaps.indexOf(Math.max(...gaps)) + 2;
  const isStray =
    gaps.filter((gap) => gap > 1).length === 1 &&
    rows.length === rows[0].length &&
    2 * (row - 1) !== rows.length;
  return isStray ? ok({ rows, notes: [...notes, { code: 'gap', row }] }) : fail({ code: 'two-boards', row });
}

const OTHER_BOARD = /^(?:goal|target|solution|answer|after|目标|答案)$/i;

/** Marks must number the rows, or be a name for the whole board. */
function faultInMarks(sheet: Sheet): BoardProblem | undefined {
  const [{ source, columns, cells }, body] = [sheet, bodyOf(sheet)];
  if (columns[0].isPinned) return undefined;
  if (body.some((row) => OTHER_BOARD.test(cells[row][0]))) return { code: 'two-boards' };
  const [first, ...others] = body.map((row) => source[row].mark);
  if (!others.some(Boolean) && (!first || NAME.test(first))) return undefined;
  const labels = [first, ...others].map((mark) => /\d+|^[a-z](?=[ .:)])/i.exec(mark)?.[0] ?? '');
  if (countsUp(labels)) return undefined;
  const odd = body.find((row, index) => source[row].mark && !labels[index] && !NAME.test(source[row].mark));
  return odd === undefined ? { code: 'row-order' } : { code: 'unclear-line', line: source[odd].text };
}

function faultInShape(rows: Rows): BoardProblem | undefined {
  const expected = commonest(rows.map(({ length }) => length));
  if (Math.max(rows.length, expected) > MAX_SIDE)
    return { code: 'too-big', rows: rows.length, columns: expected, limit: MAX_SIDE };
  const odd = rows.findIndex((row) => row.length !== expected);
  if (odd === -1) return undefined;
  // Holes left empty in a spreadsheet also shorten its rows, and would put the blame on a whole one.
  const blank = rows.findIndex((row) => row.includes(''));
  if (blank !== -1 && new Set(rows.flat()).size > 2) return { code: 'blank-cell', row: blank + 1 };
  // A spreadsheet takes the row 01010 for a number, and keeps 1010.
  const likeNumbers = rows.every((row) => /^(0|1[01]*)$/.test(row.join('')));
  return { code: 'ragged', row: odd + 1, cells: rows[odd].length, expected, likeNumbers };
}

/** Either way round. */
function faultInSize(size: Size | undefined, rows: Rows): BoardProblem | undefined {
  if (!size) return undefined;
  const [[a, b = a], height, width] = [size, rows.length, rows[0].length];
  if ((height === a && width === b) || (height === b && width === a)) return undefined;
  return { code: 'wrong-size', stated: size.filter(Boolean).join('×'), rows: height, columns: width };
}

export function gridOf(layout: BoardLayout, source: Source): Read {
  const marks = faultInMarks(layout.sheet);
  if (marks) return fail(marks);
  const all = dataOf(layout.sheet);
  if (all.every((row) => row.every((cell) => !cell || cell === HOLE))) return fail({ code: 'no-board' });
  const read = sheetOfOneSymbol(all, source) ?? filledPart(all, layout.sheet);
  if (!read.ok) return read;
  const { rows } = read.value;
  // A single line or a vector has no shape of its own.
  const isFlat = rows.length === 1 || (source.table.isCode && rows.every((row) => row.length === 1));
  const size = layout.size ?? (isFlat ? sizeSaid(layout.sheet, rows, source) : undefined);
  const grid = isFlat ? folded(read.value, size, source) : read.value;
  const fault = faultInShape(grid.rows) ?? faultInSize(size, grid.rows) ?? spacesAsCells(source, grid.rows);
  return fault ? fail(fault) : ok(grid);
}
