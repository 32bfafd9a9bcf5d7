import { terrain } from '#engine/random/scenes/terrain.ts';
import { listOf } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';

export const [WIDTH, HEIGHT, SHOWN] = [112, 64, 6];

// The next number along shows five of the same islands.
let grown = new Map<number, number[]>();

export default defineFigure({
  params: { first: integer({ initial: 1, min: 0, max: 999_999 }) },
  compute({ first }) {
    const seeds = listOf(SHOWN, (next) => first + next);
    grown = new Map(
      seeds.map((seed) => [seed, grown.get(seed) ?? terrain(xoshiro128(seed), WIDTH, HEIGHT, 5)]),
    );
    return [...grown.values()];
  },
});
