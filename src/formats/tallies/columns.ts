// What the layouts need to know of a table's columns. For its rows, the sheet is turned first.
import { columnsOf, headed, turned, type Column, type Sheet } from '../table/sheet.ts';
import { HEADINGS } from './cells.ts';
import type { Scale } from './scale.ts';

/** A sheet's columns that hold anything, by role. */
export interface View extends Record<'data' | 'labels' | 'totals', readonly Column[]> {
  readonly sheet: Sheet;
  readonly scale: Scale;
}

/** Finds the columns of data that seem to be something else. */
export type Clue = (view: View) => readonly Column[];

export function viewOf(sheet: Sheet, scale: Scale): View {
  const [data, labels, totals] = (['data', 'label', 'total'] as const).map((role) => columnsOf(sheet, role));
  return { sheet, scale, data, labels, totals };
}

/** Upright, and then on its side. */
export const viewsOf = (sheet: Sheet, scale: Scale): View[] =>
  [sheet, turned(sheet)].map((side) => viewOf(side, scale));

/** Headed as results, one by one or to be counted. */
export const resultsAmong = (columns: readonly Column[]): Column[] =>
  headed(columns, HEADINGS.result, HEADINGS.outcome);

/** Between spaces, "Class results" may as well be a title as two headings. */
export const mayBeTitle = ({ source }: Sheet, results: readonly Column[]): boolean =>
  source.every((row) => row.isSpaced) && results.every(({ heading }) => heading.endsWith('s'));

/** Percentages, or decimals where the results are whole. */
export const holdsShares = ({ cells }: Column, scale: Scale): boolean =>
  cells.every(
    (cell) => /^[\d.,]+ ?%$/.test(cell) || (/^0[.,]\d+$|^1[.,]00?$/.test(cell) && scale.words !== undefined),
  );

const numberOf = (label = ''): number => Number(label.replace(/^[[(]|,?[\]:.)]$/g, '').trim() || NaN);
export const isNumber = (label: string): boolean => !Number.isNaN(numberOf(label));
export const areSorted = (cells: readonly string[]): boolean =>
  cells.every((cell, row) => !(numberOf(cell) < numberOf(cells[row - 1])));

/** At least `least` numbers, which only rise or only fall, by steps of 1 to `most`. */
export function areSteady(labels: readonly string[], most = 1, least = 3): boolean {
  const sign = Math.sign(numberOf(labels[1]) - numberOf(labels[0]));
  const stepAt = (row: number): number => sign * (numberOf(labels[row]) - numberOf(labels[row - 1]));
  return (
    labels.length >= least && labels.every((_, row) => row === 0 || (stepAt(row) >= 1 && stepAt(row) <= most))
  );
}

/** Rows that have names need no numbers, so there a short run of them is chance. */
export const leastSteady = ({ labels }: View): number =>
  labels.some(({ cells }) => !cells.some(isNumber)) ? 5 : 3;
