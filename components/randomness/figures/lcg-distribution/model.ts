import { countPlanes } from '#engine/random/lcg-anatomy.ts';
import { stateHistogram, successivePairs } from '#engine/random/lcg-distribution.ts';
import { lcgStates } from '#engine/random/lcg.ts';
import { REAL_LCGS } from '#engine/random/real-lcgs.ts';
import { spectralTest } from '#engine/random/spectral.ts';
import { defineFigure } from '#figure/model.ts';
import { integer, logarithmic } from '#figure/numbers.ts';
import { MOST_SHEETS } from '../../shared/sheets.ts';
import { lcgParams } from '../../shared/lcg-params.ts';
import { myClock, ownConstants } from '../../shared/my-clock.ts';
import { remembered } from '../../shared/remembered.ts';

const BINS = 20;
const TOY = { a: 21n, c: 7n, m: 1000n };

/** `lcg-bars` asks for the same. */
const distributionOf = remembered((a: bigint, c: bigint, m: bigint, seed: bigint, count: number) => {
  const states = lcgStates({ a, c, m }, seed, count + 1);
  const draws = states.slice(1);
  const bins = stateHistogram(draws, m, BINS).map((bin) => ({
    from: Number(bin.first) / Number(m),
    to: Number(bin.last + 1n) / Number(m),
    count: bin.count,
    fair: bin.fairShare * count,
  }));
  const distinct = new Set(draws).size;
  const lines = countPlanes(draws, spectralTest({ a: a % m, m }, 2).normal);
  // A line with hardly any dots on it cannot be seen.
  const isStriped = lines <= Math.min(MOST_SHEETS, distinct / 2);
  return { bins, pairs: successivePairs(states, m), distinct, lines: isStriped ? lines : undefined };
});

export default defineFigure({
  params: {
    ...lcgParams({ ...TOY, seed: 1n }),
    count: integer({ initial: 1000, ...logarithmic(10, 20_000) }),
    ...myClock,
  },
  inherited: ownConstants,
  presets: {
    toy: { ...TOY, count: 1000 },
    counter: { ...TOY, a: 1n, count: 1000 },
    short: { ...TOY, a: 15n },
    minstd: REAL_LCGS.minstd,
    mmix: REAL_LCGS.mmix,
  },
  compute: ({ a, c, m, seed, count }) => distributionOf(a, c, m, seed, count),
});
