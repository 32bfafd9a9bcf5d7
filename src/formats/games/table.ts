// A game saved from a spreadsheet. Its moves, their numbers and their colours may stand in any order of columns.
import { opponent } from '#engine/gomoku/rules.ts';
import { assign, bodyOf, give, turned, without, type Sheet } from '../table/sheet.ts';
import { DATED, fieldsOf, holds, NUMBER, only, POINT, pointsOf, stemOf, type Field } from './columns.ts';
import { headedFields } from './headings.ts';

/** Columns that are read together, from top to bottom. */
export interface Block {
  /** A row's moves, in their order. */
  readonly moves: readonly Field[];
  readonly numbers?: Field;
  readonly colours?: Field;
}

export interface MoveTable {
  readonly sheet: Sheet;
  /** The rows that hold a move, or lack one. Each column's cells start with theirs. */
  readonly body: readonly number[];
  /** Several where sets of columns stand side by side. None in running text. */
  readonly blocks: readonly Block[];
  /** Gives the order where no numbers do: dates, or a column that the reader has given as a label. */
  readonly clock?: Field;
  /** The columns that neither the table nor its reader has accounted for. */
  readonly others: readonly Field[];
}

/** Or a result, such as 1-0. */
const WORDS = /^(?:\D{4,}|\d-\d|\p{Script=Han}+)$/u;

/** The columns of moves: those of the two sides, or those headed as moves, or any points, or letters with digits. */
function movesIn(fields: readonly Field[]): Field[] {
  const [sides, named] = [only(fields, 'black', 'white'), only(fields, 'moves')];
  const rest = named.length > 0 ? named : only(fields, 'points');
  // Beside "Ben (White)", "Amy" is Black, and so is "Move" beside "Reply".
  const kind = opponent(sides[0]?.kind === 'black' ? 'black' : 'white');
  const facing = rest.length === sides.length && only(sides, kind).length === 0 ? rest : [];
  if (sides.length > 0)
    return [...sides, ...facing.map((field) => ({ ...field, kind }))].sort((a, b) => a.index - b.index);
  const [[letters], [digits]] = [only(fields, 'letters'), only(fields, 'digits')];
  if (rest.length > 0 || !letters || !digits) return rest;
  return [{ ...letters, cells: letters.cells.map((cell, row) => cell + digits.cells[row]) }];
}

/** They are parted wherever the first one's heading comes again, or else between pairs of players. */
function runsOf(moves: readonly Field[]): Field[][] {
  const [first, ...stems] = moves.map(stemOf);
  const period = first && stems.includes(first) ? stems.indexOf(first) + 1 : 2 - (moves.length % 2);
  const byTurn = (a: Field, b: Field): number => Number(a.kind === 'white') - Number(b.kind === 'white');
  return moves.flatMap((_, at) => (at % period ? [] : [moves.slice(at, at + period).sort(byTurn)]));
}

function tableIn(sheet: Sheet): MoveTable | undefined {
  const all = headedFields(sheet);
  const fields = all.filter(({ role, isPinned }) => role === 'data' || !isPinned);
  const moves = movesIn(fields);
  if (moves.length === 0) return undefined;
  // Columns that the reader has given as data go on along the rows.
  const told = pointsOf(fields).filter(({ isPinned }) => isPinned);
  const parted = runsOf(moves);
  const areTold = without(without(moves, parted[0]), told).length === 0;
  const runs = areTold ? [[...parted.flat(), ...without(told, moves)]] : parted;

  const rest = all.filter(({ role }) => role !== 'skip');
  const order = without(rest, only(rest, 'numbers')).find(
    (field) => field.isPinned && field.role === 'label' && holds(field, /\d/) && !holds(field, POINT),
  );
  const [numbers, colours] = [order ? [] : only(rest, 'numbers'), only(rest, 'colours')];
  const clock = order ?? (numbers.length > 0 ? undefined : rest.find((field) => holds(field, DATED)));
  const blocks = runs.map((moves, n) => ({ moves, numbers: numbers[n] ?? numbers[0], colours: colours[n] }));
  const data = runs.flat().concat(moves[0].kind === 'letters' ? only(fields, 'digits')[0] : []);
  const label = blocks.flatMap((block) => [block.numbers ?? [], block.colours ?? [], clock ?? []].flat());

  // Below the last move, a row of words is a remark. Among the moves, it is one that is missing.
  const holdsMove = ({ moves, numbers }: Block, at: number): boolean =>
    moves.some(({ cells }) => cells[at] && (NUMBER.test(numbers?.cells[at] ?? '') || !WORDS.test(cells[at])));
  const body = bodyOf(sheet);
  const end = body.findLastIndex((_, at) => blocks.some((block) => holdsMove(block, at))) + 1;
  const roles = assign(give(sheet, { skip: all, label, data }), 'rows', body.slice(end), 'skip');
  const others = without(all, [...data, ...label]).filter(({ isPinned }) => !isPinned);
  return { sheet: roles, body: body.slice(0, end), blocks, clock, others };
}

/** Moves may run down the columns, or along the rows if they are numbered. */
export function findTable(sheet: Sheet): MoveTable | undefined {
  const table = tableIn(sheet) ?? tableIn(turned(sheet));
  return table?.sheet.isTurned && !table.blocks[0].numbers ? undefined : table;
}

/** Running text has no blocks, but its first column may name games, or number the moves as M1, M2, M3. */
export function headless(sheet: Sheet): MoveTable {
  const [first, second] = fieldsOf(sheet);
  const isCount = first?.cells.length > 2 && first.cells.every((cell, at) => cell === `M${at + 1}`);
  const isDoubtful = second && !first.isPinned && (isCount || first.kind === 'games');
  return { sheet, body: bodyOf(sheet), blocks: [], others: isDoubtful ? [first] : [] };
}
