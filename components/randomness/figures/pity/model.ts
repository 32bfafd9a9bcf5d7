import { binomialOdds } from '#engine/random/binomial.ts';
import { drawWait, pity, summariseWaits, waitOdds } from '#engine/random/drops.ts';
import { tally } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer, percentage, seed } from '#figure/numbers.ts';
import { barsOf } from '../../shared/bars.ts';

export const PLAYERS = 5000;
const PULLS = { min: 1, max: 200 };

export default defineFigure({
  params: {
    base: percentage({ initial: 0.006, min: 0, max: 0.2, step: 0.001 }),
    soft: integer({ initial: 74, ...PULLS }),
    ramp: percentage({ initial: 0.06, min: 0, max: 0.2, step: 0.005 }),
    hard: integer({ initial: 90, ...PULLS }),
    seed: seed(),
  },
  presets: {
    both: { base: 0.006, soft: 74, ramp: 0.06, hard: 90 },
    hardOnly: { base: 0.006, soft: 74, ramp: 0, hard: 90 },
    late: { base: 0.02, soft: 74, ramp: 0, hard: 200 },
    fifty: { base: 0.02, soft: 74, ramp: 0, hard: 50 },
    small: { base: 0.1, soft: 74, ramp: 0, hard: 5 },
  },
  compute({ base, soft, ramp, hard, seed }) {
    const policy = pity({ base, softFrom: soft, step: ramp, hardAt: hard });
    const generator = xoshiro128(seed);
    const counts = tally(hard, PLAYERS, () => drawWait(generator, policy) - 1);
    const waits = summariseWaits(policy);
    return {
      waits,
      rate: 1 / waits.mean,
      softHelps: ramp > 0 && soft < hard,
      bars: barsOf(counts, PLAYERS, waitOdds(policy), 1),
      emptyHanded: binomialOdds(hard, base, 0)[0],
    };
  },
});
