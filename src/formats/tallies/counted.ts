// Layouts in which one column, the key, names the outcomes, and the others count them.
import { sum } from '#engine/random/tally.ts';
import type { Standing } from '../table/settle.ts';
import { give, having, headed, without, type Column } from '../table/sheet.ts';
import { areDistinct, PROPER_NAME } from '../table/vocabulary.ts';
import { countIn, HEADINGS, outcomeNamed } from './cells.ts';
import { areSorted, areSteady, isNumber, leastSteady, mayBeTitle, resultsAmong } from './columns.ts';
import type { View } from './columns.ts';
import type { Candidate } from './entries.ts';

/** The outcomes are named within so many columns of the edge. */
const MAX_KEY = 8;
/** A tally of up to so many outcomes usually lists the last. */
const FEW_OUTCOMES = 20;

/** Pupils who each made the same number of tries. */
export function haveOneSum(strips: readonly Pick<Column, 'cells'>[], least: number): boolean {
  const sums = strips.map(({ cells }) => sum(cells.map(countIn)));
  return sums.length >= least && sums.every((total) => total > 0 && total === sums[0]);
}

/** A column headed Count, and beside it those that may best name the outcomes. */
export function underCountHeading({ sheet, scale, data, labels }: View): Candidate[] {
  // F counts, but not as the sixth of A, B, C… "Number of heads" counts only one outcome.
  const counting = headed(data, HEADINGS.count).filter(
    ({ heading }) =>
      (heading.length > 1 || data.length < 5) && (scale.isOpen || outcomeNamed(heading, scale) === undefined),
  );
  const counts = counting.filter(({ heading }) => heading === counting.at(-1)?.heading);
  // Under another heading, the same counts may come again as strokes. Other counts must not be lost.
  const written = new Set(counts.map(({ cells }) => cells.map(countIn).join()));
  if (counting.some(({ cells }) => cells.some(isNumber) && !written.has(cells.map(countIn).join())))
    return [];
  const others = without([...labels, ...data], counting).sort((a, b) => a.index - b.index);
  // A form whose counts are still to be filled in has no results.
  const isBlankForm = (key: Column): boolean =>
    areSteady(key.cells) &&
    having(sheet.rows, 'label').some((row) => HEADINGS.count.test(sheet.cells[row][key.index + 1] ?? ''));
  if (counts.length === 0 && !(others.length === 1 && isBlankForm(others[0]))) return [];

  const names = ({ cells }: Column): boolean =>
    cells.every((cell) => !cell || outcomeNamed(cell, scale) !== undefined);
  const free = without(others, headed(others, HEADINGS.index, HEADINGS.doubtful));
  const [words, numbers] = [false, true].map((is) => free.filter(({ cells }) => cells.some(isNumber) === is));
  const likeliest = [
    headed(words.filter(names), HEADINGS.outcome),
    headed(others, HEADINGS.outcome),
    words.filter(names),
    numbers.filter(names),
    numbers,
    others.filter(names),
  ];
  const keys = likeliest.find(({ length }) => length > 0) ?? [];
  // "Count" under a column of results says how many they are.
  if (sheet.isTurned && keys[0]?.cells.length === 1 && others.length > 1) return [];
  const { heading = '', cells = [] } = counts.at(0) ?? {};
  const mayNumber = heading === '次数' && cells[0] === '1' && areSteady(cells);
  // In a log, "Quantity" may be the size of each drop.
  const mayBeSize = /^(?:qty|quantity|amount|数量)/i.test(heading) && cells.some((cell) => countIn(cell) > 1);
  return keys.map((key) => {
    const outcome = counts.length > 1 ? others.filter((other) => other.heading === key.heading) : [key];
    const mayBeLog = mayNumber || (mayBeSize && !areDistinct(key.cells));
    return {
      sheet: give(sheet, { skip: data, data: counts, outcome }),
      standing: mayBeLog ? 'plain' : 'stated',
    };
  });
}

/** `named` is how many different outcomes the key names. */
type Judge = (view: View, key: Column, counts: readonly Column[], named: number) => Standing | undefined;

/** "Heads 30", "Ones", "Sword: 4". */
const ofNames: Judge = ({ sheet, scale, labels }, { heading, cells, role }, counts, named) => {
  const isDistinct = areDistinct(cells);
  const mayNumber = counts.length === 1 && areSteady(counts[0].cells);
  // Under "Player, Ann, Bo" the players may run across or down, and only a reader knows names from items.
  const mayRunAcross =
    counts.every((column) => PROPER_NAME.test(column.heading) || isNumber(column.heading)) &&
    !/[\d第]/.test(cells[0]);
  const namesPeople =
    !sheet.isTurned && HEADINGS.index.test(heading) && !/name/i.test(heading) && !mayRunAcross;
  if (2 * named < new Set(cells).size || (scale.isOpen && counts.length > 1 && namesPeople)) return;
  // One name of two is misspelt, which is then the cause of the refusal.
  if (named === 1 && isDistinct && cells.length === 2) return 'fallback';
  if (named < 2 || (mayNumber && !isDistinct)) return;
  return isDistinct && (!mayNumber || (role === 'label' && labels.length === 1)) ? 'stated' : 'plain';
};

/** Punctuation and headings may say what a column of numbers is. Failing those, its order suggests it. */
const ofNumbers: Judge = (view, key, counts, named) => {
  const { sheet, scale, data, labels } = view;
  const { heading, cells } = key;
  const isWide = counts.length > 1;
  const isComplete = named === scale.outcomes;
  const isSteady = areSteady(cells, Infinity);
  // "4: 12" is twelve fours, unless the numbers run on past the outcomes, or the headings say otherwise.
  const isGainsaid = resultsAmong(counts).length > 0;
  if (!isWide && named > 0 && cells.some((cell) => cell.endsWith(':')))
    return (named < cells.length || isGainsaid) && areSteady(cells) ? 'plain' : 'stated';
  if (named < 2) return;
  if (!areDistinct(cells)) return isWide || key !== data[0] ? undefined : 'last guess';
  // "Face" over 1, 2, 3, or every face beside pupils who all rolled as often.
  if (HEADINGS.outcome.test(heading) && (isSteady || isComplete || (isWide && areSorted(cells))))
    return 'stated';
  if (isComplete && isSteady && haveOneSum(counts, 4)) return 'stated';

  const strays = counts.flatMap((column) => column.cells).filter((cell) => scale.read(cell) === undefined);
  // Under "Pupil", or beside "Result", the numbers are those of the rows, unless the rest cannot be results.
  const numbersRows =
    (!sheet.isTurned && HEADINGS.index.test(heading)) || (isSteady && resultsAmong(counts).length > 0);
  // But "Rolls" beside every face may say how many, and "Class results" may be a title.
  const isPlural =
    isComplete && resultsAmong(counts)[0]?.heading.endsWith('s') && !HEADINGS.index.test(heading);
  if (numbersRows && (isWide || !(isPlural || (!sheet.isTurned && mayBeTitle(sheet, counts)))))
    return !isComplete ? undefined : strays.length > 1 ? 'plain' : 'last guess';
  if (isWide) {
    const isInOrder = areSteady(cells, 1, leastSteady(view)) || areSteady(cells, Infinity, 5);
    if (!isInOrder) return isComplete ? 'last guess' : undefined;
    return isComplete ? 'plain' : 'guess';
  }
  // A result with nothing beside it, above others, can only be a count left blank.
  const blank = counts[0]?.cells.indexOf('') ?? -1;
  if (isSteady && !sheet.isTurned && blank >= 0 && blank < cells.length - 1) return 'stated';
  const isSecond = key.role === 'data' && key !== data[0];
  if (isSecond && sheet.isTurned) return;
  // Numbers from 1 that stop short of the last outcome may number rolls, one of which is mistyped.
  const maySlip = cells[0] === '1' && strays.length === 1 && scale.outcomes <= FEW_OUTCOMES;
  if (isComplete || (areSteady(cells) && !maySlip)) return 'plain';
  if (isSteady) return 'guess';
  if (isSecond) return;
  // Rows that have labels already need no outcomes to name them, and four bare results are seldom a table.
  const isTiny = sheet.isTurned && cells.length === 2 && cells[0] !== '1' && strays.length === 0;
  return blank >= 0 || isTiny || (key.role === 'data' && labels.length > 0) ? 'last guess' : 'guess';
};

/** A column that names outcomes, with counts in all the others, or else in the total. */
export function besideOutcomes(view: View): Candidate[] {
  const { sheet, scale, data, labels, totals } = view;
  const isPlaced = (key: Column): boolean =>
    key === data[0] || data.length === 2 || !key.cells.some(isNumber) || HEADINGS.outcome.test(key.heading);
  const holdsCounts = ({ cells }: Column): boolean => cells.some((cell) => cell && countIn(cell) >= 0);
  return [...labels.slice(0, MAX_KEY), ...data.slice(0, MAX_KEY).filter(isPlaced)].flatMap((key) => {
    const others = without(data, [key]);
    const counts = others.length > 0 ? others : totals.slice(-1);
    if (!counts.some(holdsCounts)) return [];
    const named = new Set(key.cells.flatMap((cell) => outcomeNamed(cell, scale) ?? [])).size;
    const standing = (key.cells.some(isNumber) ? ofNumbers : ofNames)(view, key, counts, named);
    const isComplete = named === scale.outcomes;
    return standing ? { sheet: give(sheet, { outcome: [key], data: counts }), standing, isComplete } : [];
  });
}
