import { rollDie } from '#engine/random/dice.ts';
import { CRITICAL_VALUE, scoreDie } from '#engine/random/die-test.ts';
import { listOf, sum, tally } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { list } from '#figure/param.ts';
import { remembered } from '../../shared/remembered.ts';

export const FAIR_DICE = 1000;
export const TOP_SCORE = 24;
export const COUNT = integer({ initial: 10, min: 0, max: 60 });
/** The critical value holds only if each face is expected at least five times. */
const FEWEST_ROLLS = 30;

/** The fair dice take their rolls from one sequence, whatever the reader's counts. */
const fairFaces = remembered((length: number) => {
  const generator = xoshiro128(1);
  return listOf(length, () => rollDie(generator) - 1);
});

function fairScores(rolls: number): number[] {
  // With some to spare, so that one more roll seldom starts the sequence again.
  const faces = fairFaces(FAIR_DICE * 2 ** Math.ceil(Math.log2(rolls)));
  let next = 0;
  const roll = (): number => faces[next++];
  return listOf(FAIR_DICE, () => scoreDie(tally(6, rolls, roll)).score);
}

export default defineFigure({
  params: { counts: list(COUNT, { initial: [8, 12, 9, 11, 6, 14], minLength: 6, maxLength: 6 }) },
  presets: { loaded: { counts: [5, 8, 7, 9, 9, 22] }, level: { counts: [10, 10, 10, 10, 10, 10] } },
  misfit: ({ counts }) => (sum(counts) === 0 ? 'counts' : undefined),
  compute({ counts }) {
    const rolls = sum(counts);
    const die = scoreDie(counts);
    const fair = fairScores(rolls);
    let next = 0;
    return {
      ...die,
      rolls,
      fairDiceByScore: tally(TOP_SCORE, FAIR_DICE, () => Math.floor(fair[next++])),
      asHigh: fair.filter((score) => score >= die.score - 1e-9).length,
      criticalValue: CRITICAL_VALUE,
      verdict: rolls < FEWEST_ROLLS ? 'few' : die.score > CRITICAL_VALUE ? 'fails' : 'passes',
    } as const;
  },
});
