// The ways in which a table's numbers could be meant. Headings settle it; the shape alone only suggests.
import {
  assign,
  bodyOf,
  columnsOf,
  countsUp,
  give,
  having,
  headed,
  turned,
  without,
} from '../table/sheet.ts';
import type { Column, Sheet } from '../table/sheet.ts';
import { areDistinct, isNumeric } from '../table/vocabulary.ts';
import { HEADINGS, outcomeMentioned, outcomeNamed, pairsIn } from './cells.ts';
import {
  areSorted,
  areSteady,
  isNumber,
  leastSteady,
  resultsAmong,
  viewOf,
  viewsOf,
  type Clue,
  type View,
} from './columns.ts';
import { besideOutcomes, haveOneSum, underCountHeading } from './counted.ts';
import { orWhatIsLeft } from './edges.ts';
import type { Candidate } from './entries.ts';
import type { Scale } from './scale.ts';

/**
 * `results`: every number is one. `numbered`: the same, beside numbers for the rows or columns. `columns`: a result
 * and its counts on each row; `counts-first`: the reverse. `rows`: results above their counts. `list`: counts alone.
 * `sums`: dice to add up on each row.
 */
export const LAYOUTS = ['results', 'numbered', 'columns', 'counts-first', 'rows', 'list', 'sums'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** A layout's name follows from its roles. */
export function layoutOf({ sheet, method }: Candidate): Layout {
  if (method) return method === 'scores' || method === 'grid' ? 'rows' : method;
  const [key] = having(sheet.columns, 'outcome');
  if (key !== undefined && sheet.isTurned) return 'rows';
  if (key !== undefined)
    return key > (having(sheet.columns, 'data').at(-1) ?? Infinity) ? 'counts-first' : 'columns';
  const labels = [sheet, turned(sheet)].flatMap((side) => columnsOf(side, 'label'));
  return labels.some(({ cells }) => cells.some(isNumber)) ? 'numbered' : 'results';
}

/** Columns that count up as results seldom would. */
const counting: Clue = (view) => {
  const { sheet, scale, data, labels } = view;
  const isBare = !sheet.isTurned && labels.length === 0 && !areSteady(data.map(({ cells }) => cells[0]));
  const found = data.filter(({ cells, heading }, place) => {
    if (!sheet.isTurned && HEADINGS.index.test(heading) && cells.every(isNumber) && areSorted(cells))
      return true;
    // Two rows that have no other labels may be numbered too, and so may two columns beside "Roll".
    const mayNumberTwo = heading ? HEADINGS.result.test(heading) && !/[\d ]/.test(heading) : isBare;
    if (cells.map(Number).join() === '1,2') return place === 0 && mayNumberTwo;
    const isPlaced = place === 0 || data.length === 2 || (heading !== '' && cells.length > 4);
    const isLong =
      cells.length > 5 ||
      (cells.map(Number).includes(1) && !/\d/.test(heading)) ||
      scale.read(cells[0]) === undefined;
    return isPlaced && isLong && areSteady(cells, 1, data.length > 2 ? leastSteady(view) : 3);
  });
  return found.length < data.length ? found : [];
};

/** Where any word is a result, first words that never come again may be a heading, or the pupils' names. */
const unrepeated: Clue = ({ sheet, scale, data: [first, ...others], labels }) => {
  if (!scale.isOpen || labels.length > 0 || others.length === 0) return [];
  const isLong = sheet.isTurned ? others.length > 2 && !first.heading : first.cells.length > 2;
  const later = new Set(others.flatMap(({ cells }) => cells));
  return isLong && first.cells.every((cell) => !cell || !(isNumber(cell) || later.has(cell))) ? [first] : [];
};

/** The labels or the cells hint at something other than single results. */
function isDoubtful({ scale, data, labels }: View): boolean {
  const mayName = ({ heading, cells, index }: Column): boolean => {
    if (cells.some(isNumber)) return !heading && cells[0] !== '[1]' && !areSteady(cells, Infinity, 2);
    // "3 sixes" is no roll of 3.
    return (
      !scale.isOpen &&
      index > data[0]?.index &&
      cells.every((cell) => outcomeNamed(cell, scale) !== undefined || /^(?:once|twice|.次)$/.test(cell))
    );
  };
  const areTimes = ({ cells }: Column): boolean =>
    cells.length > 1 && cells.every((cell) => /^\d\d?:\d\d$/.test(cell));
  const cells = data.flatMap((column) => column.cells);
  return (
    // Names that hold a number, and never come again, may be names and counts: 红12 蓝9.
    (scale.isOpen &&
      cells.length > 1 &&
      areDistinct(cells) &&
      cells.every((cell) => /^[^:]*\p{L} ?\d+$/u.test(cell))) ||
    // All that is left of "Face, Percent" is the faces.
    (data.length === 1 && data[0].heading !== '' && areSteady(data[0].cells, 1, 5)) ||
    labels.some(mayName) ||
    (data.some(areTimes) && data.some(({ cells }) => !cells.join().includes(':')))
  );
}

/** Every cell of data is one result. What counts up, down the side or along the top, may number them. */
function asResults(whole: Sheet, scale: Scale): Candidate[] {
  const onOneSide = ({ sheet, standing }: Candidate): Candidate[] => {
    const view = viewOf(sheet, scale);
    const label = [...counting(view), ...unrepeated(view)];
    const numbered = label.length > 0 ? [{ sheet: turned(give(sheet, { label })), standing }] : [];
    return [{ sheet: turned(sheet), standing: isDoubtful(view) ? 'guess' : standing }, ...numbered];
  };
  return onOneSide({ sheet: whole, standing: 'plain' }).flatMap(onOneSide);
}

/** A log, in which names come again. The numbers beside them may be a price or a seat, and no count. */
function asLog({ sheet, scale, data, labels }: View): Candidate[] {
  if (sheet.isTurned) return [];
  const mayBeResults = ({ heading, cells }: Column): boolean =>
    !areDistinct(cells) &&
    !HEADINGS.index.test(heading) &&
    cells.every((cell) => !isNumeric(cell) && scale.read(cell) !== undefined);
  const words = data.filter(({ cells }) => !cells.some(isNumeric));
  const named = resultsAmong(words).length > 0 ? [] : labels.filter(mayBeResults);
  return [...named.map((column) => [column]), ...(words.some(mayBeResults) ? [words] : [])].map(
    (results) => ({
      sheet: give(sheet, { skip: [...data, ...named], data: results }),
    }),
  );
}

/** "Drops" beside "Kills". */
function asScores({ sheet, scale, data, totals }: View): Candidate[] {
  const [tries] = [...headed(data, HEADINGS.tries), ...totals];
  // Group 1 of a class is no count of heads.
  const hits = data.filter(({ heading }) => !isNumber(heading) && outcomeNamed(heading, scale) !== undefined);
  if (scale.outcomes !== 2 || !tries || hits.length !== 1) return [];
  const top = having(sheet.rows, 'label').filter(
    (row) => sheet.cells[row][hits[0].index] === hits[0].heading,
  );
  const scores = assign(give(sheet, { skip: without(data, hits), total: [tries] }), 'rows', top, 'outcome');
  // After 50, 100 and 150 tries, each count may include those before it.
  const mayRun = areSteady(tries.cells, Infinity) && areSorted(tries.cells) && areSorted(hits[0].cells);
  const sheets = mayRun ? [scores, assign(scores, 'rows', bodyOf(scores).slice(0, -1), 'skip')] : [scores];
  return sheets.map((one) => ({ method: 'scores', sheet: one, standing: 'stated' }));
}

/** A column for each of the dice that are added up. */
function asSums({ sheet, scale, data, totals }: View): Candidate[] {
  if (data.length !== scale.dice?.dice || (sheet.isTurned && !data[0].heading)) return [];
  const { sides } = scale.dice;
  if (data.some(({ cells }) => cells.some((cell) => Number(cell) > sides))) return [];
  const isStated = totals.length > 0 || data.every(({ heading }) => /die|dice|骰/i.test(heading));
  return [{ method: 'sums', sheet, standing: isStated ? 'stated' : 'plain' }];
}

/** One die along the top and the other down the side, with a count for each pair. */
function asGrid({ sheet, scale: { dice }, data, labels }: View): Candidate[] {
  const areFaces = (cells: readonly string[]): boolean =>
    cells.length === dice?.sides && Number(cells[0]) === 1 && countsUp(cells);
  const isGrid = areFaces(data.map(({ heading }) => heading)) && labels.some(({ cells }) => areFaces(cells));
  return isGrid && dice?.dice === 2 ? [{ method: 'grid', sheet }] : [];
}

/** A column for each outcome, with nothing sure to name them. "Augen 1" to "Augen 6" may, in a language not known here. */
function asList({ sheet, scale, data, labels }: View): Candidate[] {
  if (data.length !== scale.words?.length || headed(data, HEADINGS.result).length > 0) return [];
  const rows = data[0].cells.map((_, row) => ({ cells: data.map(({ cells }) => cells[row]) }));
  const areMentioned = data.every(
    ({ heading, cells }, place) =>
      outcomeMentioned(heading, scale) === place && cells.every((cell) => scale.read(cell) !== undefined),
  );
  // A title or a name does not say whether one number for each outcome is its count.
  const isVague = (name: string): boolean =>
    !data[0].heading &&
    !isNumber(name) &&
    ![HEADINGS.result, HEADINGS.outcome].some((known) => known.test(name));
  const isUnnamed = labels.every(({ cells: [name] }) => HEADINGS.count.test(name) || isVague(name));
  const isSuggested = rows.length === 1 ? isUnnamed : haveOneSum(rows, 3) && scale.outcomes > 2;
  return [{ method: 'list', sheet, standing: areMentioned || isSuggested ? 'guess' : 'last guess' }];
}

/** Six groups, numbered 1 to 6, look just like the six faces. Other numbers of groups seldom do. */
function asNumberedList({ sheet, scale, data: [first, ...others] }: View): Candidate[] {
  if (others.length !== scale.words?.length || sheet.isTurned || first.heading || !areSteady(first.cells))
    return [];
  const standing = first.cells.length === others.length ? 'guess' : 'last guess';
  return [{ method: 'list', sheet: give(sheet, { label: [first] }), standing }];
}

/** Pairs that run on along a line: "1 12, 2 9, 3 11", or "30 heads, 20 tails". */
function asPairs(sheet: Sheet, scale: Scale): Candidate[] {
  const rows = bodyOf(sheet).map((row) => sheet.cells[row].filter(Boolean));
  const pairs = rows.flatMap((row) => pairsIn(row, scale));
  const arePaired = pairs.length === rows.flat().length;
  const areWords = pairs.every((pair) => pair.length === 2 && !pair.join().includes(':'));
  if (!areWords || pairs.length <= (arePaired ? 1 : rows.length)) return [];
  return (['columns', 'counts-first'] as const).flatMap((method, side): Candidate[] => {
    const keys = pairs.map((pair) => pair[side]);
    const areNames =
      pairs.every((pair) => isNumber(pair[1 - side])) &&
      keys.every((key) => !isNumber(key) && outcomeNamed(key, scale) !== undefined);
    if (areNames)
      return [{ method, sheet, standing: scale.isOpen && areDistinct(keys) ? 'stated' : 'plain' }];
    if (areSteady(keys) && (side === 0 || arePaired)) return [{ method, sheet }];
    return arePaired && side === 0 ? [{ method, sheet, standing: 'guess' }] : [];
  });
}

/** Likeliest first. */
export function candidatesIn(sheet: Sheet, scale: Scale): Candidate[] {
  const views = viewsOf(sheet, scale);
  const pinned = views.find((view) => having(view.sheet.columns, 'outcome').length > 0);
  if (pinned) return [{ sheet: orWhatIsLeft(pinned.sheet, scale), standing: 'stated' }];
  const underHeading = views.flatMap(underCountHeading);
  const tables = underHeading.length > 0 ? underHeading : views.flatMap(besideOutcomes);
  const byMethod = views.flatMap((view) =>
    [asLog, asScores, asSums, asList, asNumberedList].flatMap((as) => as(view)),
  );
  return [...asGrid(views[0]), ...tables, ...asResults(sheet, scale), ...byMethod, ...asPairs(sheet, scale)];
}
