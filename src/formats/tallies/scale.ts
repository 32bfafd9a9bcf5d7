// What results were expected, and how people write each of them.
import { cellsFor, evenOdds, MAX_CELLS } from '#engine/random/evidence.ts';
import { totalOdds } from '#engine/random/dice.ts';
import { oddsOnGrid, PARTS, type Grid } from '#engine/random/fractions.ts';
import { listOf } from '#engine/random/tally.ts';
import { tidy } from '../table/tidy.ts';

export type Claim =
  | { readonly kind: 'die'; readonly dice: number; readonly sides: number }
  | { readonly kind: 'coin' }
  | { readonly kind: 'equal' }
  | { readonly kind: 'drop'; readonly rate: number }
  | { readonly kind: 'chances'; readonly names: readonly string[]; readonly odds: readonly number[] }
  | { readonly kind: 'range'; readonly from: number; readonly to: number }
  | { readonly kind: 'fractions'; readonly grid?: Grid };

export interface Scale {
  /** Results are numbered from 0 to `outcomes` − 1. */
  readonly outcomes: number;
  /** The number of the result that this tidied word stands for. */
  read(word: string): number | undefined;
  write(outcome: number): string;
  readonly isNamed?: boolean;
  /** Any word is a result, and gets the next number. */
  readonly isOpen?: boolean;
  /** Where a result is the total of several dice. */
  readonly dice?: { readonly dice: number; readonly sides: number };
  /** A word for each result, if they are few. */
  readonly words?: readonly string[];
  /** Respells what is special to this scale, in tidied text. */
  respell?(text: string): string;
}

/** A plain number, perhaps with its thousands marked. NaN for anything else. */
export function numberIn(word: string): number {
  if (word.includes(','))
    return /^-?[1-9]\d{0,2}(,\d{3})+$/.test(word) ? Number(word.replaceAll(',', '')) : NaN;
  return word === '' || word.endsWith('y') ? NaN : Number(word);
}

export function wholeNumbers(from: number, to: number): Scale {
  return {
    outcomes: to - from + 1,
    words: to - from < MAX_CELLS ? listOf(to - from + 1, (index) => String(from + index)) : undefined,
    write: (outcome) => String(from + outcome),
    read(word) {
      const value = numberIn(word);
      return Number.isInteger(value) && value >= from && value <= to ? value - from : undefined;
    },
  };
}

const plain = (name: string): string =>
  tidy(name)
    .toLowerCase()
    .replace(/[ _()[\]]|\.$/g, '');

/** Each outcome has any of several names. */
function named(names: readonly (readonly string[])[]): Scale {
  const outcomeOf = new Map(names.flatMap((all, outcome) => all.map((name) => [plain(name), outcome])));
  // A name with spaces must stay one word. The longest goes first, so that "very rare gem" is not "very rare".
  const spaced = names
    .flat()
    .filter((name) => name.includes(' '))
    .sort((a, b) => b.length - a.length);
  const pattern = new RegExp(spaced.map((name) => name.replace(/[^\p{L}\d ]/gu, '.')).join('|'), 'giu');
  return {
    outcomes: names.length,
    isNamed: !outcomeOf.has('2'),
    words: names.map(([name]) => plain(name)),
    read: (word) =>
      outcomeOf.get(/^[\d ]+$/.test(word) ? word : plain(word)) ?? outcomeOf.get(String(numberIn(word))),
    write: (outcome) => names[outcome][0],
    respell: (text) =>
      spaced.length > 0 ? text.replace(pattern, (name) => name.replaceAll(' ', '_')) : text,
  };
}

function anyNames(): Scale {
  const [names, outcomeOf] = [[] as string[], new Map<string, number>()];
  return {
    outcomes: MAX_CELLS,
    isNamed: true,
    isOpen: true,
    write: (outcome) => names[outcome],
    read(word) {
      if (!/^[^:]*[\p{L}\p{So}\d][^:]*$/u.test(word) || /\d \d|\d%$|^#?n\/a$/i.test(word)) return undefined;
      if (!outcomeOf.has(plain(word))) outcomeOf.set(plain(word), names.push(word) - 1);
      return outcomeOf.get(plain(word));
    },
  };
}

const SIDES = ['h|head|heads|1|正|正面|正面朝上', 't|tail|tails|0|反|反面|反面朝上'].map((names) =>
  names.split('|'),
);
const DROPS = [
  '1|y|yes|true|hit|hits|drop|drops|win|wins|中|出|是|掉落|出货',
  '0|n|no|false|miss|misses|no drop|loss|losses|不中|没中|没出|否|未掉落',
].map((names) => names.split('|'));

/** "3 in 200" is three drops and 197 misses. */
function respellScores(text: string): string {
  const whole = String.raw`(\d{1,3}(?:,\d{3}){1,3}|\d{1,12})`;
  const score = new RegExp(
    String.raw`(?:^(?:i )?got |(?<=^ *|^[a-z ]{1,40}(?:[ :,\t]|\d+:) ?))${whole} *(?:[a-z]+ +)?(?:in|of|out of|/) *${whole}(?: *[a-z]+)? *$`,
    'gim',
  );
  return text
    .replace(/^抽了?(\d+)[次抽][, ]*出了?(\d+)[个次]?\.?$/gm, '$2/$1')
    .replace(/^([\d,]+) (?:kills|tries|pulls|runs),? (?:and )?(\d+) drops?\.?$/gim, '$2/$1')
    .replace(score, (written, drops: string, tries: string) => {
      const misses = numberIn(tries) - numberIn(drops);
      return misses < 0 ? written : `1:${numberIn(drops)} 0:${misses}`;
    });
}

/** The least and the greatest result. */
export const endsOf = (claim: Claim & { kind: 'die' | 'range' }): [number, number] =>
  claim.kind === 'die' ? [claim.dice, claim.dice * claim.sides] : [claim.from, claim.to];

export function scaleOf(claim: Claim): Scale {
  switch (claim.kind) {
    case 'die':
      return { ...wholeNumbers(...endsOf(claim)), dice: claim.dice > 1 ? claim : undefined };
    case 'equal':
      return anyNames();
    case 'range':
      return wholeNumbers(claim.from, claim.to);
    case 'coin':
      return named(SIDES);
    case 'chances':
      return named(claim.names.map((name) => [name]));
    case 'drop': {
      const scale = named(DROPS);
      return { ...scale, respell: (text) => respellScores(scale.respell?.(text) ?? text) };
    }
    case 'fractions':
      return {
        outcomes: PARTS + 1,
        write: (outcome) => String(outcome / PARTS),
        read(word) {
          const value = numberIn(word.replace(/^0,/, '0.'));
          return value >= 0 && value <= 1 ? Math.floor(value * PARTS + 1e-6) : undefined;
        },
      };
  }
}

/** The chance of each cell that results are counted in. */
export function oddsOf(claim: Claim): readonly number[] {
  if (claim.kind === 'chances') return claim.odds;
  if (claim.kind === 'fractions') return oddsOnGrid(claim.grid);
  if (claim.kind === 'drop') return [claim.rate, 1 - claim.rate];
  if (claim.kind === 'die' && claim.dice > 1) return totalOdds(claim.dice, claim.sides);
  return evenOdds(scaleOf(claim).outcomes);
}

/** The first and last whole number in each cell. */
export function spansOf(from: number, to: number): [first: number, last: number][] {
  const [outcomes, cells] = [to - from + 1, cellsFor(to - from + 1)];
  const firstOf = (cell: number): number => from + Math.ceil((cell * outcomes) / cells);
  return listOf(cells, (cell) => [firstOf(cell), Math.min(to, firstOf(cell + 1) - 1)]);
}
