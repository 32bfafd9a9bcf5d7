import { terrain } from '#engine/random/scenes/terrain.ts';
import { listOf } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { remembered } from '../../shared/remembered.ts';

export const [WIDTH, HEIGHT, SHOWN] = [112, 64, 6];

// The next number along, either way, shows five of the same islands.
const islandOf = remembered((seed: number) => terrain(xoshiro128(seed), WIDTH, HEIGHT, 5), 2 * SHOWN);

export default defineFigure({
  params: { first: integer({ initial: 1, min: 0, max: 999_999 }) },
  compute: ({ first }) => listOf(SHOWN, (next) => islandOf(first + next)),
});
