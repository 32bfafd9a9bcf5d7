// What tells data from words, and the words that mean the same in any table.
import type { Row } from './cut.ts';

/** What a kind of table holds. */
export interface Vocabulary {
  isData(cell: string): boolean;
  /** A word that heads a column in such tables. */
  isHeading?(cell: string): boolean;
  /** A row that is only words, whatever its cells look like. */
  isTitle?(row: Row): boolean;
  /** Where blocks of rows may be added up, the title of one. Elsewhere a second title starts another table. */
  readonly subtitle?: RegExp;
}

export const TOTAL =
  /^(?:(?:grand|class|group|row|column|sum) )?(?:(?:sub-?)?totals?(?: (?:number of )?(?:rolls|throws|spins|draws|pulls))?|sum|all|overall|(?:全班)?[合总共小][计和数]|全班|和|点数之?和)\W*$/i;
/** Matches a cell that is one of these words. */
export const heading = (words: string): RegExp => new RegExp(`^(?:${words})[ :?.]*$`, 'i');

/** Heads the numbers of the rows. */
export const SERIAL = '#|no|nr|index|序号|编号';
/** Written as the name of a person or a thing is. */
export const PROPER_NAME = /^(?:\p{Lu}[\p{L}.'-]*(?: \p{Lu}[\p{L}.'-]*)*|\p{Script=Han}{1,3})$/u;
/** A title with a number in it. */
export const TITLE =
  /^(?:(?:level|stage|class|year|grade|period|lesson|week|day|date|experiment|table|group|sheet|page|puzzle|game|round|班级|日期|实验)[ :#]{0,3}\d\S*|第 ?\d+ ?[关局题组]|columns? \d+(?: (?:through|and) \d+)?|\d+ (?:rolls|throws|flips|moves))$/i;
/** So many rows at each end are enough to tell what a column holds. */
export const SAMPLE = 50;

/** What the members of a series share: "Roll 1" and "Roll 2" have one shape. */
export const shapeOf = (text: string): string =>
  text.replace(/(?:\d|(?<=第)[一二三四五六七八九十]| [A-Z]\W*$).*/s, '').toLowerCase();
export const areDistinct = (cells: readonly string[]): boolean => new Set(cells).size === cells.length;
export const widthOf = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1;
export const isTotal = (cells: readonly string[]): boolean => TOTAL.test(cells.find(Boolean) ?? '');
export const isNumeric = (cell: string): boolean => /^[-+.]?\d/.test(cell);

/** The value that most have, or else the first, so that an odd first row gets the blame. */
export function commonest(values: readonly number[]): number {
  const tally = new Map<number, number>();
  for (const value of values) tally.set(value, (tally.get(value) ?? 0) + 1);
  return [...tally].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0];
}
