import type { Colour } from './rules.ts';
import type { ShapeName } from './weights.ts';

/** One line of the board: `x` for Black, `o` for White and `.` for an empty point. */
export type LineText = string;

export const MARKS = { black: 'x', white: 'o' } as const;

export interface Shape {
  readonly colour: Colour;
  /** A dead shape has no room left for five, and scores nothing. */
  readonly name: ShapeName | 'dead';
  /** Its stones, as places along the line. */
  readonly stones: readonly number[];
}

export const withMark = (line: LineText, place: number, mark: string): LineText =>
  line.slice(0, place) + mark + line.slice(place + 1);

// Below, a "room" is a stretch of one line with no enemy stone in it, and its owner's stones are x.

function placesOf(room: string, mark: string): number[] {
  const places = [];
  for (let place = room.indexOf(mark); place >= 0; place = room.indexOf(mark, place + 1)) places.push(place);
  return places;
}

/** The most stones that any five consecutive points hold. */
function strength(room: string): number {
  let most = 0;
  for (let place = 0, stones = 0; place < room.length; place++) {
    if (room[place] === 'x') stones++;
    if (place >= 5 && room[place - 5] === 'x') stones--;
    if (stones > most) most = stones;
  }
  return most;
}

/** The empty points where one more stone makes the shape stronger. */
function growthPoints(room: string): number[] {
  const before = strength(room);
  return placesOf(room, '.').filter((place) => strength(withMark(room, place, 'x')) > before);
}

/** A four is open if it has two ways to become five. A smaller shape is open if it can grow into an open one. */
function isOpen(room: string): boolean {
  const points = growthPoints(room);
  if (strength(room) === 4) return points.length >= 2;
  return points.some((place) => isOpen(withMark(room, place, 'x')));
}

function nameOf(room: string): Shape['name'] {
  if (room.length < 5) return 'dead';
  const stones = strength(room);
  if (stones === 5) return 'five';
  if (stones === 4) return isOpen(room) ? 'openFour' : 'blockedFour';
  if (stones === 2) return isOpen(room) ? 'openTwo' : 'blockedTwo';
  if (!isOpen(room)) return 'blockedThree';
  return room.includes('.xxx.') ? 'openThree' : 'brokenThree';
}

// A search meets the same few hundred rooms millions of times.
const names = new Map<string, Shape['name']>();

/**
 * Stones near enough to share a five form one group, and a group counts once, as the strongest shape in it.
 * The edge of the board blocks just as an enemy stone does.
 */
export function shapesInLine(line: LineText): Shape[] {
  const shapes: Shape[] = [];
  for (const [colour, pattern] of GROUPS) {
    // Unlike `matchAll`, this makes no copy of the pattern for each line.
    for (let match; (match = pattern.exec(line));) {
      const { 0: group, 1: before, 2: after, index } = match;
      const room = before + group.replaceAll('o', 'x') + after;
      if (!names.has(room)) names.set(room, nameOf(room));
      const stones = placesOf(group, MARKS[colour]).map((place) => index + place);
      shapes.push({ colour, name: names.get(room) ?? 'dead', stones });
    }
  }
  return shapes;
}

/** Two or more stones with gaps of three at most, and the empty points within reach on either side. */
const GROUPS = [
  ['black', /(?<=(\.{0,4}))x(?:\.{0,3}x)+(?=(\.{0,4}))/g],
  ['white', /(?<=(\.{0,4}))o(?:\.{0,3}o)+(?=(\.{0,4}))/g],
] as const;
