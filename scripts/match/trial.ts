import type { Master } from '#engine/gomoku/master/master.ts';
import { evenOpenings } from './openings.ts';
import { selfPlayMatch } from './self-play-match.ts';
import { describeTally, shareOf } from './tally.ts';

/** Plays new weights against those that they learnt from, and prints the score. True if they are worth saving. */
export function winsTrial(fitted: Master, teacher: Master, openings: number, nodes: number): boolean {
  const tally = selfPlayMatch(fitted, teacher, evenOpenings(openings), nodes);
  const isBetter = shareOf(tally).share > 0.5;
  console.log(`Against the old weights, the new ones scored ${describeTally(tally)}.`);
  if (!isBetter) console.log('Nothing was written.');
  return isBetter;
}
