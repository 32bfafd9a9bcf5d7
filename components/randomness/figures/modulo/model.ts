import { integerBelow } from '#engine/random/integers.ts';
import { biasedBelow, fold, waysByRemainder } from '#engine/random/modulo.ts';
import { msvc, RAND_VALUES } from '#engine/random/msvc.ts';
import { grouped, listOf, tally } from '#engine/random/tally.ts';
import { defineFigure } from '#figure/model.ts';
import { integer, seed } from '#figure/numbers.ts';
import { flag } from '#figure/param.ts';

export const SAMPLES = 100_000;
const MOST_BARS = 40;
const TO_2_15 = listOf(13, (index) => 8 << index);

export default defineFigure({
  params: {
    range: integer({ initial: RAND_VALUES, min: 8, max: RAND_VALUES, stops: TO_2_15 }),
    n: integer({
      initial: 10_000,
      min: 2,
      max: RAND_VALUES,
      stops: [
        2,
        3,
        4,
        5,
        6,
        7,
        8,
        10,
        12,
        20,
        52,
        100,
        1000,
        3000,
        ...listOf(14, (index) => 4000 + 2000 * index),
        RAND_VALUES,
      ],
    }),
    reject: flag(false),
    seed: seed(),
  },
  presets: {
    toy: { range: 16, n: 6, reject: false },
    real: { range: RAND_VALUES, n: 10_000, reject: false },
    die: { range: RAND_VALUES, n: 6, reject: false },
    fixed: { range: RAND_VALUES, n: 10_000, reject: true },
  },
  misfit: ({ range, n }) => (n > range ? 'n' : undefined),
  compute({ range, n, reject, seed }) {
    const rand = msvc(seed);
    const source = range === RAND_VALUES ? rand : { range, next: () => integerBelow(rand, range) };
    const counts = tally(n, SAMPLES, () => (reject ? integerBelow(source, n) : biasedBelow(source, n)));
    const exact = listOf(n, (result) => (reject ? 1 / n : waysByRemainder(range, n, result) / range));
    const size = Math.ceil(n / MOST_BARS);
    const exactOfBar = grouped(exact, size);
    // Heights are against a fair share, so that a narrower last bar is not also lower.
    const bars = grouped(counts, size).map((count, bar) => {
      const [first, end] = [bar * size, Math.min(n, (bar + 1) * size)];
      const fair = (end - first) / n;
      return {
        from: first - 0.5,
        to: end - 0.5,
        observed: count / SAMPLES / fair,
        exact: exactOfBar[bar] / fair,
      };
    });
    const folded = fold(range, n);
    return { ...folded, bars, advantage: 1 / folded.laps, wasted: folded.leftOver / range };
  },
});
