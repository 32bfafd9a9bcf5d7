// The two ways in which a loot table is written: as lists, or in columns.
import { fail, ok, type Result } from '#engine/result.ts';
import { heading, SERIAL, TOTAL, type Vocabulary } from '../table/vocabulary.ts';
import { columnsOf, countsUp, having, type Column, type Sheet } from '../table/sheet.ts';
import { readChance } from '../tallies/claim.ts';

/** An item as it is written. A weight keeps its text, since 5% and 5 mean different things. */
export interface Listed {
  readonly name: string;
  readonly weight?: string;
  readonly tier?: string;
  readonly tierWeight?: string;
  readonly got?: string;
}

export type LootProblem =
  | {
      readonly code:
        | 'not-a-weight'
        | 'no-weight'
        | 'same-item'
        | 'two-tier-weights'
        | 'may-be-tier'
        | 'unclear-column'
        | 'not-a-count';
      readonly entry: string;
    }
  | { readonly code: 'over-all' | 'weights-or-chances'; readonly total: number }
  | { readonly code: 'mixed' | 'how-many-items' | 'tier-or-item' | 'two-readings' };

type Read = Result<Listed[], LootProblem>;

export const HEADINGS = {
  index: heading(`${SERIAL}|id`),
  item: /^(?:items?|name|loot|drop|prize|物品|道具|名称|奖品)$/i,
  tier: /tier|rarity|group|category|稀有度|档|品质|等级/i,
  weight: /weight|tickets|权重/i,
  chance: /chance|probability|rate|odds|%|‰|\b1 ?(?:in\b|\/)|概率|掉率|几率/i,
  got: /^(?:got|count|observed|seen|drops|dropped|times|次数|实际|获得)/i,
  /** Says how much drops or what it is worth, or adds up the rows so far. */
  aside: /^(?:qty|quantity|amount|min|max|price|level|数量|价格)$|cumulative|running total|累计/i,
};

export const isWeight = (cell: string): boolean => /^[-\d.]/.test(cell) && readChance(cell).ok;
const ENTRY = /^(.*?)[ :=]+([-\d.]\S*)$/;

export const LOOT: Vocabulary = {
  isData: (cell) => isWeight(cell) || /^[-\d.][\d.,/]*%?$/.test(cell),
  isHeading: (cell) => Object.values(HEADINGS).some((name) => name.test(cell)),
  isTitle: ({ text }) => /^(?:kills|tries|runs|pulls|pity|保底|抽数)[ :]+[\d,]+$/i.test(text),
};

/** "Sword 70, Shield 25", or "Rare 5%: Gem, Crown", where a name and its weight before a colon start a tier. */
export function asLists({ source, rows, columns }: Sheet, hasMarks: boolean): Read {
  const lines = having(rows, 'data').map((row) => source[row]);
  // "Rare: 5" above lines with no colon, and again further down.
  const heads = lines.flatMap(({ mark, cells }, at) => (/^\D+:$/.test(mark) && cells.length === 1 ? at : []));
  if (heads[0] === 0 && heads.length > 1 && heads.every((at) => lines[at + 1]?.mark === ''))
    return fail({ code: 'may-be-tier', entry: lines[0].mark.replace(/ ?:$/, '') });
  const items: Listed[] = [];
  let tier: Pick<Listed, 'tier' | 'tierWeight'> = {};
  for (const { mark, cells: all } of lines) {
    const cells = all.filter((cell, index) => cell && columns[index + Number(hasMarks)].role !== 'skip');
    const label = mark.replace(/ ?:$/, '');
    const [, name, weight] = ENTRY.exec(label) ?? [];
    const startsTier = name !== undefined && isWeight(weight) && !(cells.length === 1 && isWeight(cells[0]));
    if (startsTier) tier = { tier: name, tierWeight: weight };
    const words = (/\p{L}/u.test(label) && !startsTier ? [label, ...cells] : cells).flatMap(
      (cell, index, row) => {
        const [, before, number] = (isWeight(row[index + 1] ?? '') ? undefined : ENTRY.exec(cell)) ?? [];
        return before && isWeight(number) ? [before, number] : cell;
      },
    );
    const isNameless = words.every(LOOT.isData);
    for (let index = 0; index < words.length; index++) {
      if (LOOT.isData(words[index]) && !isNameless)
        return fail({ code: 'unclear-column', entry: words[index] });
      const itemName = isNameless ? `#${items.length + 1}` : words[index];
      const itemWeight = isNameless
        ? words[index]
        : LOOT.isData(words[index + 1] ?? '')
          ? words[++index]
          : undefined;
      if (!itemWeight && !tier.tier) return fail({ code: 'no-weight', entry: itemName });
      if (!TOTAL.test(itemName)) items.push({ name: itemName, weight: itemWeight, ...tier });
    }
  }
  return ok(items);
}

/** A spreadsheet's merged cells leave all but the first row of a tier empty. */
function carried(cells: readonly string[], restarts?: readonly string[]): string[] {
  let last = '';
  return cells.map(
    (cell, row) => (last = cell || (restarts && restarts[row] !== restarts[row - 1] ? '' : last)),
  );
}

/** What a heading makes of the bare number under it. The first that matches holds. */
const UNITS: readonly [heading: RegExp, written: string][] = [
  [/\b1 ?(?:in\b|\/)/i, '1/$&'],
  [/‰|千分|per 1,?000\b/i, '$&/1000'],
  [/万分|per 10,?000\b/i, '$&/10000'],
  [/%/, '$&%'],
];

/** Under "Chance (%)" 5 is 5%, under "1 in" it is 1/5, and under "Weight" 0.5 is a weight. */
function weightsIn({ heading }: Column, cells: readonly string[]): string[] {
  const total = cells.reduce((all, cell) => all + Number(cell), 0);
  const isChance = HEADINGS.chance.test(heading);
  const plain =
    isChance && total > 1.02
      ? '$&%'
      : HEADINGS.weight.test(heading)
        ? '$& weight'
        : isChance
          ? '$& chance'
          : '$&';
  const written = UNITS.find(([unit]) => unit.test(heading))?.[1] ?? plain;
  return cells.map((cell) => cell.replace(/^[\d.,]+$/, written));
}

/** Whole numbers under "Gold", or 1, 2, 3 before the names, which may be the faces of a die. */
function mayBeNoWeights({ heading, cells, index, isPinned }: Column, item: Column): boolean {
  if (isPinned || !cells.every((cell) => /^\d+$/.test(cell))) return false;
  if (heading) return ![HEADINGS.weight, HEADINGS.chance].some((known) => known.test(heading));
  return index < item.index && cells.length > 2 && countsUp(cells);
}

/** A column of items, and any of: their weights, their tiers, the tiers' weights, and how many dropped. */
export function asColumns(sheet: Sheet): Read {
  const all = columnsOf(sheet, 'data', 'label');
  const isNumbers = ({ cells }: Column): boolean => cells.some(LOOT.isData);
  const [names, numbers] = [
    all.filter((column) => !isNumbers(column)),
    all.filter((column) => isNumbers(column) && column.role !== 'label'),
  ];
  const isDistinct = ({ cells }: Column): boolean =>
    new Set(cells).size === cells.length && cells.every(Boolean);
  const item =
    names.find(({ heading }) => HEADINGS.item.test(heading)) ??
    names.find((column) => isDistinct(column) && !HEADINGS.tier.test(column.heading)) ??
    names[0];
  const tier = names.find(
    (column) =>
      column !== item && (HEADINGS.tier.test(column.heading) || (!column.heading && !isDistinct(column))),
  );
  const got = numbers.find(({ heading }) => HEADINGS.got.test(heading));
  const weights = numbers.filter((column) => column !== got);
  if (!item || weights.length === 0) return fail({ code: 'no-weight', entry: item?.cells[0] ?? '' });
  const stray = names.find((column) => column !== item && column !== tier && !column.heading);

  const tiers = tier ? carried(tier.cells) : [];
  const isByTier = ({ cells }: Column): boolean =>
    tier !== undefined && cells.every((cell, row) => !cell || cell === cells[tiers.indexOf(tiers[row])]);
  const candidates = weights.filter(isByTier);
  const isStated = ({ heading, cells }: Column): boolean => HEADINGS.tier.test(heading) || cells.includes('');
  let ofTiers =
    weights.find(({ heading }) => tier && HEADINGS.tier.test(heading)) ??
    candidates.find(isStated) ??
    (weights.length === 2 && candidates.length === 1 ? candidates[0] : undefined);
  // The same number beside every item of a tier may be the tier's, or each item's.
  if (
    !ofTiers &&
    weights.length === 1 &&
    candidates.length === 1 &&
    new Set(tiers).size < tiers.length &&
    !/item|物品/i.test(weights[0].heading)
  ) {
    const total = weights[0].cells.reduce((all, cell) => all + parseFloat(cell), 0);
    if (total < 99 || !weightsIn(weights[0], weights[0].cells)[0].endsWith('%'))
      return fail({ code: 'tier-or-item' });
    if (total > 101) ofTiers = weights[0];
  }
  const [own, extra = stray] = weights.filter((column) => column !== ofTiers);
  if (extra)
    return fail({ code: 'unclear-column', entry: extra.heading || (extra.cells.find(Boolean) ?? '') });
  if (own && mayBeNoWeights(own, item))
    return fail({ code: 'unclear-column', entry: own.heading || own.cells.slice(0, 3).join(', ') });
  const [ownCells, tierCells] = [
    own && weightsIn(own, own.cells),
    ofTiers &&
      weightsIn(
        ofTiers,
        carried(ofTiers.cells, tiers).map((cell, row) =>
          HEADINGS.chance.test(ofTiers.heading) && tiers[row] === tiers[row - 1] && !ofTiers.cells[row]
            ? ''
            : cell,
        ),
      ),
  ];
  return ok(
    item.cells.map((name, row) => ({
      name: name.replace(/ ?:$/, ''),
      weight: ownCells?.[row] || undefined,
      ...(ofTiers && { tier: tiers[row], tierWeight: tierCells?.[row] }),
      got: got?.cells[row],
    })),
  );
}
