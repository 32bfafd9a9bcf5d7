// A column that is skipped must not matter. Where it could hold moves, give their order or tell games apart, and
// where the rows or the headings start again, the reader is asked.
import { headingRowOf, without, type Column, type Pins, type Role, type Sheet } from '../table/sheet.ts';
import { compare, DATED, holds, only, type Field } from './columns.ts';
import { excerpt, type Doubt } from './record.ts';
import type { MoveTable } from './table.ts';

const MAX_OFFERED = 6;
/** They may count the games of a match, or the pairs of moves in one. */
const ROUNDS = /^(?:round|set|event|轮次?)$/i;

export const nameOf = ({ heading, number }: Column): string => excerpt(heading || `#${number}`);

/** Pins that give a role to these columns and rows, in a table that may lie on its side. */
function pinned(sheet: Sheet, role: Role, columns: readonly Column[], rows: readonly number[] = []): Pins {
  const down = Object.fromEntries(columns.map(({ number }) => [number, role]));
  const along = Object.fromEntries(rows.map((row) => [sheet.rows[row].number, role]));
  return sheet.isTurned ? { rows: down, columns: along } : { rows: along, columns: down };
}

/** Each value stays for some rows, and never comes again. */
function isInRuns({ cells }: Field): boolean {
  const runs = cells.filter((cell, row) => cell !== cells[row - 1]);
  return !cells.includes('') && cells[0] === cells[1] && new Set(runs).size === runs.length;
}

/** Where the numbers start again. Without numbers, after a gap, a title or the headings again. */
function breaksIn({ sheet: { rows, source }, body, blocks: [block] }: MoveTable): number[] {
  const numbers = block?.numbers?.cells;
  const isBreak = (row: number, at: number): boolean =>
    numbers
      ? numbers[at] === numbers[0] && numbers[at - 1] !== numbers[0]
      : source[row].isAfterGap || rows.slice(body[at - 1] + 1, row).some(({ isPinned }) => !isPinned);
  const breaks = body.filter((row, at) => block && at > 0 && !rows[row].isPinned && isBreak(row, at));
  // A gap after every row is only double spacing.
  return body.length > 2 && breaks.length === body.length - 1 ? [] : breaks;
}

/** The columns that may tell games apart, though no heading says so. */
function partsIn({ sheet, body, blocks: [block, second], others }: MoveTable): Field[] {
  const areTwoPairs = body.length === 2 && !second && block?.moves[1]?.cells.every(Boolean);
  if (areTwoPairs && !sheet.columns.some(({ isPinned }) => isPinned))
    return others.concat(block.numbers ?? []).filter(({ heading }) => ROUNDS.test(heading));
  return block?.numbers ? [] : only(others, 'other', 'counts').filter(isInRuns);
}

/** Games one below another, told apart by a column or by breaks. Unless a heading says so, they may be one. */
function stacked(table: MoveTable): Doubt | undefined {
  const { sheet, body, others } = table;
  const varies = ({ cells }: Field): boolean => new Set(cells.filter(Boolean)).size > 1;
  const stated = only(others, 'games').filter(varies);
  const names = stated.length > 0 ? stated : partsIn(table).filter(varies);
  const breaks = names.length > 0 ? [] : breaksIn(table);
  const gameOf = new Map<number, string>();
  body.forEach((row, at) => {
    const name = breaks.includes(row) ? String(row) : names.map(({ cells }) => cells[at]).join('');
    gameOf.set(row, name || (gameOf.get(body[at - 1]) ?? ''));
  });
  const games = [...new Set(gameOf.values())].slice(0, MAX_OFFERED);
  if (games.length < 2) return undefined;
  const span = [...sheet.rows.keys()].filter((row) => row >= body[0] && sheet.rows[row].role !== 'label');
  const outside = (game: string): number[] => span.filter((row) => gameOf.get(row) !== game);
  const answers = games.map((game) => pinned(sheet, 'skip', names, outside(game)));
  const together = names.length === 0 ? 'data' : names[0].kind === 'numbers' ? 'label' : 'skip';
  if (stated.length === 0) answers.push(pinned(sheet, together, names, breaks));
  return { problem: { code: 'several-games' }, answers };
}

/**
 * Each block alone; or along the rows, if the later columns are pinned as data; or one block after another, if the
 * headings are pinned as labels. Numbers that run on need no question.
 */
function sideBySide({ sheet, blocks }: MoveTable): Doubt | undefined {
  const top = sheet.rows[headingRowOf(sheet) ?? -1];
  const starts = new Set(blocks.map(({ numbers }) => numbers?.cells[0]));
  if (starts.size === blocks.length || top?.isPinned) return undefined;
  const columns = blocks.map(({ moves, numbers, colours }) => moves.concat(numbers ?? [], colours ?? []));
  const answers = columns
    .slice(0, MAX_OFFERED)
    .map((own) => pinned(sheet, 'skip', without(columns.flat(), own)));
  const later = blocks.slice(1).flatMap(({ moves }) => moves);
  if (!/game|match|[局盘]/i.test(later[0].heading))
    answers.push(pinned(sheet, 'data', later), top ? { rows: { [top.number]: 'label' } } : {});
  return { problem: { code: 'side-by-side', text: nameOf(later[0]) }, answers };
}

/** Times of day and dates may wrap round. Plain numbers must never rise. */
function falls({ cells }: Field): boolean {
  const values = cells.filter(Boolean);
  const later = /ago$|前$/.test(values[0]) ? -1 : 1;
  const steps = values.slice(1).map((cell, at) => later * compare(cell, values[at]));
  const [down, up] = [-1, 1].map((sign) => steps.filter((step) => step === sign).length);
  return (
    values.every((cell) => /\d/.test(cell)) && down > 2 * up && (up === 0 || Number.isNaN(Number(values[0])))
  );
}

/** A further column of points may hold moves, or only better ones. */
function morePoints({ sheet, others }: MoveTable): Doubt | undefined {
  const points = only(others, 'points', 'moves');
  const answers = [pinned(sheet, 'skip', points), pinned(sheet, 'data', points)];
  return points[0] && { problem: { code: 'two-columns', text: nameOf(points[0]) }, answers };
}

/** Beside move numbers a clock runs down. A date cannot, so there the numbers may only count the rows. */
function newestFirst({ sheet, blocks, others }: MoveTable): Doubt | undefined {
  const numbers = blocks[0]?.numbers;
  const clock = only(others, 'times', 'counts', 'other').find(
    (field) => falls(field) && (!numbers || (holds(field, DATED) && !falls(numbers))),
  );
  if (!clock) return undefined;
  const answers = [pinned(sheet, 'skip', [clock]), pinned(sheet, 'label', [clock])];
  return { problem: { code: 'which-order', text: nameOf(clock) }, answers };
}

export const doubtIn = (table: MoveTable): Doubt | undefined =>
  morePoints(table) ?? stacked(table) ?? sideBySide(table) ?? newestFirst(table);
