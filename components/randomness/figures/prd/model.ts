import {
  drawWait,
  independent,
  prd,
  prdConstant,
  summariseWaits,
  waitOdds,
  waitQuantile,
  type DropPolicy,
  type WaitSummary,
} from '#engine/random/drops.ts';
import type { RandomGenerator } from '#engine/random/generator.ts';
import { listOf, tally } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { percentage, seed } from '#figure/numbers.ts';
import { barsOf, tallest, type Bar } from '../../shared/bars.ts';

const ATTACKS = 20;
export const HITS = 5000;

export interface Fight {
  /** The chance of each attack in a short fight, and whether it was critical. */
  readonly attacks: readonly { chance: number; critical: boolean }[];
  readonly bars: readonly Bar[];
  readonly waits: WaitSummary;
}

export function attacksOf(generator: RandomGenerator, policy: DropPolicy): Fight['attacks'] {
  const attacks = [];
  while (attacks.length < ATTACKS) {
    const wait = drawWait(generator, policy);
    attacks.push(...listOf(wait, (index) => ({ chance: policy(index + 1), critical: index + 1 === wait })));
  }
  return attacks.slice(0, ATTACKS);
}

function fight(policy: DropPolicy, seed: number, longestShown: number): Fight {
  const generator = xoshiro128(seed);
  const attacks = attacksOf(generator, policy);
  const counts = tally(longestShown, HITS, () => drawWait(generator, policy) - 1);
  return {
    attacks,
    bars: barsOf(counts, HITS, waitOdds(policy), 1),
    waits: summariseWaits(policy, { neverFalls: true }),
  };
}

export default defineFigure({
  params: { rate: percentage({ initial: 0.25, min: 0.05, max: 0.95, step: 0.01 }), seed: seed() },
  compute({ rate, seed }) {
    const c = prdConstant(rate);
    const longestShown = Math.max(5, waitQuantile(waitOdds(independent(rate)), 0.99));
    const [plain, bent] = [independent(rate), prd(c)].map((policy) => fight(policy, seed, longestShown));
    return {
      c,
      plain,
      bent,
      top: tallest([...plain.bars, ...bent.bars]),
    };
  },
});
