import { fail, ok } from '#engine/result.ts';
import type { Reading, WrittenMove } from './record.ts';

/** A move, or the number of those after it. A turn on which no stone was played, as in a swap, is `null`. */
export type Item = WrittenMove | number | null;

interface Numbered {
  readonly number: number;
  readonly turns: (WrittenMove | null)[];
}

const movesOf = (groups: readonly Numbered[]): WrittenMove[] =>
  groups.flatMap(({ turns }) => turns.filter((turn) => turn !== null));

/**
 * Numbers decide the order, since a sheet may have been sorted, and none may be missing. They count turns or pairs
 * of turns, from 0 or from 1, but in one way throughout.
 */
export function inOrder(items: readonly Item[]): Reading<WrittenMove[]> {
  const groups: Numbered[] = typeof items[0] === 'number' ? [] : [{ number: 1, turns: [] }];
  for (const item of items) {
    if (typeof item === 'number') groups.push({ number: item, turns: [] });
    else groups[groups.length - 1].turns.push(item);
  }
  // Two moves under the same number have no order but the one that they were written in.
  const isSortable = new Set(groups.map(({ number }) => number)).size === groups.length;
  const sorted = isSortable ? groups.toSorted((a, b) => a.number - b.number) : groups;
  const ordered = sorted.slice(0, sorted.findLastIndex(({ turns }) => turns.length > 0) + 1);
  const first = ordered[0]?.number === 0 ? 0 : 1;

  const faults = [1, 2].map((turnsPerNumber) => {
    let turns = 0;
    return ordered.findIndex((group) => {
      const expected = first + Math.floor(turns / turnsPerNumber);
      turns += group.turns.length;
      return group.number !== expected || (turnsPerNumber === 2 && group.turns.length > 2);
    });
  });
  // Two pairs numbered 1 and 3 are too few to show that the numbers count turns, and that no pair is missing.
  const isDoubtful = ordered.length === 2 && ordered.every(({ turns }) => turns.length === 2);
  if (faults[1] < 0 || (faults[0] < 0 && !isDoubtful)) return ok(movesOf(ordered));
  const fault = Math.max(...faults);
  return fail({
    code: 'misnumbered',
    move: movesOf(ordered.slice(0, fault)).length + 1,
    number: ordered[fault].number,
  });
}
