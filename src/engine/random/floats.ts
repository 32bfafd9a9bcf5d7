// Ways from random whole numbers to a fraction between 0 and 1.
import type { RandomGenerator } from './generator.ts';
import { integerBelow } from './integers.ts';
import { listOf } from './tally.ts';

export const MANTISSA_BITS = 23;

/** Flawed: the largest draw gives exactly 1. */
export function byDividing(generator: RandomGenerator): number {
  return generator.next() / (generator.range - 1);
}

/** Flawed: only 10,000 values, and the small ones are favoured. */
export function byRemainder(generator: RandomGenerator): number {
  return (generator.next() % 10_000) / 10_000;
}

/** Under the sign and exponent of 1.0, any mantissa makes a 32-bit float from 1 up to 2. Take 1 away. */
export function fromMantissa(mantissa: number): number {
  const bits = Uint32Array.of(0x3f800000 | mantissa);
  return new Float32Array(bits.buffer)[0] - 1;
}

/** Where the fraction can still land, once only the first `known` bits of this mantissa are known. */
export function mantissaSpan(mantissa: number, known: number): { least: number; below: number } {
  const unknown = MANTISSA_BITS - known;
  const least = fromMantissa((mantissa >> unknown) << unknown);
  return { least, below: least + 2 ** -known };
}

/** Every fraction from `from` to `to` that a mantissa makes. */
export function mantissaValues(from: number, to: number): number[] {
  const values = 2 ** MANTISSA_BITS;
  const [first, last] = [Math.ceil(from * values), Math.min(values - 1, Math.floor(to * values))];
  return listOf(last - first + 1, (index) => (first + index) / values);
}

export function byMantissa(generator: RandomGenerator): number {
  return fromMantissa(integerBelow(generator, 2 ** MANTISSA_BITS));
}

/** All 53 bits of a double from two 32-bit draws, as Python's `random()` makes it. */
export function fullDouble(generator: RandomGenerator): number {
  return ((generator.next() >>> 5) * 2 ** 26 + (generator.next() >>> 6)) / 2 ** 53;
}

/** Every value from `from` to `to` that a one-draw method can give, with the number of draws that give it. */
export function reachableValues(
  method: (generator: RandomGenerator) => number,
  range: number,
  from: number,
  to = 1,
): Map<number, number> {
  const ways = new Map<number, number>();
  let draw = 0;
  const everyDraw = { range, next: () => draw++ };
  while (draw < range) {
    const value = method(everyDraw);
    if (value >= from && value <= to) ways.set(value, (ways.get(value) ?? 0) + 1);
  }
  return ways;
}
