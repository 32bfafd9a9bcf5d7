// Rules for "did it drop?" whose only memory is the number of tries since the last drop.
import { bisect } from './bisect.ts';
import type { RandomGenerator } from './generator.ts';
import { chance } from './uniform.ts';

/** The chance of success on try 1, 2, 3… since the last success. */
export type DropPolicy = (attempt: number) => number;

export interface Pity {
  readonly base: number;
  /** Soft pity: from this try on, each try adds `step` to the chance. */
  readonly softFrom: number;
  readonly step: number;
  /** Hard pity: this try cannot fail. */
  readonly hardAt: number;
}

export function pity({ base, softFrom, step, hardAt }: Pity): DropPolicy {
  return (attempt) =>
    attempt >= hardAt ? 1 : Math.min(1, base + step * Math.max(0, attempt - softFrom + 1));
}

// The other two rules are cases of pity. A loop that meets only one function runs twice as fast.

export function independent(rate: number): DropPolicy {
  return pity({ base: rate, softFrom: 1, step: 0, hardAt: Infinity });
}

/** The "pseudo-random distribution": the chance is C, then 2C, then 3C, until a success resets it. */
export function prd(c: number): DropPolicy {
  return pity({ base: 0, softFrom: 1, step: c, hardAt: Infinity });
}

/** Plays until the next success, and says how many tries that took. */
export function drawWait(generator: RandomGenerator, policy: DropPolicy): number {
  let attempt = 1;
  while (!chance(generator, policy(attempt))) attempt++;
  return attempt;
}

/** A chance too small to change any sum of doubles that it is part of. */
export const NEGLIGIBLE = 1e-18;

/** The chance that the wait is exactly 1, 2, 3… tries: fail every try before, then succeed. */
export function waitOdds(policy: DropPolicy): number[] {
  const odds: number[] = [];
  for (let attempt = 1, stillWaiting = 1; stillWaiting > NEGLIGIBLE; attempt++) {
    odds.push(stillWaiting * policy(attempt));
    stillWaiting *= 1 - policy(attempt);
  }
  return odds;
}

/** Successes for each try in the long run: one over the mean wait. */
export function trueRate(policy: DropPolicy): number {
  // The mean wait is the sum of the chances of still waiting before each try.
  let meanWait = 0;
  for (let attempt = 1, stillWaiting = 1; stillWaiting > NEGLIGIBLE; attempt++) {
    meanWait += stillWaiting;
    stillWaiting *= 1 - policy(attempt);
  }
  return 1 / meanWait;
}

/** The C that gives PRD this true rate. It lies between the rate and its square. */
export function prdConstant(rate: number): number {
  return bisect(rate * rate, rate, (c) => trueRate(prd(c)) >= rate);
}

/** A guarantee may stand on a single try, so this many are looked at one by one. */
const TRIES_SEARCHED = 100_000;

/** The first try that cannot fail, or Infinity if there is none. Past the search, the chance must not fall. */
function worstWait(policy: DropPolicy, searched: number): number {
  // Twelve digits, so that a chance of 0.1 + 0.9 or 3 × ⅓ counts as certain however it rounds.
  const isCertain = (attempt: number): boolean => policy(Math.floor(attempt)) > 1 - 1e-12;
  for (let attempt = 1; attempt <= searched; attempt++) if (isCertain(attempt)) return attempt;
  return isCertain(2 ** 50) ? Math.floor(bisect(searched, 2 ** 50, isCertain)) : Infinity;
}

export interface WaitSummary {
  readonly mean: number;
  readonly deviation: number;
  readonly mostLikely: number;
  readonly median: number;
  /** The wait that 99 players in 100 do not exceed. */
  readonly unlucky: number;
  readonly worst: number;
}

/** The least wait that covers this share of all waits. */
export function waitQuantile(odds: readonly number[], share: number): number {
  let covered = 0;
  return 1 + odds.findIndex((p) => (covered += p) >= share - 1e-12);
}

/** A rule whose chance never falls hides no guarantee far out, so none need be searched for. */
export function summariseWaits(policy: DropPolicy, { neverFalls = false } = {}): WaitSummary {
  const odds = waitOdds(policy);
  const mean = 1 / trueRate(policy);
  return {
    mean,
    deviation: Math.sqrt(odds.reduce((total, p, index) => total + p * (index + 1 - mean) ** 2, 0)),
    mostLikely: 1 + odds.reduce((best, p, index) => (p > odds[best] ? index : best), 0),
    median: waitQuantile(odds, 0.5),
    unlucky: waitQuantile(odds, 0.99),
    worst: worstWait(policy, Math.max(odds.length, neverFalls ? 0 : TRIES_SEARCHED)),
  };
}

/** Plays so many tries, and reports the wait before each success. */
export function playTries(
  generator: RandomGenerator,
  policy: DropPolicy,
  tries: number,
  onDrop: (wait: number, done: number) => void,
): void {
  for (let done = 1, attempt = 1; done <= tries; done++, attempt++) {
    if (!chance(generator, policy(attempt))) continue;
    onDrop(attempt, done);
    attempt = 0;
  }
}
