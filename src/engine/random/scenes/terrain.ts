import type { RandomGenerator } from '../generator.ts';
import { listOf } from '../tally.ts';
import { signedUniform } from '../uniform.ts';

/** The number of each character. Letter width and outer spaces are ignored. */
const codesOf = (text: string): number[] =>
  Array.from(text.normalize('NFKC').trim(), (character) => character.codePointAt(0) ?? 0);

/** Turns words into a seed by the FNV-1a hash of their characters. */
export const seedFromText = (text: string): bigint =>
  codesOf(text).reduce(
    (hash, code) => BigInt.asUintN(64, (hash ^ BigInt(code)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );

export interface Noise {
  /** Row by row, each from −1 to 1. */
  readonly corners: readonly (readonly number[])[];
  at(x: number, y: number): number;
}

/** Each layer of noise is twice as fine as the last, and this much as tall. */
export const SHRINK = 0.55;
export const FIRST_CELLS = 5;
/** How far above the sea the hills are, on average. */
export const MIDDLE_HEIGHT = 0.42;

export const blend = (from: number, to: number, t: number): number =>
  from + (to - from) * t * t * (3 - 2 * t);

/** Random heights at the corners of a grid over the unit square, with smooth slopes between them. */
function valueNoise(generator: RandomGenerator, cells: number): Noise {
  const corners = listOf(cells + 1, () => listOf(cells + 1, () => signedUniform(generator)));
  function at(x: number, y: number): number {
    const column = Math.min(cells - 1, Math.floor(x * cells));
    const row = Math.floor(y * cells);
    const across = x * cells - column;
    const north = blend(corners[row][column], corners[row][column + 1], across);
    const south = blend(corners[row + 1][column], corners[row + 1][column + 1], across);
    return blend(north, south, y * cells - row);
  }
  return { corners, at };
}

export const noisesOf = (generator: RandomGenerator, layers: number): Noise[] =>
  listOf(layers, (layer) => valueNoise(generator, FIRST_CELLS << layer));

/** The layers added up, row by row. */
export function hills(generator: RandomGenerator, width: number, height: number, layers: number): number[] {
  const noises = noisesOf(generator, layers);
  const side = Math.max(width, height);
  return listOf(width * height, (index) => {
    const x = (index % width) / side;
    const y = Math.floor(index / width) / side;
    let sum = 0;
    for (let layer = layers - 1; layer >= 0; layer--) sum = noises[layer].at(x, y) + SHRINK * sum;
    return 0.5 * sum + MIDDLE_HEIGHT;
  });
}

/** How far an island's hills sink at the middle of each edge. */
export const EDGE_DROP = 0.75;

/** Each square sinks by the square of its distance from the middle, and by `drop` at the middle of an edge. */
export function sunk(heights: readonly number[], width: number, drop: number): number[] {
  const height = heights.length / width;
  return heights.map((hill, index) => {
    const across = (2 * (index % width)) / width - 1;
    const down = (2 * Math.floor(index / width)) / height - 1;
    return hill - drop * (across * across + down * down);
  });
}

/** Heights row by row, with the sea at 0. The hills sink towards the edges, which keeps land in the middle. */
export const terrain = (
  generator: RandomGenerator,
  width: number,
  height: number,
  layers: number,
): number[] => sunk(hills(generator, width, height, layers), width, EDGE_DROP);
