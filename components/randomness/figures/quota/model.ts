import { dayOdds, runDay } from '#engine/random/quota.ts';
import { listOf, tally } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { real, seed } from '#figure/numbers.ts';
import { barsOf, type Bar } from '../../shared/bars.ts';
import { remembered } from '../../shared/remembered.ts';

export const DAYS = 30;
export const TARGET = 3;
/** One chest a minute. */
const CHESTS = 24 * 60;
const MOST_SHOWN = 9;

export interface Month {
  /** The hours at which the prize dropped, and at which the counter stopped it, if it did. */
  readonly days: readonly { hours: readonly number[]; closed?: number }[];
  readonly bars: readonly Bar[];
  readonly onTarget: number;
}

/** Two figures show the same two months, and the boost changes only one of them. */
const month = remembered((seed: number, boost: number, limit: number): Month => {
  const server = { chestsPerDay: CHESTS, dropChance: (boost * TARGET) / CHESTS, limit };
  const generator = xoshiro128(seed);
  const days = listOf(DAYS, () => {
    const hours = runDay(generator, server).map((chest) => chest / 60);
    return { hours, closed: hours[limit - 1] };
  });
  let day = 0;
  const counts = tally(MOST_SHOWN + 1, DAYS, () => Math.min(MOST_SHOWN, days[day++].hours.length));
  return { days, bars: barsOf(counts, DAYS, dayOdds(server, MOST_SHOWN), 0), onTarget: counts[TARGET] };
}, 2);

export default defineFigure({
  params: { boost: real({ initial: 2.5, min: 1, max: 10, step: 0.5 }), seed: seed() },
  compute: ({ boost, seed }) => ({ chance: month(seed, 1, Infinity), counter: month(seed, boost, TARGET) }),
});
