// Results as people type, paste and save them: one by one (3, 4 4、5), counted (4:12, 4=正正||), or in a table.
// Where the same numbers could be meant in two ways, the reader is asked.
import { fail, ok } from '#engine/result.ts';
import type { Table } from '../table/cut.ts';
import { frame } from '../table/frame.ts';
import { isGuess, pinsFor, previewOf, rivalsIn, settle, type Examined, type Tried } from '../table/settle.ts';
import { columnsOf, having, textOf, upright, type Pins, type Sheet } from '../table/sheet.ts';
import { cutResults } from './cut.ts';
import { doubtsAbout, retitled } from './doubts.ts';
import { withEdges } from './edges.ts';
import { entriesIn, problemAt, resultsIn, type Candidate, type Entry, type EntryProblem } from './entries.ts';
import { lackIn } from './lacks.ts';
import { candidatesIn, layoutOf, type Layout } from './layouts.ts';
import type { Scale } from './scale.ts';

/** A layout that fits, and what it gives. */
export interface Option {
  readonly layout: Layout;
  readonly results: number;
  /** Its first few counts. */
  readonly gives: string;
  /** Needed only where another option has the same layout. */
  readonly pins?: Pins;
  /** The first words of each row or column that those pins skip. */
  readonly without: readonly string[];
}

export type ResultsProblem =
  EntryProblem | { readonly code: 'which-layout'; readonly options: readonly Option[] };

/** The reader's own word on how the text is meant. A layout that the text cannot have is ignored. */
export interface Wishes extends Pins {
  readonly layout?: Layout;
}

/** How a text was read. */
export interface Account {
  readonly layout: Layout;
  /** Every layout that fits, this one among them. */
  readonly options: readonly Option[];
  /** Comments, and the code around an array. */
  readonly asides: readonly string[];
  /** The rows that were passed over, and the columns by their first cells. */
  readonly skippedRows: readonly string[];
  readonly skippedColumns: readonly string[];
}

export interface Reading {
  readonly entries: readonly Entry[];
  readonly account: Account;
  /** So that further lines can be read in the same way. */
  readonly table: Table;
  readonly taken: Candidate;
}

/** A few long lines among many short ones are no table, and would make a vast one. */
const MAX_AREA = 500_000;
const SHOWN_COUNTS = 6;

function tallied(entries: readonly Entry[]): [outcome: number, count: number][] {
  const counts = new Map<number, number>();
  for (const { outcome, count = 1 } of entries)
    if (count) counts.set(outcome, (counts.get(outcome) ?? 0) + count);
  return [...counts].sort(([a], [b]) => a - b);
}

/** 1,234 may be one number or two, and 4:1,200 one count or a count and a result. */
function unclearComma({ rows, delimiter }: Table, scale: Scale): EntryProblem | undefined {
  for (const { text, line } of rows) {
    const isOneNumber =
      delimiter === ',' && !scale.isOpen && text.includes(',') && scale.read(text) !== undefined;
    const unclear = isOneNumber ? text : /\d:\d{1,3},\d{3}(?![\d:])/.exec(text)?.[0].slice(2);
    if (unclear) return problemAt('unclear-mark', unclear, line);
  }
}

function skippedIn(sheet: Sheet, asides: readonly string[]): Omit<Account, 'layout' | 'options'> {
  const rows = having(sheet.rows, 'skip', 'label', 'total').map((row) => textOf(sheet, row));
  const columns = columnsOf(sheet, 'skip', 'label', 'total');
  const excerpts = (texts: readonly string[]): string[] =>
    texts.filter(Boolean).map((text) => text.slice(0, 40));
  return {
    asides: excerpts(asides),
    skippedRows: excerpts([...asides, ...rows]),
    skippedColumns: excerpts(columns.map(({ heading, cells }) => heading || (cells.find(Boolean) ?? ''))),
  };
}

type Attempt = Tried<Candidate & { readonly layout: Layout }, Entry[], EntryProblem>;

const attempt = (one: Candidate, scale: Scale): Attempt => ({
  ...one,
  layout: layoutOf(one),
  result: entriesIn(one, scale),
});

const fits = ({ result }: Attempt): boolean => result.ok && resultsIn(result.value) > 0;

/** The layouts of the highest standing, each also without what stands out in it. */
function rivalsAmong(tried: readonly Attempt[], scale: Scale): Attempt[] {
  const rivals = rivalsIn(tried, fits);
  const fitting = rivals.filter(fits);
  // Where both edges count up, the one that has every outcome names them.
  const isAnyComplete = fitting.some(({ isComplete }) => isComplete);
  const best = fitting.filter(({ isComplete }) => !isAnyComplete || isComplete !== false);
  const all = (best.every(isGuess) ? rivals : best).flatMap((whole) => [
    whole,
    ...doubtsAbout(whole, scale).map((one) => attempt(one, scale)),
  ]);
  return all.some(fits) ? all.filter(fits) : all;
}

/** The first words of each row and column that the pins skip. */
function namesSkipped({ cells, rows, columns }: Sheet, pins: Pins): string[] {
  const top = having(rows, 'outcome', 'label', 'data').at(0) ?? 0;
  const names = [
    ...cells
      .filter((_, row) => pins.rows?.[rows[row].number] === 'skip')
      .map((row) => row.find(Boolean) ?? ''),
    ...cells[top].filter((_, column) => pins.columns?.[columns[column].number] === 'skip'),
  ];
  return names.filter((name) => /\p{L}/u.test(name)).map((name) => name.slice(0, 20));
}

function sampleOf(entries: readonly Entry[], scale: Scale): Pick<Option, 'results' | 'gives'> {
  const counts = tallied(entries).map(([outcome, count]) => `${scale.write(outcome)}:${count}`);
  const gives = counts.slice(0, SHOWN_COUNTS).join(' ') + (counts.length > SHOWN_COUNTS ? ' …' : '');
  return { results: resultsIn(entries), gives };
}

function optionsFor(fitting: readonly (Attempt & { readonly value: Entry[] })[], scale: Scale): Option[] {
  return fitting.map(({ layout, sheet, value }) => {
    const twins = fitting.filter((other) => other.layout === layout).map((twin) => upright(twin.sheet));
    const pins = twins.length > 1 ? pinsFor(upright(sheet), twins) : undefined;
    const without = pins ? namesSkipped(upright(sheet), pins) : [];
    return { layout, ...sampleOf(value, scale), pins, without };
  });
}

function examine(written: string, scale: Scale, wishes: Wishes): Examined<Reading, ResultsProblem> {
  const { table, vocabulary, oddName } = cutResults(written, scale);
  const unclear = unclearComma(table, scale);
  if (unclear) return { result: fail(unclear) };
  const framed = frame(table, vocabulary, wishes);
  const isVast = framed.rows.length * framed.columns.length > MAX_AREA;
  const sheet = isVast ? framed : withEdges(framed, vocabulary, scale);
  const lack = isVast ? undefined : lackIn(sheet, scale);
  if (lack) return { result: fail(lack), preview: previewOf(sheet) };
  const tried: Attempt[] = isVast
    ? [{ sheet, layout: 'results', result: entriesIn({ sheet }, scale) }]
    : [sheet, ...retitled(sheet, scale, oddName)]
        .flatMap((one) => candidatesIn(one, scale))
        .map((one) => attempt(one, scale));
  const rivals = isVast ? tried : rivalsAmong(tried, scale);
  const settled = settle(rivals, (entries: Entry[]) => tallied(entries).join());
  const options = optionsFor(settled.fits, scale);
  const wished = [...rivals.filter(fits), ...tried.filter(fits), ...tried].find(
    ({ layout }) => layout === wishes.layout,
  );
  const taken = wished ?? settled.taken;
  if (!taken) return { result: fail({ code: 'which-layout', options }), preview: previewOf(sheet) };

  const read = upright(taken.sheet);
  const account = { layout: taken.layout, options, ...skippedIn(read, table.asides) };
  const { result } = taken;
  return {
    result: result.ok ? ok({ entries: result.value, account, table, taken }) : result,
    preview: previewOf(read),
  };
}

/** A pin changes what the clues find elsewhere in the table, so each answer is tried before it is offered. */
export function examineResults(
  written: string,
  scale: Scale,
  wishes: Wishes = {},
): Examined<Reading, ResultsProblem> {
  const read = examine(written, scale, wishes);
  if (read.result.ok || read.result.problem.code !== 'which-layout') return read;
  const answered = (option: Option): Option | undefined => {
    const { result } = examine(written, scale, { ...wishes, layout: option.layout, ...option.pins });
    return result.ok ? { ...option, ...sampleOf(result.value.entries, scale) } : undefined;
  };
  // Without its pins, an answer gives the first reading of its layout, which is then offered once.
  const all = read.result.problem.options.map(
    (option) =>
      (option.pins && (answered(option) ?? answered({ ...option, pins: undefined, without: [] }))) ?? option,
  );
  const keys = all.map(({ layout, results, gives }) => [layout, results, gives].join());
  const options = all.filter((_, at) => keys.indexOf(keys[at]) === at);
  return { ...read, result: fail({ code: 'which-layout', options }) };
}
