// Tables that no layout should read, since they do not say how often each result came.
import { columnsOf, headed, turned, without, type Column, type Sheet } from '../table/sheet.ts';
import { areDistinct } from '../table/vocabulary.ts';
import { HEADINGS, mayBeItem, outcomeMentioned, outcomeNamed, SHARE } from './cells.ts';
import { holdsShares, isNumber } from './columns.ts';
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

export const lackIn = (sheet: Sheet, scale: Scale): CellProblem | undefined =>
  onlyShares(sheet, scale) ?? onlyShares(turned(sheet), scale) ?? oneOutcome(sheet, scale);
