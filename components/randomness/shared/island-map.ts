// The island that a name grows, for all the figures that show it.
import { terrain } from '#engine/random/scenes/terrain.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { words } from '#figure/param.ts';
import { remembered } from './remembered.ts';

export const [WIDTH, HEIGHT] = [224, 128];

export const NAME = words({ initial: 'island', maxLength: 40 });

/** Several figures ask for the same map in turn. */
const grown = remembered((seed: bigint, layers: number) => terrain(xoshiro128(seed), WIDTH, HEIGHT, layers));

export const mapOf = (seed: bigint, layers = 5): readonly number[] => grown(seed, layers);
