import { byDividing, byRemainder, mantissaValues, reachableValues } from '#engine/random/floats.ts';
import { RAND_VALUES } from '#engine/random/msvc.ts';
import { defineFigure } from '#figure/model.ts';
import { integer, logarithmic } from '#figure/numbers.ts';
import { choice } from '#figure/param.ts';
import { remembered } from '../../shared/remembered.ts';

/** The window's ends are whole ten-millionths, so that a tooth on one is not lost to rounding. */
const PARTS = 1e7;
/** The first value that the remainder does not favour. */
const STEP = (RAND_VALUES % 10_000) * (PARTS / 10_000);
/** More teeth than this run together on a phone. */
const MOST_TEETH = 90;
const LEAST_POWER = 500;

type Zoom = 'end' | 'step';

export interface Tooth {
  readonly value: number;
  /** How many of the generator's outputs give it. */
  readonly ways: number;
  /** From 0 to 1 across the window, and from 0 to 1 in height. */
  readonly at: number;
  readonly height: number;
  readonly flawed: boolean;
}

export interface Teeth {
  readonly values: number;
  readonly teeth: readonly Tooth[];
  /** They are too close to draw. */
  readonly isCrowded: boolean;
  readonly flaw?: 'one' | 'uneven';
}

function comb(waysByValue: ReadonlyMap<number, number>, from: number, to: number): Teeth {
  const values = waysByValue.size;
  const isCrowded = values > MOST_TEETH;
  const [fewest, most] = [Math.min(...waysByValue.values()), Math.max(...waysByValue.values())];
  const teeth = [...waysByValue].map(([value, ways]) => ({
    value,
    ways,
    at: (value - from) / (to - from),
    height: ways / most,
    flawed: value === 1 || ways > fewest,
  }));
  const flaw = waysByValue.has(1) ? 'one' : fewest < most ? 'uneven' : undefined;
  return { values, teeth, isCrowded, flaw: isCrowded ? undefined : flaw };
}

function windowOf(zoom: Zoom, power: number): [from: number, to: number] {
  const half = Math.round(PARTS / power / 2);
  const middle = zoom === 'end' ? PARTS - half : STEP;
  return [(middle - half) / PARTS, (middle + half) / PARTS];
}

/** Each window lies within the widest, so every draw is tried once for all of them. */
const widest = remembered((zoom: Zoom) =>
  [byDividing, byRemainder].map((method) =>
    reachableValues(method, RAND_VALUES, ...windowOf(zoom, LEAST_POWER)),
  ),
);

export default defineFigure({
  params: {
    zoom: choice(['end', 'step']),
    power: integer({ initial: 1000, ...logarithmic(LEAST_POWER, 1_000_000) }),
  },
  presets: {
    end: { zoom: 'end', power: 1000 },
    step: { zoom: 'step', power: 1000 },
    close: { zoom: 'end', power: 500_000 },
  },
  compute({ zoom, power }) {
    const [from, to] = windowOf(zoom, power);
    const [divide, remainder] = widest(zoom).map((ways) =>
      comb(new Map([...ways].filter(([value]) => value >= from && value <= to)), from, to),
    );
    return {
      from,
      to,
      combs: {
        divide,
        remainder,
        mantissa: comb(new Map(mantissaValues(from, to).map((value) => [value, 1])), from, to),
      },
    };
  },
});
