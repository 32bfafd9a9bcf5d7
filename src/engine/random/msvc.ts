import type { RandomGenerator } from './generator.ts';

export const RAND_BITS = 15;

/** How many values Microsoft's `rand()` has: 0 to 32,767. */
export const RAND_VALUES = 2 ** RAND_BITS;

/** `rand()` of Microsoft's C library after `srand(seed)`: bits 16 to 30 of an LCG with m = 2³². */
export function msvc(seed: number | bigint): RandomGenerator {
  // In a plain variable, each state over 2³⁰ would be a new object.
  const state = Int32Array.of(Number(BigInt.asIntN(32, BigInt(seed))));
  return {
    range: RAND_VALUES,
    next() {
      state[0] = Math.imul(214013, state[0]) + 2531011;
      return (state[0] >>> 16) & (RAND_VALUES - 1);
    },
  };
}
