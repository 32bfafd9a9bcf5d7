// Whether the words above the moves head their columns, or are only a title.
import { bodyOf, having, headingRowOf, type Sheet } from '../table/sheet.ts';
import { PROPER_NAME } from '../table/vocabulary.ts';
import { colourOf, fieldsOf, isHeading, only, POINT, pointsOf, stemOf, type Field } from './columns.ts';
import { excerpt, type Doubt } from './record.ts';

/** Black's moves would come second. */
const WHITE_FIRST =
  /^(?:(?!black|黑).){0,99}(?:(?:\bwhite|白).{0,99}(?:\bblack|黑)|\/white +\p{L})|^\p{L}+ +\p{L}+\/black$/iu;
const ONLY_SIDES = /^\P{L}*(?:(?:white|black|[黑白][棋方]?)\P{L}*)+$/iu;

/** Makes one word of "Ben (W)" and of "White (Ben)", so that headings between spaces stay over their columns. */
export const withSidesJoined = (text: string): string =>
  text
    .replace(/(?<=black|white|[黑白][棋方]|(?<!\p{L})[黑白]) ?\([\p{L} .]{1,40}\)/giu, '')
    .replace(
      /(?<=\p{L}) ?[([](black|white|[bw]|[黑白][棋方]?)[)\]](?! ?[a-z]\d)/giu,
      (_, colour) => `/${colourOf(colour)}`,
    );

/** Running text has a title too, which may have a word for each column. */
function areHeadings(sheet: Sheet, top: number, fields: readonly Field[]): boolean {
  const [points, sides] = [only(fields, 'points', 'black', 'white'), only(fields, 'black', 'white')];
  const words = sheet.cells[top].filter(Boolean);
  const isSpaced = sheet.isTurned || sheet.source[top].isSpaced;
  if (words.length > 1 && words.some(isHeading)) return true;
  if (!isSpaced && only(fields.slice(1), 'remarks', 'times').length > 0) return true;
  if (sides.length > 1) return !isSpaced || sides.length === points.length;
  // "White Rose club" is a title, and "Amy (Black)" above "Ben (White)" only names the players.
  if (sides.length === 1) {
    const areNamedAbove = /black|white|[黑白][棋方]/i.test(sheet.cells.slice(0, top).join());
    const endsInSide = colourOf(sides[0].heading.split(/[ /]/).at(-1)) !== undefined;
    return !areNamedAbove && (!isSpaced || (endsInSide && points.length === 1));
  }
  if (isSpaced && !points.every((field) => PROPER_NAME.test(stemOf(field)))) return false;
  if (points.some(({ heading }) => !heading || isHeading(heading.replace(/ ?\d+$/, '')))) return false;
  if (points.length !== 2)
    return points.length > 2 && (points.length % 2 === 0 || points[0].cells.length > 1);
  // Two names need no table, unless one of the players has missed a turn.
  const [left, right] = points;
  return (
    stemOf(left) === stemOf(right) || right.cells.some((cell, row) => POINT.test(cell) && !left.cells[row])
  );
}

/** A chat, in which two names take turns, or two games with an empty column between them. */
function needNoHeadings(sheet: Sheet, fields: readonly Field[]): boolean {
  const points = pointsOf(fields);
  const [a, b, c] = fields.map(({ index }) => index);
  if (fields.length === 4) return points.length === 4 && c - b > b - a;
  const names = fields.length === 2 && fields[0].kind === 'other' ? fields[0].cells : [];
  const takeTurns = names.every((name, row) => /^\p{L}+:$/u.test(name) && name === names[row % 2]);
  // "Ben: try i8" is a move, and must not pass for a footer.
  const isWhole = having(sheet.rows, 'skip').every((row) => !/[a-z] ?\d/i.test(sheet.cells[row].join(' ')));
  return points.length === 1 && names.length > 2 && names[0] !== names[1] && takeTurns && isWhole;
}

/** The columns of a table, or none for running text. */
export function headedFields(sheet: Sheet): Field[] {
  const [top, fields] = [headingRowOf(sheet), fieldsOf(sheet)];
  const points = pointsOf(fields);
  if (top === undefined) return needNoHeadings(sheet, fields) ? fields : [];
  // Between spaces, only the order of the sides can be told.
  const row = sheet.isTurned ? undefined : sheet.source[top];
  const pair = points.length === 2 && row?.isSpaced && WHITE_FIRST.test(row.text) ? points : [];
  const sided = fields.map((field): Field =>
    pair.includes(field) ? { ...field, kind: field === pair[0] ? 'white' : 'black' } : field,
  );
  return areHeadings(sheet, top, sided) ? sided : [];
}

/** "White: Ben, Black: Amy" may head two columns, or only name the players. */
export function doubtfulTitle(sheet: Sheet, typed: string): Doubt | undefined {
  const top = bodyOf(sheet)[0] - 1;
  if (!(top >= 0) || sheet.rows[top].isPinned) return undefined;
  const { text, line, cells, isSpaced } = sheet.source[top];
  const title = typed.split('\n')[line - 1]?.trim() ?? '';
  const isWhiteFirst = WHITE_FIRST.test(text) || /^[^,]*(?:\bwhite|白)[^,]*, [^,]*$/i.test(title);
  const isProse = (isSpaced || title.includes(', ')) && !ONLY_SIDES.test(title);
  const isNamed = sheet.rows[top].role === 'label' && isHeading(cells[0]);
  if (!isWhiteFirst || !isProse || isNamed || pointsOf(fieldsOf(sheet)).length !== 2) return undefined;
  const answers = (['label', 'skip'] as const).map((role) => ({ rows: { [line]: role } }));
  return { problem: { code: 'title-or-headings', text: excerpt(title) }, answers };
}
