// What is plainly not data, although it holds numbers: things worked out, totals, and the numbers of the rows.
import { sum } from '#engine/random/tally.ts';
import { assign, bodyOf, columnsOf, countsUp, give, having, headed, upright } from '../table/sheet.ts';
import { without, type Column, type Role, type Sheet } from '../table/sheet.ts';
import { flushRight } from '../table/spaces.ts';
import { areDistinct, isNumeric, TITLE, type Vocabulary } from '../table/vocabulary.ts';
import { countIn, HEADINGS, mayBeItem, outcomeNamed, withoutTimes } from './cells.ts';
import { areSorted, areSteady, holdsShares, isNumber, mayBeTitle, resultsAmong, viewsOf } from './columns.ts';
import type { Clue, View } from './columns.ts';
import type { Scale } from './scale.ts';

/** Shares, means and dates. Where any word is a result, an item may well be called "Time potion". */
const asides: Clue = ({ sheet, scale, data, labels, totals }) => {
  // Under "Item, Got, Expected drops" the items run down the side.
  const areDown = data.length < 3 && headed(labels, HEADINGS.outcome).some(({ cells }) => cells.length > 1);
  const isItem = ({ heading, cells }: Column): boolean => {
    if (!scale.isOpen) return outcomeNamed(heading, scale) !== undefined;
    if (sheet.isTurned) return !HEADINGS.summary.test(heading);
    return mayBeItem(heading) && cells.every((cell) => countIn(cell) >= 0) && !areDown;
  };
  const found = [...data, ...totals].filter((column) =>
    HEADINGS.aside.test(column.heading)
      ? !isItem(column)
      : column.heading !== '' && holdsShares(column, scale),
  );
  const isLog = scale.isOpen && labels.some(({ cells }) => !areDistinct(cells));
  return isLog || found.length < data.length + totals.length ? found : [];
};

/** A last column that adds up the others on every row is their total, whatever its heading. So is "Flips". */
const sums: Clue = ({ sheet, scale, data, totals }) => {
  const [tries] = headed(data, HEADINGS.tries);
  const last = tries ?? data.at(-1);
  if (!last || totals.length > 0 || (!tries && HEADINGS.count.test(last.heading))) return [];
  // A loaded die may show as many sixes as all other faces.
  if (!scale.isOpen && outcomeNamed(last.heading, scale) !== undefined) return [];
  // The first row may be numbered headings, and the first column numbered rows.
  const rows = [...last.cells.keys()].slice(last.cells[0] && countIn(last.cells[0]) >= 0 ? 0 : 1);
  // One sum is enough under "Total sweets", or in a last row that alone has no name.
  const isNameless = sheet.isTurned && !last.heading && (data[0].heading !== '' || !last.cells[0]);
  const isLikely = tries || isNameless || /total|together|^n$/i.test(last.heading);
  const addsUp = (parts: readonly Column[]): boolean =>
    parts.length > 1 &&
    rows.length >= (isLikely ? 1 : parts.length > 3 ? 2 : 3) &&
    rows.every((row) => sum(parts.map(({ cells }) => countIn(cells[row]))) === countIn(last.cells[row]));
  const others = without(data, [last]);
  return [others, others.slice(1)].some(addsUp) && last.cells.some((cell) => countIn(cell) > 2) ? [last] : [];
};

/** A first column that counts up under "Roll", or under an empty corner. It may go on in further columns. */
const firstNumbers: Clue = ({ data: [first, ...others] }) => {
  if (others.length === 0) return [];
  const { heading, cells } = first;
  if (!heading)
    return others.every((other) => other.heading) && (areSteady(cells) || cells.join() === '1,2')
      ? [first]
      : [];
  // Under "Roll 1" or "Red die", results count up only by chance.
  const isLong = cells.length > 2 || resultsAmong(others).length > 0;
  if (!isLong || !countsUp(cells) || resultsAmong([first]).length === 0 || /[\d ]/.test(heading)) return [];
  return [
    first,
    ...others.filter((other) => other.heading === heading && areSteady(other.cells.filter(Boolean), 1, 2)),
  ];
};

/** Beside results, a long run of numbers is no coincidence. If the results repeat, it is not their counts either. */
const runningNumbers: Clue = ({ scale, data, labels }) => {
  const areWords = scale.isOpen && data.length === 1;
  const results = (areWords ? labels.slice(-1) : resultsAmong(data)).filter(({ cells }) => !areSteady(cells));
  const repeat = results.some(({ cells }) => !areDistinct(cells));
  return data.filter(({ heading, cells }) => {
    // 次数 means both "count" and "which try".
    const isLong = areWords || heading === '次数' || cells.length > 4;
    const startsOff =
      !areWords && results.length > 0 && Number(cells[0]) <= 1 && !HEADINGS.count.test(heading);
    return isLong && areSteady(cells) && (repeat || startsOff);
  });
};

/** Headed as the rows' numbers. A word down the side may name a pupil, and one between spaces be in a title. */
const indices: Clue = ({ sheet, scale, data, labels }) =>
  headed(data, HEADINGS.index).filter(({ cells }) => {
    if (sheet.isTurned) return areSteady(cells) || cells.join() === '1,2';
    if (!mayBeTitle(sheet, resultsAmong(data))) return true;
    // Under "Class Results", a few numbers rise by chance, but seldom one at a time.
    const numbers = cells.filter(isNumber);
    const mayBeResults =
      !scale.isOpen && numbers.length > 0 && numbers.every((cell) => scale.read(cell) !== undefined);
    const isInTurn = mayBeResults
      ? cells.length + data.length > 4 && countsUp([...new Set(cells)])
      : areSteady([...new Set(cells)]) || resultsAmong([...data, ...labels]).length === 0;
    return areSorted(cells) && (isInTurn || cells.length > (mayBeResults ? 8 : 4));
  });

/** A count that is spoilt, as 11o is, does not make its outcome's column one of names. */
const spoilt: Clue = ({ sheet, scale, data, labels }) => {
  const isOutcome = ({ heading }: Column): boolean => outcomeNamed(heading, scale) !== undefined;
  const areOutcomes = !sheet.isTurned && !scale.isOpen && data.length > 0 && data.every(isOutcome);
  return areOutcomes ? labels.filter((column) => column.index > 0 && isOutcome(column)) : [];
};

/** Between the faces and one more column, "Total" has nothing to add up, so it holds the counts. */
const loneTotals: Clue = ({ scale, data, totals }) =>
  totals.filter(
    ({ index }) => scale.outcomes > 2 && data.length === 2 && data[0].index < index && index < data[1].index,
  );

/** Under "Face, Total" the totals are all that there is to count, and under "Number, Item" the items. */
export function orWhatIsLeft(sheet: Sheet, scale: Scale): Sheet {
  if (columnsOf(sheet, 'data').length > 0) return sheet;
  const words = columnsOf(sheet, 'label').filter(({ cells }) => scale.isOpen && !cells.some(isNumber));
  return give(sheet, { data: [...words, ...columnsOf(sheet, 'total')].slice(-1) });
}

/** A word in the corner, with headings beside it and numbers that count up under it. */
function withCorner({ sheet, scale, labels, data: [first, ...others] }: View, { isData }: Vocabulary): Sheet {
  if (others.length === 0 || isData(first.cells[0])) return sheet;
  const across = others.map(({ cells }) => cells[0]);
  const areWords = across.every((cell) => /\p{L}/u.test(cell));
  // One known heading shows that its whole row is headings, although they could be results.
  const isKnown =
    !first.heading &&
    [HEADINGS.index, HEADINGS.tries].some((known) => known.test(first.cells[0])) &&
    (scale.isOpen ? areWords : labels.some(({ cells }) => cells[0]) && areSteady(across));
  // The kills of two or three players rise by chance.
  const step = HEADINGS.tries.test(first.cells[0]) ? 1 : Infinity;
  const isNumbered = (areWords || areSteady(across, Infinity, 2)) && areSteady(first.cells.slice(1), step, 2);
  if (!isKnown && !isNumbered) return sheet;
  return give(assign(sheet, 'rows', bodyOf(sheet).slice(0, 1), 'label'), { label: [first] });
}

/** Between spaces, headings that could be data have no corner above the names. */
function withHeadingsInLine(sheet: Sheet): Sheet {
  const { cells, source } = sheet;
  const [top, ...under] = bodyOf(sheet);
  const isShort = under.length > 0 && under.every((row) => cells[row].length === cells[top].length + 1);
  return isShort && (areSteady(source[top].cells) || !/\d/.test(source[top].text))
    ? flushRight(sheet, top, cells[top].length + 1)
    : sheet;
}

/** No title holds a list of numbers, and "Tials 20" or "Tails 2o" is a slip. They are read, or stop the reading. */
function withLostRows(sheet: Sheet, { isData, isHeading }: Vocabulary, scale: Scale): Sheet {
  const { source } = sheet;
  const holdsList = (row: number): boolean => {
    const numbers = withoutTimes(source[row].text).match(/\d+/g) ?? [];
    return numbers.length > 4 && !areSorted(numbers);
  };
  const isCounted = (row: number): boolean => {
    const [name, count, more] = source[row].cells;
    return !more && Boolean(count) && !isNumber(name) && countIn(count) >= 0 && !TITLE.test(source[row].text);
  };
  const isSpoilt = (row: number): boolean => {
    const [name = '', count = '', more] = sheet.cells[row].filter(Boolean);
    const [isNamed, isHeadings] = [name, count].map((cell) => outcomeNamed(cell, scale) !== undefined);
    return !scale.isOpen && !more && isNamed && !isHeadings && isNumeric(count) && !isData(count);
  };
  const areCounted = scale.isNamed && !scale.isOpen && bodyOf(sheet).every(isCounted);
  const slips = having(sheet.rows, 'skip', 'label').filter(
    (row) => isSpoilt(row) || (areCounted && isCounted(row) && !isHeading?.(source[row].cells[0])),
  );
  return assign(sheet, 'rows', [...having(sheet.rows, 'skip').filter(holdsList), ...slips], 'data');
}

export function withEdges(framed: Sheet, vocabulary: Vocabulary, scale: Scale): Sheet {
  const as = (role: Role, clue: Clue) => (view: View) => {
    const sheet = give(view.sheet, { [role]: clue(view) });
    return sheet === view.sheet && view.data.length > 0 ? sheet : orWhatIsLeft(sheet, scale);
  };
  const steps = [
    as('data', spoilt),
    as('skip', asides),
    as('data', loneTotals),
    as('total', sums),
    (view: View) => withCorner(view, vocabulary),
    as('label', firstNumbers),
    as('label', runningNumbers),
    as('label', indices),
  ];
  let views = viewsOf(withHeadingsInLine(withLostRows(framed, vocabulary, scale)), scale);
  for (const step of steps)
    for (const side of [0, 1]) {
      const next = step(views[side]);
      if (next !== views[side].sheet) views = viewsOf(upright(next), scale);
    }
  const [{ sheet }] = views;
  // Numbered headings may come again above a second class.
  const headings = new Set(having(sheet.rows, 'label').map((row) => sheet.source[row].text));
  const repeats = bodyOf(sheet).filter((row) => headings.has(sheet.source[row].text));
  return assign(sheet, 'rows', repeats, 'label');
}
