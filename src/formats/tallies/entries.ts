// Reads a sheet whose roles are known. Every cell of data is a result or a count, or stops the reading.
import { sum } from '#engine/random/tally.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import type { Layout } from '../table/settle.ts';
import { bodyOf, columnsOf, countsUp, having, type Sheet } from '../table/sheet.ts';
import { wrongTotal, type WrongTotal } from '../table/totals.ts';
import { countIn, outcomeNamed, pairsIn, resultIn, runIn, wordsIn } from './cells.ts';
import { numberIn, type Scale } from './scale.ts';

/** One result, or so many of them. */
export interface Entry {
  readonly outcome: number;
  readonly count?: number;
}

export interface CellProblem {
  readonly code:
    | 'not-a-tally'
    | 'impossible-result'
    | 'not-a-count'
    | 'over-tries'
    | 'no-outcome'
    | 'only-shares'
    | 'one-outcome'
    | 'several-outcomes'
    | 'other-dice'
    | 'unclear-mark'
    | 'too-many'
    | 'how-many-names';
  readonly entry: string;
  readonly line: number;
}

export type EntryProblem = CellProblem | WrongTotal;
type Read = Result<Entry[], EntryProblem>;

/** One way to read a table. */
export interface Candidate extends Layout {
  /** Where no column names the outcomes: counts in order, dice to add up, a grid of two dice, hits beside tries, or pairs along a line. */
  readonly method?: 'list' | 'sums' | 'grid' | 'scores' | 'columns' | 'counts-first';
  /** It has counts for every outcome. */
  readonly isComplete?: boolean;
}

export const MAX_RESULTS = 1e10;
/** The last row of Excel's histogram and of its pivot table. */
const LEFT_OVER = /^(?:more|blank|其他|空白)$/i;

export const problemAt = (code: CellProblem['code'], entry: string, line: number): CellProblem => ({
  code,
  entry: entry.length > 20 ? `${entry.slice(0, 20)}…` : entry,
  line,
});

export const resultsIn = (entries: readonly Entry[]): number =>
  entries.reduce((total, { count = 1 }) => total + count, 0);

/** What a cell adds to a total. */
export const valueIn = (cell: string): number => numberIn(cell) || countIn(cell);

function stranger(word: string, line: number): CellProblem {
  if (word.endsWith('%')) return problemAt('only-shares', word, line);
  return problemAt(/^-?\d+$|^0\./.test(word) ? 'impossible-result' : 'not-a-tally', word, line);
}

/** What a row says in one column: some results, or the name of one and its count. */
type Item = readonly [column: number, text: string, count?: string];

function readerFor({ sheet, method }: Candidate, scale: Scale): (row: readonly string[]) => Item[] {
  const data = method ? columnsOf(sheet, 'data').map(({ index }) => index) : having(sheet.columns, 'data');
  const keys = having(sheet.columns, 'outcome');
  const words = scale.words ?? [];
  switch (method) {
    case 'list':
      return (row) => data.map((column, place) => [column, words[place], row[column] ?? '']);
    case 'columns':
      return (row) => pairsIn(row, scale).map(([name, count = '?']) => [0, name, count]);
    case 'counts-first':
      return (row) => pairsIn(row, scale).map(([count, name = '']) => [0, name, count]);
    case 'sums':
      return (row) => {
        const dice = data.map((column) => countIn(row[column] ?? ''));
        const areDice = dice.every((pips) => pips >= 1 && pips <= (scale.dice?.sides ?? 0));
        return [[0, areDice ? String(sum(dice)) : data.map((column) => row[column]).join('+')]];
      };
    case 'grid': {
      const side = columnsOf(sheet, 'label').find(({ cells }) => countsUp(cells))?.index ?? 0;
      return (row) =>
        data.map((column, place) => [column, `${countIn(row[side]) + place + 1}`, row[column] ?? '']);
    }
    case 'scores': {
      const [{ heading, index }] = columnsOf(sheet, 'data');
      const [tries] = having(sheet.columns, 'total');
      const miss = words[1 - (outcomeNamed(heading, scale) ?? 0)];
      return (row) => [
        [index, heading, row[index] ?? ''],
        [tries, miss, String(countIn(row[tries] ?? '') - countIn(row[index] ?? ''))],
      ];
    }
  }
  if (keys.length === 0)
    return (row) => data.slice(0, row.length).map((column) => [column, row[column] ?? '']);
  // Tables that stand side by side each have their own outcomes.
  const keyOf = (column: number): number => keys.findLast((key) => key < column) ?? keys[0];
  return (row) => data.map((column) => [column, row[keyOf(column)] ?? '', row[column] ?? '']);
}

/** Between spaces, a missing count would shift the others to the wrong outcomes. */
function gapIn(sheet: Sheet): CellProblem | undefined {
  const [key] = having(sheet.columns, 'outcome');
  if (key === undefined) return;
  const [body, data] = [bodyOf(sheet), columnsOf(sheet, 'data')];
  for (const { cells, index } of sheet.isTurned || data.length > 1 ? data : [])
    for (const [place, row] of body.entries()) {
      const { isSpaced, line } = sheet.source[sheet.isTurned ? index : row];
      if (isSpaced && sheet.cells[row][key] && !cells[place]) return problemAt('not-a-count', '', line);
    }
}

function overTries(sheet: Sheet): CellProblem | undefined {
  const [[hits], [tries]] = [columnsOf(sheet, 'data'), columnsOf(sheet, 'total')];
  const place = hits.cells.findIndex((cell, at) => countIn(cell) > countIn(tries?.cells[at] ?? ''));
  if (place < 0) return;
  const { number } = sheet.isTurned ? hits : sheet.rows[bodyOf(sheet)[place]];
  return problemAt('over-tries', hits.cells[place], number);
}

export function entriesIn(candidate: Candidate, scale: Scale): Read {
  const { sheet, method } = candidate;
  const over = method === 'scores' && overTries(sheet);
  if (over) return fail(over);
  const entries: Entry[] = [];

  function addCounted(name: string, written: string, line: number): CellProblem | undefined {
    const [outcome, count] = [outcomeNamed(name, scale), countIn(written)];
    if (name === '') return written ? problemAt('no-outcome', written, line) : undefined;
    if (count === 0 && LEFT_OVER.test(name)) return;
    if (outcome === undefined && (count !== 0 || Number.isNaN(numberIn(name))))
      return stranger(name.replace(/:$/, ''), line);
    // Half of Europe writes a thousand so.
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(written)) return problemAt('unclear-mark', written, line);
    if (Number.isNaN(count))
      return problemAt(written.endsWith('%') ? 'only-shares' : 'not-a-count', written, line);
    if (count > MAX_RESULTS) return problemAt('too-many', written, line);
    if (outcome !== undefined) entries.push({ outcome, count });
  }

  function addResults(cell: string, line: number): CellProblem | undefined {
    const whole = resultIn(cell, scale);
    if (whole !== undefined) return void entries.push({ outcome: whole });
    for (const word of wordsIn(cell, scale)) {
      const [name, count, ...rest] = word.split(':');
      const outcome = resultIn(word, scale);
      const run = outcome === undefined ? runIn(word, scale) : [outcome];
      for (const outcome of run ?? []) entries.push({ outcome });
      if (run) continue;
      const problem =
        count !== undefined && rest.length === 0 ? addCounted(name, count, line) : stranger(word, line);
      if (problem) return problem;
    }
  }

  const itemsIn = readerFor(candidate, scale);
  for (const row of bodyOf(sheet))
    for (const [column, text, count] of itemsIn(sheet.cells[row])) {
      const line = (sheet.isTurned ? sheet.columns[column] : sheet.rows[row]).number;
      const problem = count === undefined ? addResults(text, line) : addCounted(text, count, line);
      if (problem) return fail(problem);
    }
  const wrong = hasTotals(candidate) ? wrongTotal(sheet, valueIn) : undefined;
  const problem = gapIn(sheet) ?? (wrong?.stated === resultsIn(entries) ? undefined : wrong);
  return problem ? fail(problem) : ok(entries);
}

/** Tries are no sum of hits, and pairs have no columns to add up. */
export const hasTotals = ({ method }: Candidate): boolean =>
  !method || method === 'list' || method === 'sums' || method === 'grid';
