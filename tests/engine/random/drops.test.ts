import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { designDrop, POLICY_NAMES } from '#engine/random/drop-design.ts';
import {
  drawWait,
  independent,
  pity,
  playTries,
  prd,
  prdConstant,
  summariseWaits,
  trueRate,
  waitOdds,
} from '#engine/random/drops.ts';
import { independentPicks, longestAbsence, repeatsIn, shuffledBags } from '#engine/random/playlist.ts';
import { dayOdds } from '#engine/random/quota.ts';
import { chanceOfNoStreakOver, longestStreak, streaksIn } from '#engine/random/streaks.ts';
import { listOf, sum } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';

describe('PRD', () => {
  // Rate and C from Liquipedia's Dota 2 table; worst wait, likeliest wait and deviation in 40-digit arithmetic.
  test.each([
    [0.05, 0.003801658303553139, 264, 16, 10.29981590755854],
    [0.1, 0.014745844781072676, 68, 8, 5.062749157918529],
    [0.15, 0.032220914373087675, 32, 6, 3.3106455246246766],
    [0.2, 0.05570404294978185, 18, 4, 2.42982235371464],
    [0.25, 0.08474409185231699, 12, 3, 1.897492806312333],
    [0.3, 0.11894919272540398, 9, 3, 1.5393860294023094],
    [0.35, 0.15798309812574707, 7, 3, 1.2809411122497891],
    [0.4, 0.20154741360775402, 5, 2, 1.0844478644229971],
    [0.45, 0.24930699844016319, 5, 2, 0.9285817297827721],
    [0.5, 0.30210302534874195, 4, 2, 0.8099168486875483],
    [0.55, 0.3603978509331687, 3, 2, 0.7112803025590447],
    [0.6, 0.4226497308103742, 3, 2, 0.6331311216298754],
    [0.65, 0.4811254783372292, 3, 2, 0.5363718333923836],
    [0.7, 0.5714285714285714, 2, 1, 0.4948716593053935],
    [0.75, 0.6666666666666666, 2, 1, 0.4714045207910317],
    [0.8, 0.75, 2, 1, 0.4330127018922193],
    [0.85, 0.8235294117647058, 2, 1, 0.3812200410828153],
    [0.9, 0.8888888888888888, 2, 1, 0.31426968052735443],
    [0.95, 0.9473684210526315, 2, 1, 0.22329687826943606],
  ])('at %s', (rate, c, worst, mostLikely, deviation) => {
    expect(prdConstant(rate)).toBeCloseTo(c, 13);
    const waits = summariseWaits(prd(prdConstant(rate)));
    expect(waits).toMatchObject({ worst, mostLikely });
    expect(waits.deviation).toBeCloseTo(deviation, 10);
  });

  test('taking the rate itself for C nearly doubles it', () => {
    expect(trueRate(prd(0.25))).toBeCloseTo(0.4507042253521127, 14);
  });

  test('a certain hit needs C = 1', () => {
    expect(prdConstant(1)).toBe(1);
  });
});

describe('pity', () => {
  // Mean, deviation, mode, median and the chance of reaching the guarantee, from exact fractions.
  test.each([
    [
      { base: 0.006, softFrom: 74, step: 0.06, hardAt: 90 },
      62.29733203963097,
      24.312263532809077,
      77,
      76,
      7.227269166031293e-8,
    ],
    [
      { base: 0.006, softFrom: 1, step: 0.0, hardAt: 90 },
      69.69980377608013,
      29.17996152934943,
      90,
      90,
      0.5853130556775847,
    ],
    [
      { base: 0.051, softFrom: 1, step: 0.0, hardAt: 10 },
      7.990897736975691,
      3.030558747090365,
      10,
      10,
      0.6243037043353422,
    ],
    [{ base: 0.1, softFrom: 1, step: 0.0, hardAt: 5 }, 4.0951, 1.4099843935306517, 5, 5, 0.6561],
  ])('%o', (rule, mean, deviation, mostLikely, median, reachesHard) => {
    const waits = summariseWaits(pity(rule));
    expect(waits).toMatchObject({ mostLikely, median, worst: rule.hardAt });
    expect(waits.mean).toBeCloseTo(mean, 10);
    expect(waits.deviation).toBeCloseTo(deviation, 10);
    expect(waitOdds(pity(rule))[rule.hardAt - 1] / reachesHard).toBeCloseTo(1, 10);
  });

  test('independent rolls have no worst case', () => {
    const waits = summariseWaits(independent(0.25));
    expect(waits).toMatchObject({ worst: Infinity, unlucky: Math.ceil(Math.log(0.01) / Math.log(0.75)) });
    expect(waits.deviation).toBeCloseTo(Math.sqrt(12), 10);
  });
});

describe('designing a drop', () => {
  test('every design delivers its rate, or names a least rate above it', async () => {
    const brief = fc.record({
      policy: fc.constantFrom(...POLICY_NAMES),
      rate: fc.integer({ min: 1, max: 1000 }).map((n) => n / 1000),
      softFrom: fc.integer({ min: 1, max: 20 }),
      hardAt: fc.integer({ min: 20, max: 200 }),
    });
    await fc.assert(
      fc.property(brief, (wanted) => {
        const design = designDrop(wanted);
        if (!design.ok) return design.problem.leastRate > wanted.rate;
        const mean = sum(waitOdds(design.value.policy).map((p, index) => p * (index + 1)));
        return Math.abs(1 / mean - wanted.rate) < 1e-10;
      }),
      { seed: 1 },
    );
  });

  test('a guarantee alone may be exactly enough', () => {
    expect(designDrop({ policy: 'hard-pity', rate: 0.1, softFrom: 1, hardAt: 10 }).value.base).toBe(0);
  });

  test('impossible briefs name their cause', () => {
    expect(designDrop({ policy: 'hard-pity', rate: 0.01, softFrom: 1, hardAt: 50 }).problem).toEqual({
      code: 'pity-too-generous',
      leastRate: 0.02,
    });
    expect(designDrop({ policy: 'soft-pity', rate: 0.5, softFrom: 9, hardAt: 8 }).problem.code).toBe(
      'soft-after-hard',
    );
  });
});

test('a day of many chests is close to Poisson with mean 3', () => {
  const odds = dayOdds({ chestsPerDay: 1e6, dropChance: 3e-6, limit: Infinity }, 10);
  expect(odds[0]).toBeCloseTo(0.049787068367863944, 5);
  expect(odds[3]).toBeCloseTo(0.22404180765538775, 5);
  expect(odds[10]).toBeCloseTo(0.0011024881301153755, 5);
});

describe('streaks', () => {
  test('are cut where the flips change', () => {
    expect(streaksIn([...'HHTHHH'])).toEqual([
      { start: 0, length: 2 },
      { start: 2, length: 1 },
      { start: 3, length: 3 },
    ]);
    expect(longestStreak([])).toBe(0);
  });

  test.each([1, 2, 5, 12])('odds agree with every string of %i flips', (flips) => {
    const strings = listOf(2 ** flips, (n) => n.toString(2).padStart(flips, '0'));
    for (let limit = 0; limit <= flips; limit++) {
      const tooLong = new RegExp(`0{${limit + 1}}|1{${limit + 1}}`);
      expect(chanceOfNoStreakOver(limit, flips)).toBe(
        strings.filter((s) => !tooLong.test(s)).length / 2 ** flips,
      );
    }
  });
});

describe('playlists', () => {
  test('a bag of ten repeats only at a seam, one time in ten, and leaves a song out for at most 18 plays', () => {
    const played = shuffledBags(xoshiro128(1), 10, 50_000);
    expect(repeatsIn(played).filter((play) => play % 10 !== 0)).toEqual([]);
    expect(repeatsIn(played).length / 5000).toBeCloseTo(0.1, 1.5);
    expect(longestAbsence(played, 10).length).toBe(18);
  });

  test('a mended seam never repeats', () => {
    expect(repeatsIn(shuffledBags(xoshiro128(1), 3, 3000, true))).toEqual([]);
  });

  test('independent picks repeat one time in ten anywhere', () => {
    expect(repeatsIn(independentPicks(xoshiro128(1), 10, 50_000)).length / 50_000).toBeCloseTo(0.1, 2);
  });

  test('a song never played is absent throughout', () => {
    expect(longestAbsence([0, 1, 0], 3)).toEqual({ song: 2, start: 0, length: 3 });
  });
});

test('playing try by try gives the same waits as drawing them one by one', () => {
  const [policy, generator, waits] = [prd(0.1), xoshiro128(1), []];
  playTries(xoshiro128(1), policy, 1000, (wait) => waits.push(wait));
  expect(waits.length).toBeGreaterThan(200);
  expect(waits).toEqual(waits.map(() => drawWait(generator, policy)));
});
