// Columns that are read together should be of one kind. Where some stand out, the reader is asked about them.
import { MAX_CELLS } from '#engine/random/evidence.ts';
import { sum } from '#engine/random/tally.ts';
import { assign, bodyOf, columnsOf, give, having, headed, outsideSeries, textOf } from '../table/sheet.ts';
import { turned, upright, without, type Column, type Sheet } from '../table/sheet.ts';
import { areDistinct, PROPER_NAME, TITLE } from '../table/vocabulary.ts';
import { countIn, HEADINGS, isKnown, mayBeItem, outcomeNamed } from './cells.ts';
import { areSorted, areSteady, isNumber, resultsAmong, viewOf, type Clue, type View } from './columns.ts';
import type { Candidate } from './entries.ts';
import type { Scale } from './scale.ts';

/** Fewer results than this fall into a pattern by chance. */
const LONG = 10;
/** More columns than this are taken for one kind. */
const MOST_UNLIKE = 5;

/** By its heading. Max and Min may be pupils, unless they hold the greatest and the least. */
const doubtful: Clue = ({ data }) =>
  data.filter(({ heading, cells }, place) => {
    const sign = { max: 1, min: -1 }[heading.toLowerCase()];
    if (!sign) return HEADINGS.doubtful.test(heading);
    const isBeyond = (other: Column): boolean =>
      cells.every((cell, row) => sign * (Number(cell) - Number(other.cells[row])) >= 0);
    return place > 0 && data.slice(0, place).every(isBeyond);
  });

/** What stands beside a column that is headed as the results. */
const besideResults: Clue = ({ sheet, scale, data }) => {
  const namesSide = ({ heading }: Column): boolean =>
    scale.outcomes === 2 && heading.length > 1 && outcomeNamed(heading, scale) !== undefined;
  const named = [...resultsAmong(data), ...data.filter(namesSide)];
  const isUnheaded = columnsOf(sheet, 'outcome').some(({ heading }) => !HEADINGS.outcome.test(heading));
  return sheet.isTurned || isUnheaded || named.length === 0 ? [] : without(data, named);
};

/** Counts that were worked out from those before them, or expected. */
const derived: Clue = ({ sheet, scale, data }) => {
  const key = columnsOf(sheet, 'outcome')[0].cells;
  if (key.length < 4) return [];
  const columns = data.map(({ cells }) => cells.map(countIn));
  const found = data.filter(({ heading }, place) => {
    const [own, last = [], before] = [columns[place], columns[place - 1], columns.slice(0, place)];
    const isLast = place === data.length - 1 && place > 1;
    const is = (value: (row: number) => number): boolean => own.every((count, row) => count === value(row));
    const sumAt = (row: number): number => sum(before.map((other) => other[row]));
    // Chances are level, or like those of two dice.
    const isLevel = is((row) => own[scale.dice ? own.length - 1 - row : 0]);
    const isExpected = isLevel && (data.length < 4 || isLast) && !/\d/.test(heading);
    const isTotal = isLast
      ? own.filter((count, row) => count < sumAt(row)).length < 2
      : place > 1 && is(sumAt);
    const isRunning = is((row) => last[row] + (own[row - 1] ?? 0));
    const isProduct = is((row) => last[row] * Number(key[row]));
    const mayRank = !sheet.isTurned && data.length < 4 && /^\D+$/.test(heading);
    const isRank = mayRank && before.some((other) => follows(own, other));
    return isExpected || isTotal || isRunning || isProduct || isRank;
  });
  // After 30, 60 and 120 rolls, each column may include the one before it.
  const grows = (own: number[], place: number): boolean =>
    own.every((count, row) => count >= columns[place][row]) && sum(own) >= 1.25 * sum(columns[place]);
  return found.length === 0 && columns.slice(1).every(grows) ? data.slice(0, -1) : found;
};

/** Six counts are seldom in the same order as six others by chance, and neither are percentages. */
function follows(own: readonly number[], other: readonly number[]): boolean {
  const isTelling = own.length <= MAX_CELLS && (new Set(own).size > 4 || Math.abs(sum(own) - 100) < 4);
  const goes = (sign: number): boolean =>
    own.every((a, i) => own.every((b, j) => sign * (a - b) * (other[i] - other[j]) >= 0));
  return isTelling && [1, -1].some(goes);
}

/** A number for each group of results: in order, or in turn. */
const groups: Clue = ({ data }) =>
  data.filter(({ cells, heading }) => {
    const period = cells.indexOf(cells[0], 1);
    const repeats =
      period > 0 && cells.length >= period + LONG && cells.every((cell, row) => cell === cells[row % period]);
    return heading !== '' && cells.length >= LONG && cells.every(isNumber) && (areSorted(cells) || repeats);
  });

/** A last row headed Count says how many the results are. */
const sizes: Clue = ({ sheet, data }) => (sheet.isTurned ? headed(data.slice(-3), HEADINGS.count) : []);

const AMONG_COUNTS: readonly Clue[] = [derived, besideResults];
const AMONG_RESULTS: readonly Clue[] = [groups, ({ data }) => outsideSeries(data), besideResults, sizes];

/** Headings that neither start nor end alike are of one kind only if they are names, and the rows are not pupils. */
function areUnlike({ sheet, scale, data, labels }: View): boolean {
  const headings = data.map(({ heading }) => heading);
  const indices = headed(labels, HEADINGS.index);
  // Between single spaces, any title of as many words could pass for headings.
  const isTitle = (row: number): boolean =>
    sheet.source[row]?.isSpaced && !sheet.source[row].text.includes('  ');
  if (sheet.isTurned || data.length > MOST_UNLIKE || headings.includes('')) return false;
  if (indices.length === 0 && having(sheet.rows, 'label').some(isTitle)) return false;
  const parts = headings.map((heading) => heading.toLowerCase().match(/\p{Script=Han}|[a-z]+/gu) ?? ['']);
  const areAlike =
    [0, -1].some((end) => new Set(parts.map((words) => words.at(end))).size === 1) ||
    headings.every((heading) => /^.$|\d/.test(heading));
  const areNames = (cells: readonly string[]): boolean => cells.every((cell) => PROPER_NAME.test(cell));
  const arePupils = indices.some(({ cells }) => areNames(cells) && !HEADINGS.result.test(cells[0]));
  // Where any word is a result, columns of one kind have some word in common.
  const areApart =
    !data[0].cells.some(isNumber) &&
    scale.isOpen === true &&
    areDistinct(data.flatMap(({ cells }) => [...new Set(cells)]));
  return !areAlike && (!areNames(headings) || arePupils || areApart);
}

/** The sheet without what the first telling clue finds, or with each column alone where none is like another. */
function sifted(view: View, clues: readonly Clue[]): Sheet[] {
  const { sheet, data } = view;
  if (data.length < 2) return [];
  const found = clues.map((clue) => clue(view)).find(({ length }) => length > 0) ?? [];
  const odd = [...new Set([...found, ...doubtful(view)])];
  return (odd.length === 0 && areUnlike(view) ? data.map((column) => without(data, [column])) : [odd])
    .map((columns) => columns.filter(({ isPinned }) => !isPinned))
    .filter(({ length }) => length > 0 && length < data.length)
    .map((skip) => give(sheet, { skip }));
}

/** Where any word is an outcome, "Time potion" over whole numbers may be one, and "Time taken" not. Nor "Bag" over 1, 2, 3. */
function withoutAsides({ sheet }: Candidate, scale: Scale): Sheet[] {
  const { data } = viewOf(upright(sheet), scale);
  const mayNumber = (cells: readonly string[]): boolean => cells[0] === '1' && areSteady(cells, 1, 2);
  const skip = data.filter(
    ({ heading, cells, isPinned }, place) =>
      scale.isOpen &&
      !isPinned &&
      (mayBeItem(heading) || (sheet.isTurned && place === 0 && mayNumber(cells))),
  );
  const rest = give(upright(sheet), { skip });
  // Outcomes are at least two.
  if (skip.length === 0 || data.length - skip.length < (sheet.isTurned ? 2 : 1)) return [];
  return [sheet.isTurned ? turned(rest) : rest];
}

/** The same layout without the rows or columns that stand out. */
export function doubtsAbout(whole: Candidate, scale: Scale): Candidate[] {
  if (whole.method) return [];
  const asides = withoutAsides(whole, scale);
  if (columnsOf(whole.sheet, 'outcome').length > 0)
    return asides
      .concat(sifted(viewOf(whole.sheet, scale), AMONG_COUNTS))
      .map((sheet) => ({ ...whole, sheet }));
  // Results may stand out in a row as well as in a column, and may do so by chance. A total included them.
  return [whole.sheet, turned(whole.sheet)]
    .flatMap((side) => sifted(viewOf(side, scale), AMONG_RESULTS))
    .concat(asides)
    .map((sheet) => ({
      sheet: upright(give(sheet, { skip: columnsOf(sheet, 'total') })),
      standing: 'guess',
    }));
}

/** "Room 4" above "Ann: 3" may be a title or a pupil, and so may "Ann: 4" above bare results. The other way to take it. */
export function retitled(sheet: Sheet, scale: Scale, oddName?: string): Sheet[] {
  const title = oddName ? bodyOf(sheet).filter((row) => textOf(sheet, row).startsWith(oddName)) : [];
  if (title.length > 0) return [assign(sheet, 'rows', [title[0]], 'skip')];
  const pupils = having(sheet.rows, 'skip').filter((row) => {
    const { mark, cells, text } = sheet.source[row];
    return (
      mark &&
      (!isKnown(mark) || /\d/.test(mark)) &&
      !TITLE.test(text) &&
      isNumber(cells[0]) &&
      scale.read(cells[0]) !== undefined
    );
  });
  return pupils.length > 0 && !scale.isOpen ? [assign(sheet, 'rows', pupils, 'data')] : [];
}
