import { EDGE_DROP, hills, seedFromText, sunk } from '#engine/random/scenes/terrain.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { passive, sharedWith } from '#figure/param.ts';
import { HEIGHT, NAME, WIDTH } from '../../shared/island-map.ts';
import { remembered } from '../../shared/remembered.ts';

export { SEA_LEVEL } from '#engine/random/scenes/terrain-slices.ts';

/** In the units of the posts. */
export const FULL_DROP = 100 * EDGE_DROP;

// Dragging a slider should not grow the hills again.
const hillsOf = remembered((seed: string) => hills(xoshiro128(seedFromText(seed)), WIDTH, HEIGHT, 5));

export default defineFigure({
  params: {
    ...sharedWith('world', { seed: NAME }),
    drop: integer({ initial: 0, min: 0, max: FULL_DROP }),
    turn: passive(integer({ initial: 25, min: -180, max: 180, step: 1 })),
  },
  presets: { island: { drop: FULL_DROP } },
  compute: ({ seed, drop }) => sunk(hillsOf(seed), WIDTH, drop / 100),
});
