// The moves of a table whose columns are known.
import { fail, ok } from '#engine/result.ts';
import { turnAfter } from '#engine/gomoku/rules.ts';
import { having, textOf, upright, type Sheet } from '../table/sheet.ts';
import { colourOf, compare, DATED, holds, POINT } from './columns.ts';
import { namedMove } from './listed-moves.ts';
import { inOrder, type Item } from './numbering.ts';
import { excerpt, skipped, type Reading, type WrittenMove } from './record.ts';
import type { Block, MoveTable } from './table.ts';

const stray = (text: string): WrittenMove => ({ column: NaN, rank: NaN, text: excerpt(text) });

/** Places in the body. Dates are sorted, and any other clock has the newest move first. */
function inTime({ body, clock }: MoveTable): number[] {
  const places = [...body.keys()];
  if (!clock) return places;
  if (!holds(clock, DATED)) return places.reverse();
  const byDate = (a: number, b: number): number => compare(clock.cells[a], clock.cells[b]);
  return (byDate(0, body.length - 1) > 0 ? places.reverse() : places).sort(byDate);
}

function itemsOf(table: MoveTable, { moves, numbers, colours }: Block): Item[] {
  const places = inTime(table);
  // One block may be shorter than the next.
  const end = places.findLastIndex((at) => moves.some(({ cells }) => cells[at])) + 1;
  // Two players take turns, so an empty cell is not passed over. Only the first may be, where the right one starts.
  const lead = Number(!numbers && !moves[0].cells[places[0]]);
  return places.slice(0, end).flatMap((at): Item[] => {
    const played = moves.flatMap(({ kind, cells }, place) => {
      const turn = moves.length % 2 ? undefined : turnAfter(lead + place);
      const colour = colourOf(kind) ?? colourOf(colours?.cells[at]) ?? turn;
      const cell = cells[at];
      const isMove = POINT.test(cell) && !cell.includes('*');
      return cell ? { ...(isMove ? namedMove(cell) : stray(cell)), colour } : [];
    });
    const number = parseFloat(numbers?.cells[at] ?? '');
    if (!Number.isNaN(number)) return [number, ...played];
    const row = table.sheet.cells[table.body[at]].filter(Boolean).join(' ');
    return played.length > 0 ? played : [stray(row.replace(POINT, '$& ?'))];
  });
}

/** Moves above the headings, which would be lost with the title. */
function lostIn(sheet: Sheet): string | undefined {
  const isOpen = (cell: string, at: number): boolean => /[a-z]\d/i.test(cell) && !sheet.columns[at].isPinned;
  return having(sheet.rows, 'skip')
    .filter((row) => !sheet.rows[row].isPinned && sheet.cells[row].some(isOpen))
    .map((row) => textOf(sheet, row))
    .find((text) => /^(?:\W*(?:\d+\W+)?[a-z]\d\d?)+\W*$/i.test(text.slice(0, 40)));
}

/** `around` is the text outside the table's rows. */
export function readTable(table: MoveTable, around: string): Reading {
  const lost = lostIn(upright(table.sheet));
  if (lost) return fail({ code: 'damaged', text: excerpt(lost) });
  const items = table.blocks.flatMap((block) => itemsOf(table, block));
  const [colour, ...later] = items.flatMap((item) => (typeof item === 'number' ? [] : [item?.colour]));
  if (colour && later.length > 0 && later.every((other) => other === colour))
    return fail({ code: 'one-side', colour });
  const moves = inOrder(items);
  return moves.ok ? ok({ moves: moves.value, notes: skipped(around.split('\n')) }) : moves;
}
