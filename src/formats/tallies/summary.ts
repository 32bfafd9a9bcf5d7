// What was counted in a long input, short enough for a link: `1to6_12,9,11,8,10,10_order,3.5,4`.
import { evenOdds, PATTERNS, type Evidence, type Pattern } from '#engine/random/evidence.ts';
import { endsOf, type Claim } from './scale.ts';

export interface Summary extends Evidence {
  /** Which results it was counted as. */
  readonly scale: string;
}

/** The same for two claims that count results alike, whatever their chances. */
export function scaleName(claim: Claim): string {
  if (claim.kind === 'die' || claim.kind === 'range') return endsOf(claim).join('to');
  if (claim.kind === 'fractions' && claim.grid)
    return `fractions-${claim.grid.decimals}${claim.grid.isRounded ? 'r' : ''}`;
  if (claim.kind !== 'chances') return claim.kind;
  const letters = [...claim.names.join().toLowerCase()];
  return `named${letters.reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 999_983, 0)}`;
}

/** The claim as the results completed it, if they were counted against it. Equal outcomes lose their names. */
export function claimBehind({ scale, counts }: Summary, claim: Claim): Claim | undefined {
  const [, decimals, rounding] = /^fractions-([1-6])(r?)$/.exec(scale) ?? [];
  if (claim.kind === 'fractions' && decimals)
    return { ...claim, grid: { decimals: Number(decimals), isRounded: rounding === 'r' } };
  if (scale !== scaleName(claim)) return undefined;
  return claim.kind === 'equal'
    ? { kind: 'chances', names: counts.map((_, cell) => `#${cell + 1}`), odds: evenOdds(counts.length) }
    : claim;
}

function readPattern(text: string): Pattern | undefined {
  const [, written, statistic, degrees] =
    /^([a-z-]+),(\d{1,12}(?:\.\d{1,4})?),([1-9]\d{0,3})$/.exec(text) ?? [];
  const name = PATTERNS.find((known) => known === written);
  return name && { name, statistic: Number(statistic), degrees: Number(degrees) };
}

export function formatSummary({ scale, counts, patterns }: Summary): string {
  const tests = patterns.map(({ name, statistic, degrees }) => [name, Number(statistic.toFixed(4)), degrees]);
  return scale && [scale, counts, ...tests].join('_');
}

export function parseSummary(text: string): Summary | undefined {
  const [scale, counts = '', ...tests] = text.split('_', 2 + PATTERNS.length + 1);
  const patterns = tests.flatMap((test) => readPattern(test) ?? []);
  const isWhole = /^[\w-]{1,40}$/.test(scale) && /^\d{1,11}(,\d{1,11}){1,99}$/.test(counts);
  if (!isWhole || patterns.length < tests.length || tests.length > PATTERNS.length) return;
  return { scale, counts: counts.split(',').map(Number), patterns };
}
