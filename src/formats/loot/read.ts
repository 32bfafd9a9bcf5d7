// A loot table: items with weights or chances, perhaps in tiers. docs/randomness.md lists what it accepts.
import { MAX_CELLS } from '#engine/random/evidence.ts';
import { sum } from '#engine/random/tally.ts';
import { shares } from '#engine/random/weighted.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import { cut } from '../table/cut.ts';
import { frame, plainSheet } from '../table/frame.ts';
import { joinWords } from '../table/spaces.ts';
import { TITLE } from '../table/vocabulary.ts';
import { previewOf, settle, type Examined } from '../table/settle.ts';
import { assign, columnsOf, give, having, headed, turned, type Pins, type Sheet } from '../table/sheet.ts';
import { tidy } from '../table/tidy.ts';
import { wrongTotal, type WrongTotal } from '../table/totals.ts';
import { countIn } from '../tallies/cells.ts';
import { LEAST_CHANCE, readChance } from '../tallies/claim.ts';
import { asColumns, asLists, HEADINGS, LOOT, type Listed, type LootProblem } from './layouts.ts';
import { respell } from './lines.ts';

export interface Item {
  readonly name: string;
  readonly tier?: string;
  /** On one try. */
  readonly chance: number;
  /** How many dropped, if the table says. */
  readonly got?: number;
}

export interface LootTable {
  readonly items: readonly Item[];
  /** The chance that a try gives none of them. */
  readonly nothing: number;
}

/** Chances that miss 100% by less were rounded. */
const ROUNDING = { under: 0.0011, over: 0.0201 };

function valueOf(weight: string): number {
  const read = readChance(weight.replace(/ (?:weight|chance)$/, ''));
  return read.ok ? read.value : NaN;
}

/** Weights share out all of the chance. Chances may leave some over. */
function chancesOf(weights: readonly string[]): Result<number[], LootProblem> {
  const values = weights.map(valueOf);
  const bad = values.findIndex((value) => !(value > 0));
  if (bad !== -1) return fail({ code: 'not-a-weight', entry: weights[bad].replace(/ \w+$/, '') });
  const total = sum(values);
  const chances = weights.filter((weight) => /[%/]| chance$/.test(weight)).length;
  if (chances > 0 && weights.some((weight, index) => values[index] >= 1 && !/[%/]| chance$/.test(weight)))
    return fail({ code: 'mixed' });
  const isWhole =
    total > 1 - ROUNDING.under || (total >= 0.98 && new Set(values).size === 1 && values.length > 2);
  if (chances === 0 && !isWhole && !weights[0].endsWith('weight'))
    return fail({ code: 'weights-or-chances', total });
  if (chances > 0 && total > 1 + ROUNDING.over) return fail({ code: 'over-all', total });
  return ok(chances === 0 || isWhole ? shares(values) : values);
}

function tableOf(listed: readonly Listed[]): Result<LootTable, LootProblem> {
  if (listed.length === 0 || listed.length >= MAX_CELLS) return fail({ code: 'how-many-items' });
  const keys = listed.map(({ name }) => name.toLowerCase().replace(/[ _]/g, ''));
  const twice = listed.find((_, index) => keys.indexOf(keys[index]) !== index || keys[index] === '');
  if (twice)
    return fail(
      twice.name
        ? { code: 'same-item', entry: twice.name }
        : { code: 'unclear-column', entry: twice.weight ?? '' },
    );

  const tiers = [...new Set(listed.map(({ tier }) => tier))].map((tier) =>
    listed.filter((item) => item.tier === tier),
  );
  const hasTiers = listed.some(({ tier }) => tier !== undefined);
  const split = tiers.find((items) =>
    items.some(({ tierWeight }) => tierWeight && tierWeight !== items[0].tierWeight),
  );
  if (split) return fail({ code: 'two-tier-weights', entry: split[0].tier ?? '' });
  const weightless = hasTiers ? tiers.find(([{ tierWeight }]) => !tierWeight)?.[0] : undefined;
  if (weightless) return fail({ code: 'no-weight', entry: weightless.tier ?? weightless.name });
  const ofTiers = chancesOf(tiers.map(([{ tierWeight = '1' }]) => tierWeight));
  if (!ofTiers.ok) return ofTiers;

  const items: Item[] = [];
  for (const [index, members] of tiers.entries()) {
    const isEven = hasTiers && members.every(({ weight }) => !weight);
    const missing = members.find(({ weight }) => !weight && !isEven);
    if (missing) return fail({ code: 'no-weight', entry: missing.name });
    const within = chancesOf(members.map(({ weight = '1' }) => weight));
    if (!within.ok) return within;
    for (const [place, { name, tier, got }] of members.entries()) {
      const chance = ofTiers.value[index] * within.value[place];
      if (chance < LEAST_CHANCE) return fail({ code: 'not-a-weight', entry: name });
      if (got !== undefined && Number.isNaN(countIn(got))) return fail({ code: 'not-a-count', entry: got });
      items.push({ name, tier, chance, got: got === undefined ? undefined : countIn(got) });
    }
  }
  const nothing = 1 - sum(items.map(({ chance }) => chance));
  return ok({ items, nothing: nothing < LEAST_CHANCE / 2 ? 0 : nothing });
}

/** An item whose weight is missing or spoilt looks like a title or a footer, and must not be lost as one. */
function withSlips(sheet: Sheet): Sheet {
  const { source, rows } = sheet;
  const headings = having(rows, 'label').findLast((row) => !source[row].cells.some(LOOT.isData)) ?? -1;
  const last = having(rows, 'data').at(-1) ?? 0;
  const isSlip = (row: number): boolean => {
    const { text, isAfterGap } = source[row];
    const isShort = text.split(/[\s,;]+/).length < 5 && !/[.!。]$/.test(text);
    const hasWeight = /[\s,;:(=][~<>≈]?\d\S*$|^[\d.]+%? \D*$/.test(text) && !TITLE.test(text);
    if (LOOT.isTitle?.(source[row])) return false;
    return (
      isShort &&
      row > headings &&
      (hasWeight ? row < last || !isAfterGap : rows[row - 1]?.role === 'data' && !isAfterGap)
    );
  };
  return assign(sheet, 'rows', having(rows, 'skip', 'label').filter(isSlip), 'data');
}

export function readLoot(written: string, pins?: Pins): Examined<LootTable, LootProblem | WrongTotal> {
  const table = cut(respell(tidy(written)));
  if (!table.ok) return { result: fail({ code: 'how-many-items' }) };
  const rows = joinWords(table.value.rows, LOOT).map((row) =>
    // With no number on the line, its words are one name.
    row.isSpaced && !row.cells.some(LOOT.isData) && !row.cells.every((cell) => LOOT.isHeading?.(cell))
      ? { ...row, cells: [row.cells.join(' ')] }
      : row,
  );
  const all = withSlips(frame({ rows }, LOOT, pins));
  const [label, skip] = [HEADINGS.index, HEADINGS.aside].map((name) => headed(columnsOf(all), name));
  const found = give(all, { label, skip });
  // "Crate" passes for a heading, so where no names run down the side, one plain name along the top is enough.
  const least = columnsOf(found, 'label').length > 0 ? 2 : 1;
  const isSideways = having(found.rows, 'label').some(
    (row) =>
      found.cells[row].filter(
        (cell, column) => cell && found.columns[column].role === 'data' && !LOOT.isHeading?.(cell),
      ).length >= least,
  );
  const framed = isSideways && having(found.rows, 'data').length <= 2 ? turned(found) : found;
  const isListed = rows.some(
    ({ mark, cells }) => /\d\S*:$/.test(mark) || cells.filter((cell) => /\S [\d.]\S*$/.test(cell)).length > 1,
  );
  // In lists, a line with no number is an item of a tier, and no title.
  const lists = isListed ? plainSheet(rows, pins) : found;
  const tried = [
    ...(isListed || having(found.rows, 'label').length === 0
      ? [{ sheet: lists, listed: asLists(lists, lists.hasMarks) }]
      : []),
    ...(isListed && having(found.rows, 'label').length === 0
      ? []
      : [{ sheet: framed, listed: asColumns(framed) }]),
  ].map(({ sheet, listed }) => ({ sheet, result: listed.ok ? tableOf(listed.value) : listed }));
  // Of two refusals, the one from columns names the cause better, unless the doubt is about tiers.
  const [{ result: first }] = tried;
  const isOfTiers = isListed || (!first.ok && first.problem.code === 'may-be-tier');
  const { taken } = settle(isOfTiers ? tried : tried.reverse(), ({ items }: LootTable) =>
    items.map(({ chance }) => chance).join(),
  );
  if (!taken) return { result: fail({ code: 'two-readings' }), preview: previewOf(framed) };
  const { sheet, result } = taken;
  const wrong = result.ok
    ? wrongTotal(assign(sheet, 'columns', having(sheet.columns, 'total'), 'skip'), valueOf)
    : undefined;
  return { result: wrong ? fail(wrong) : result, preview: previewOf(sheet) };
}
