import { longestStreakOdds } from '#engine/random/flips.ts';
import { longestStreak } from '#engine/random/streaks.ts';
import { tally } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { sharedWith } from '#figure/param.ts';
import { barsOf, type Bar } from '../../shared/bars.ts';
import { remembered } from '../../shared/remembered.ts';
import streaks, { FLIPS, toss } from '../streaks/model.ts';

export const ROUNDS = 1000;
export const LONGEST_SHOWN = 14;
const ODDS = longestStreakOdds(FLIPS);

const { flips, seed, peek } = streaks.params;

/** Each flip that the reader types comes here too, and need not toss every row again. */
const barsFor = remembered((seed: number): readonly Bar[] => {
  const generator = xoshiro128(seed);
  // The seed's first row is the one that `streaks` shows.
  toss(generator);
  const counts = tally(LONGEST_SHOWN, ROUNDS, () => longestStreak(toss(generator)) - 1);
  return barsOf(counts, ROUNDS, ODDS, 1);
});

// `peek` comes along so that a link written here does not turn the coin over there.
export default defineFigure({
  params: sharedWith('streaks', { flips, seed, peek }, ['seed']),
  compute(inputs, report) {
    const { fake, fiveOrMore } = streaks.compute(inputs, report);
    return { fake, bars: barsFor(inputs.seed), fiveOrMore };
  },
});
