// A small board on which thousands of games take a second, whatever the weights do in between.
import { linesOf } from './lines.ts';
import type { Point } from './points.ts';
import type { Colour } from './rules.ts';
import { shapesInLine } from './shapes.ts';
import { SHAPE_NAMES } from './weights.ts';

/** Small enough that the shapes of every possible line can be remembered. */
export const SIZE = 9;

const LINES = linesOf(SIZE);
const DIGITS = { black: 1, white: 2 };

/** For each point, the lines through it and its place value in each. */
const CROSSINGS = Array.from({ length: SIZE * SIZE }, (_, point) =>
  LINES.flatMap((points, line) =>
    points.includes(point) ? [{ line, unit: 3 ** points.indexOf(point) }] : [],
  ),
);

/** The shapes that have a weight. A five has none, since it ends the game. */
export const LEARNT = SHAPE_NAMES.filter((name) => name !== 'five');

/** Weights and counts come in this order: a player's own shapes, and then the same for its rival. */
export const TERMS = (['own', 'rival'] as const).flatMap((owner) => LEARNT.map((name) => ({ owner, name })));

export type Term = (typeof TERMS)[number];

export const termOf = (owner: Term['owner'], name: Term['name']): number =>
  TERMS.findIndex((term) => term.owner === owner && term.name === name);

/** Stands after the terms, for either player's five. */
const FIVE = TERMS.length;

const known: Record<Colour, (number[] | undefined)[]> = {
  black: Array(2 * 3 ** SIZE),
  white: Array(2 * 3 ** SIZE),
};

function readLine(code: number, player: Colour): number[] {
  let text = '';
  for (let rest = code; rest > 1; rest = Math.floor(rest / 3)) text = '.xo'[rest % 3] + text;
  return shapesInLine(text).flatMap(({ colour, name }) =>
    name === 'dead' ? [] : name === 'five' ? FIVE : termOf(colour === player ? 'own' : 'rival', name),
  );
}

/** The shapes on a line, as places in `TERMS`. */
const termsIn = (code: number, player: Colour): number[] => (known[player][code] ??= readLine(code, player));

export class LineBoard {
  readonly moves: Point[] = [];
  hasFive = false;
  /** Each line is a number in base 3, with a digit for each point, after a 1 that marks its length. */
  readonly #codes = LINES.map(({ length }) => 3 ** length);
  readonly #isFree = CROSSINGS.map(() => true);

  constructor(moves: readonly Point[] = []) {
    for (const point of moves) this.place(point);
  }

  get toMove(): Colour {
    return this.moves.length % 2 === 0 ? 'black' : 'white';
  }

  get isOver(): boolean {
    return this.hasFive || this.moves.length === SIZE * SIZE;
  }

  place(point: Point): void {
    const colour = this.toMove;
    for (const { line, unit } of CROSSINGS[point]) {
      this.#codes[line] += unit * DIGITS[colour];
      this.hasFive ||= termsIn(this.#codes[line], colour).includes(FIVE);
    }
    this.#isFree[point] = false;
    this.moves.push(point);
  }

  /** How many there are of each term, as this player sees it. */
  counts(player: Colour): number[] {
    const counts = TERMS.map(() => 0);
    for (const code of this.#codes) for (const term of termsIn(code, player)) if (term < FIVE) counts[term]++;
    return counts;
  }

  /** What a stone on each point would add to its player's score: Infinity for a five, −Infinity if the point is taken. */
  gains(weights: readonly number[], player = this.toMove): number[] {
    function worth(code: number): number {
      let sum = 0;
      for (const term of termsIn(code, player)) sum += term === FIVE ? Infinity : weights[term];
      return sum;
    }
    const before = this.#codes.map(worth);
    return CROSSINGS.map((crossings, point) => {
      if (!this.#isFree[point]) return -Infinity;
      let gain = 0;
      for (const { line, unit } of crossings)
        gain += worth(this.#codes[line] + unit * DIGITS[player]) - before[line];
      return gain;
    });
  }
}
