// Tables that no layout should read, since they do not say how often each result came.
import { sum } from '#engine/random/tally.ts';
import { bodyOf, columnsOf, having, headed, textOf, turned, without } from '../table/sheet.ts';
import type { Column, Sheet } from '../table/sheet.ts';
import { areDistinct } from '../table/vocabulary.ts';
import { countIn, HEADINGS, mayBeItem, outcomeMentioned, outcomeNamed, SHARE } from './cells.ts';
import { areSteady, holdsShares, isNumber } from './columns.ts';
import { problemAt, type CellProblem } from './entries.ts';
import type { Scale } from './scale.ts';

/** Each outcome once, and beside it only its share. */
function onlyShares(sheet: Sheet, scale: Scale): CellProblem | undefined {
  const isHeaded = ({ heading }: Column): boolean => SHARE.test(heading) && !mayBeItem(heading);
  const columns = columnsOf(sheet);
  const shares = columns.filter(
    (column) => !column.isPinned && (isHeaded(column) || holdsShares(column, scale)),
  );
  const [key, more] = without(columns, shares).filter(({ role }) => role !== 'skip');
  if (!shares[0] || !key || more || key.cells.length < 2 || !areDistinct(key.cells)) return;
  if (key.cells.some((cell) => outcomeNamed(cell, scale) === undefined)) return;
  return problemAt('only-shares', isHeaded(shares[0]) ? shares[0].heading : shares[0].cells[0], 1);
}

/** "Sixes" for each pupil. Of two outcomes, "Heads" may also stand over single flips, or beside the tries. */
function oneOutcome(sheet: Sheet, scale: Scale): CellProblem | undefined {
  const data = columnsOf(sheet, 'data', 'total');
  const [column, more] = scale.outcomes > 2 ? without(data, headed(data, HEADINGS.tries)) : data;
  if (scale.isOpen || !column || more || column.cells.length < 2 || !column.cells.every(isNumber)) return;
  const { heading, cells } = column;
  const isCounted =
    scale.outcomes > 2
      ? !isNumber(heading) && outcomeNamed(heading, scale) !== undefined
      : outcomeMentioned(heading, scale) !== undefined &&
        cells.some((cell) => scale.read(cell) === undefined);
  if (isCounted && !column.isPinned) return problemAt('one-outcome', heading, 1);
}

/** Each pupil's numbers add up to 100, and only the title says that they are percentages. */
function titledPercent(sheet: Sheet): CellProblem | undefined {
  const title = having(sheet.rows, 'skip').find((row) =>
    /(?<!\d ?)%|percent|百分比/i.test(textOf(sheet, row)),
  );
  if (title === undefined || sheet.rows[title].isPinned || title > bodyOf(sheet)[0]) return;
  const sides = [sheet, turned(sheet)];
  if (sides.some((side) => headed(columnsOf(side, 'skip'), SHARE).length > 0)) return;
  const areHundreds = (columns: readonly Column[]): boolean =>
    columns.length > 0 && columns.every(({ cells }) => Math.abs(sum(cells.map(countIn)) - 100) < 4);
  if (sides.some((side) => areHundreds(columnsOf(side, 'data').filter(({ cells }) => !areSteady(cells)))))
    return problemAt('only-shares', textOf(sheet, title), 1);
}

const SEVERAL =
  /^(?:(\d+) ?(?:-|~|to|or|\.\.) ?(\d+)|[<>≤≥]=? ?\d+|\d+(?:\+| or \w+)|odds?|evens?|high|low|others?|not \w+|miss(?:es)?|[奇偶单双]数|其他)[:.]?$/i;

/** "1-5" or "Odd" beside a count. A class may be called 7-1, and five rolls may stand beside 1-5. */
function severalOutcomes(sheet: Sheet, scale: Scale): CellProblem | undefined {
  const [counts, more] = columnsOf(sheet, 'data');
  if (scale.isNamed || !counts?.cells.every(isNumber) || (more && !sheet.isTurned)) return;
  const isSeveral = (cell: string, row: number): boolean => {
    const [found, from, to] = SEVERAL.exec(cell) ?? [];
    return (
      Boolean(found) &&
      counts.cells[row] !== '0' &&
      (!from || Number(scale.read(from)) < Number(scale.read(to)))
    );
  };
  const name = columnsOf(sheet, 'label')
    .filter(
      ({ cells, heading, isPinned }) =>
        !isPinned && areDistinct(cells) && (sheet.isTurned || !HEADINGS.index.test(heading)),
    )
    .flatMap(({ cells }) => cells.filter(isSeveral))[0];
  return name ? problemAt('several-outcomes', name.replace(/:$/, ''), 1) : undefined;
}

/** A game's log may mix dice, or add a bonus to a roll. D1 to D6 are six dice of one kind. */
function otherDice(sheet: Sheet, scale: Scale): CellProblem | undefined {
  const labels = columnsOf(sheet, 'label').flatMap(({ cells, isPinned }) => (isPinned ? [] : cells));
  if (scale.isNamed || labels.some((label) => /\b[a-d][1357]\b/i.test(label))) return;
  for (const label of labels) {
    const [found, dice, sides, bonus] =
      /\b(\d*)d(4|6|8|12|[12]0|100)\b(?: \(\d+\))?( ?[-+] ?\d+)?/i.exec(label) ?? [];
    const [least, most] = [1, Number(sides)].map(
      (pips) => pips * Number(dice || 1) + Number(bonus?.replaceAll(' ', '') ?? 0),
    );
    // A d10 may be numbered from 0.
    const isExpected = scale.outcomes === most - least + 1 && (!bonus || scale.read(String(least)) === 0);
    if (found && !isExpected && most !== scale.dice?.sides) return problemAt('other-dice', found, 1);
  }
}

export const lackIn = (sheet: Sheet, scale: Scale): CellProblem | undefined =>
  [sheet, turned(sheet)]
    .map((side) => onlyShares(side, scale) ?? severalOutcomes(side, scale) ?? otherDice(side, scale))
    .find(Boolean) ??
  titledPercent(sheet) ??
  oneOutcome(sheet, scale);
