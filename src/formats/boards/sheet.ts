// A board's table, with a cell for each light, and with the words around it set aside.
import { fail, ok, type Result } from '#engine/result.ts';
import { MAX_SIDE } from '#engine/lights-out/board.ts';
import { cut, type Row, type Table } from '../table/cut.ts';
import { frame } from '../table/frame.ts';
import { bodyOf, columnsOf, countsUp, give, type Column, type Pins, type Sheet } from '../table/sheet.ts';
import { partLabels } from '../table/spaces.ts';
import { areDistinct } from '../table/vocabulary.ts';
import { alphabetOf, type Alphabet, type Expected } from './cells.ts';
import { holdsSwitches, MAX_LINES, TOO_LONG } from './limits.ts';
import { respell, rowsIn } from './lines.ts';
import type { BoardProblem } from './problem.ts';
import { SIZE } from './size.ts';

export interface Setting extends Expected {
  readonly pins?: Pins;
  /** Text that was set aside beforehand, such as what stands before a first line "wayout". */
  readonly before?: string;
}

/** What is the same for every layout. */
export interface Source extends Setting {
  readonly text: string;
  readonly table: Table;
  readonly alphabet: Alphabet;
  /** Before any layout has taken numbers for labels. */
  readonly framed: Sheet;
}

export const RULE = /^\s*(-{2,}|_{3,}|~{3,})\s*$/;
/** Spaced cells with a wider gap among them, or a single bar. */
const WIDE_GAP = /(^|\s)\S \S( {2,}|\t)\S \S(\s|$)|^(?:[^|] ){2,50}\|(?: [^|]){2,50}$/;

/** A column of words is labels only if they differ and hold no cells, and one of letters only if they count. */
function holdsLabels(column: Column, { isData }: Alphabet): boolean {
  const cells = column.cells.filter(Boolean);
  if (cells.every((cell) => /^\P{Script=Han}$/u.test(cell)))
    return countsUp(cells) && !/^0[a-z]/i.test(cells.join(''));
  const holdsCells = (cell: string): boolean =>
    !/^\d*[2-9]\d*$/.test(cell) && [...cell.replace(/[\s,]/g, '')].every(isData);
  // "a on" over "b off" differ without their last words, as "Row 1" over "Row 2" do not.
  const stems = cells.map((cell) => cell.replace(/ (\S+)$/, (end, last) => (isData(last) ? '' : end)));
  const endInCells =
    areDistinct(stems) && stems.every((stem, row) => stem !== cells[row] && !/^(?:row|line)$/i.test(stem));
  return areDistinct(cells) && !cells.every(holdsCells) && !endInCells;
}

function framed(rows: readonly Row[], alphabet: Alphabet, pins?: Pins): Sheet {
  const sheet = frame({ rows }, alphabet, pins);
  const unmarked = columnsOf(sheet, 'label').filter(({ index }) => index > 0 || !sheet.hasMarks);
  return give(sheet, { data: unmarked.filter((column) => !holdsLabels(column, alphabet)) });
}

function tableOf(text: string, before: string): Result<Table, BoardProblem> {
  const read = cut(text, { isDrawn: true });
  if (!read.ok) return fail({ code: read.problem.code === 'unclosed' ? 'unclosed' : 'two-boards' });
  const { rows, asides, isCode, operation } = read.value;
  if (operation) return fail({ code: 'operation', text: operation });
  if (rows.length > MAX_LINES) return TOO_LONG;
  // A comment on a line of its own, such as "# solution", may head another board.
  const [comments, lines] = [new Set(asides), asides.length > 0 && !isCode ? text.split('\n') : []];
  const parted = rows.map((row) =>
    comments.has(lines[row.line - 2]?.trim()) ? { ...row, isAfterGap: true } : row,
  );
  return ok({ ...read.value, rows: parted, asides: [before, ...asides] });
}

/** NumPy's 1. 0. 1. are cells, and "1: on" is a legend. */
const ITEM = /^ *(?:\(?[a-z]\)|\(?\d\d?[.):]) +(?=\S)(?!\d+\.|\p{L}+$)/gmu;

/** A number such as 3) is an exercise's, and is set aside, if no other line has one and no numbers stand above it. */
export function withoutItem(text: string, setting: Setting): [string, Setting] {
  const [item, another] = text.matchAll(ITEM);
  if (!item || another || /^[\d ,]+$/m.test(text.slice(0, item.index))) return [text, setting];
  return [text.replace(ITEM, ''), { ...setting, before: `${setting.before ?? ''}\n${item[0]}` }];
}

/** `apart` is the same text, once the rows of a board on one line have been given a line each. */
export function sourceOf(text: string, setting: Setting, apart?: string): Result<Source, BoardProblem> {
  const { states = 2, pins, before = '' } = setting;
  if (holdsSwitches(text)) return fail({ code: 'switches' });
  if ((before + (apart ?? text)).split('\n', MAX_LINES).length === MAX_LINES) return TOO_LONG;
  const respelt = respell(apart ?? text, states);
  const table = tableOf(respelt, before);
  if (!table.ok) return table;
  const alphabet = alphabetOf(table.value, setting);
  const fields = partLabels(table.value.rows, alphabet);
  const rows = fields.map((row) => ({ ...row, cells: alphabet.cellsOf(row) }));

  // The start of a line tells whether it holds cells, and a single line may hold millions.
  const starts = rows.map((row) =>
    row.cells.length > MAX_SIDE ? { ...row, cells: row.cells.slice(0, MAX_SIDE) } : row,
  );
  const body = bodyOf(framed(starts, alphabet)).filter(
    (row, at, all) => !RULE.test(rows[row].text) && (!SIZE.test(rows[row].text) || at === all.length - 1),
  );
  const holdsRuns = (row: number): boolean =>
    rows[row].cells.length > fields[row].cells.length && fields[row].cells.filter(Boolean).length > 1;
  const lines = !apart && body.length === 1 && rowsIn(fields[body[0]], holdsRuns(body[0]), alphabet);
  // Blank lines keep the rows from a size or an underline, as their own line did.
  if (lines)
    return sourceOf(
      text,
      setting,
      respelt.replace(rows[body[0]].text, () => `\n${lines}\n`).replace(/^\n/, ''),
    );
  if (rows.length > 1 && rows.some((row) => row.text.length > 50 * MAX_SIDE)) return TOO_LONG;

  const isGrouped = (row: number): boolean =>
    holdsRuns(row) || (states <= 10 && WIDE_GAP.test(rows[row].text));
  if (body.length > 1 && body.every(isGrouped)) return fail({ code: 'side-by-side' });
  return ok({ ...setting, text, table: table.value, alphabet, framed: framed(rows, alphabet, pins) });
}
