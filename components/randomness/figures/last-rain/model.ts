import { polar, type Point } from '#engine/random/disc.ts';
import { drawStar, placeStar, type Spiral } from '#engine/random/scenes/galaxy.ts';
import { listOf } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { passive, sharedWith } from '#figure/param.ts';
import { GEMS, ISLAND, placeUnder, spot } from '../../shared/maze/rain-level.ts';
import galaxy from '../galaxy/model.ts';

const { power, pull } = galaxy.params;
const sky = sharedWith('galaxy', galaxy.params);
/** How many gems the ghost has seen fall, in other games. */
const WATCHED = 3000;
/** The score is kept over so many rains, of which the first is shown. */
export const RAINS = 20;

function rainOf(seed: number, gems: number, spiral: Spiral): Point[] {
  const generator = xoshiro128(seed);
  return listOf(gems, () => polar(...placeStar(drawStar(generator), spiral)));
}

function countsOf(gems: readonly Point[]): number[] {
  const counts = ISLAND.exits.map(() => 0);
  for (const place of gems.map(placeUnder)) if (ISLAND.exits[place].length > 0) counts[place]++;
  return counts;
}

const richest = (counts: readonly number[]): number => counts.indexOf(Math.max(...counts));

function faultOf({ power, pull }: Spiral): 'middle' | 'edge' | 'arms' | undefined {
  if (power !== 0.5) return power > 0.5 ? 'middle' : 'edge';
  return pull > 1 ? 'arms' : undefined;
}

export default defineFigure({
  params: {
    power,
    pull,
    arms: sky.arms,
    twist: sky.twist,
    skyPower: passive({ ...sky.power, ownersName: 'power' }),
    skyPull: passive({ ...sky.pull, ownersName: 'pull' }),
    round: integer({ initial: 4, min: 1, max: 9999 }),
    spot,
  },
  // The rain starts as the reader's galaxy, and mending it leaves the galaxy alone.
  inherited: ({ skyPower, skyPull }) => ({ power: skyPower, pull: skyPull }),
  compute({ round, ...spiral }) {
    const gems = rainOf(round, RAINS * GEMS, spiral);
    return {
      gems: gems.slice(0, GEMS),
      totals: countsOf(gems),
      ghost: richest(countsOf(rainOf(0, WATCHED, spiral))),
      fault: faultOf(spiral),
    };
  },
});
