// The ways in which players write an item and its weight, respelt as "Sword 70%" and "Rare 5%: Gem, Crown".
import { withDecimalPoints } from '../table/tidy.ts';

/** A name and a weight at the margin, above lines that are set in. */
const TIER = /^[^\s-].*[\d%](?=\n(?: +|[-*•] )\S)/gm;

export function respell(tidied: string): string {
  const text = withDecimalPoints(tidied)
    .replace(/ %/g, '%')
    .replace(/(?<=\d) (?:in|out of) (\d+(?:,\d{3})*)/gi, (_, tries) => `/${tries.replaceAll(',', '')}`)
    .replace(/"([^"\n]+)" ?:/g, '$1:')
    .replace(/ ?\(([\d.]+%|\d+\/\d+)\)/g, ' $1')
    .replace(/(?<=\S) [-=] (?=[\d.])/g, ' ')
    .replace(/(?<=\p{Script=Han})(?=\d[\d.%/]*(?:,(?!\d)|$))(?<!^.*\t.*)/gmu, ' ')
    .replace(/(?<=^|, ?)([\d.]+%) +(\p{L}[\p{L} ]*)(?=,|$)/gmu, '$2 $1');
  // A single such line is rather a stray space.
  return (text.match(TIER)?.length ?? 0) > 1 ? text.replace(TIER, '$&:') : text;
}
