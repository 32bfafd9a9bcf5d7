// Elimination for large systems whose equations each mention few of the unknowns.
import { dot, flip, zeros, type Bit, type Vector } from './vector.ts';

/** The unknowns marked in `terms` add up to `total`. */
export interface Equation {
  readonly terms: Vector;
  readonly total: Bit;
}

export interface SparseSolution {
  /** How many of the equations said something new. */
  readonly rank: number;
  readonly additions: number;
  /** With every free unknown set to 0. There is none if the equations add up to 0 = 1. */
  readonly solution?: Vector;
}

/** An equation that said something new, with the places of its few words that are not 0. */
interface Kept extends Equation {
  readonly places: Uint32Array;
}

function placesIn({ words }: Vector, last: number): Uint32Array {
  const places = [];
  for (let index = 0; index <= last >>> 5; index++) if (words[index] !== 0) places.push(index);
  return Uint32Array.from(places);
}

/** The last unknown that an equation mentions, looking back from `from`, or −1 if there is none. */
function lastTerm({ words }: Vector, from: number): number {
  let index = from >>> 5;
  while (index >= 0 && words[index] === 0) index--;
  return index < 0 ? -1 : 32 * index + 31 - Math.clz32(words[index]);
}

/**
 * Takes the equations one at a time, and uses up their vectors. Where Gauss–Jordan clears a whole column, this
 * cancels only an equation's last unknown, until no earlier equation ends on it. So sparse rows seldom meet.
 */
export function solveSparse(
  unknowns: number,
  equations: Iterable<Equation>,
  onRank?: (rank: number) => void,
): SparseSolution {
  const endingOn = new Array<Kept | undefined>(unknowns).fill(undefined);
  let [rank, additions] = [0, 0];

  for (const equation of equations) {
    const { terms } = equation;
    let { total } = equation;
    let last = lastTerm(terms, unknowns - 1);
    for (let earlier; last >= 0 && (earlier = endingOn[last]); last = lastTerm(terms, last)) {
      // Both end on the same unknown, and 1 + 1 = 0.
      const [target, source] = [terms.words, earlier.terms.words];
      const { places } = earlier;
      for (let at = 0; at < places.length; at++) target[places[at]] ^= source[places[at]];
      total = (total ^ earlier.total) as Bit;
      additions++;
    }
    if (last >= 0) {
      endingOn[last] = { terms, total, places: placesIn(terms, last) };
      onRank?.(rank + 1);
      rank++;
    } else if (total === 1) return { rank, additions };
  }

  // From the first unknown on, each equation holds just one that is not yet known.
  const solution = zeros(unknowns);
  endingOn.forEach((equation, unknown) => {
    if (equation && dot(equation.terms, solution) !== equation.total) flip(solution, unknown);
  });
  return { rank, additions, solution };
}
