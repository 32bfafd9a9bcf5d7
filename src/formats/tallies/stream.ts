// Counts results from a text, a file or a pipe of any length, a block at a time.
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { Collector, evenOdds, MAX_CELLS, type Evidence } from '#engine/random/evidence.ts';
import { FractionCollector } from '#engine/random/fractions.ts';
import { fail, ok, type Result } from '#engine/result.ts';
import type { Row } from '../table/cut.ts';
import { plainSheet } from '../table/frame.ts';
import type { Examined, Preview } from '../table/settle.ts';
import { assign, having, turned, upright, type Sheet } from '../table/sheet.ts';
import { Totals } from '../table/totals.ts';
import { isTotal } from '../table/vocabulary.ts';
import { cutResults } from './cut.ts';
import { entriesIn, hasTotals, MAX_RESULTS, problemAt, resultsIn, valueIn, type Entry } from './entries.ts';
import { readPlain } from './plain.ts';
import { examineResults, type Account, type Reading, type ResultsProblem, type Wishes } from './results.ts';
import { scaleOf, type Claim, type Scale } from './scale.ts';

type Read = Result<readonly Entry[], ResultsProblem>;

/** The layout is settled on the first block, and a file no longer than that is decoded whole. */
export const BLOCK = 2 ** 16;
const SHORT_BLOCK = 2 ** 11;

export interface Counted {
  /** With what only the results could tell: the names of equal outcomes, or how fractions were rounded. */
  readonly claim: Claim;
  readonly evidence: Evidence;
  readonly account: Account;
}

/** A long file is UTF-8, unless it starts with a byte order mark. */
export const decoderFor = (start: Uint8Array): TextDecoder =>
  new TextDecoder(getBOMEncoding(start) ?? 'utf-8');

/** Where a block may end: after a line, or failing that between two entries, or within a run such as HTTH. */
function endOf(block: string): number {
  for (const mark of ['\n', '\r', ';', ',', '\t']) {
    const end = 1 + block.lastIndexOf(mark);
    if (end > 0) return end;
  }
  const gap = /^.*[^\s:=×x*] +(?=[^\s:=×x*])/s.exec(block.slice(-1000));
  return gap ? block.length - 1000 + gap[0].length : block.length - 100;
}

function linesIn(block: string): number {
  let lines = 0;
  for (let at = 0; at < block.length; at++) {
    const code = block.charCodeAt(at);
    if (code === 10 || (code === 13 && block.charCodeAt(at + 1) !== 10)) lines++;
  }
  return lines;
}

/** Later rows under the first sheet's columns and its rows of outcomes. */
function continued(first: Sheet, rows: readonly Row[], firstLine: number): Sheet {
  const heads = having(first.rows, 'outcome');
  const renumbered = rows.map((row) => ({ ...row, line: row.line + firstLine - 1 }));
  // Marks that the first block did not have are left in their cells, to be read or refused.
  const source = first.hasMarks
    ? renumbered
    : renumbered.map((row) => (row.mark ? { ...row, cells: [row.mark + row.cells.join(' ')] } : row));
  const more = plainSheet([...heads.map((row) => first.source[row]), ...source], {}, first.hasMarks);
  const totals = [...more.cells.keys()].filter((row) => isTotal(more.cells[row]));
  return {
    ...assign(assign(more, 'rows', totals, 'total'), 'rows', [...heads.keys()], 'outcome'),
    cells: more.cells.map((cells, row) => first.cells[heads[row]] ?? cells),
    columns: more.columns.map((column, index) => first.columns[index] ?? column),
  };
}

export class ResultCounter {
  readonly #claim: Claim;
  readonly #scale: Scale;
  readonly #wishes: Wishes;
  readonly #collector: Collector | FractionCollector;
  /** Under the claim `equal`, the cell of each outcome, in the order of their appearance. */
  readonly #cells = new Map<number, number>();
  #first?: Reading;
  #totals?: Totals;
  #preview?: Preview;
  #problem?: ResultsProblem;
  #held = '';
  #line = 1;
  #results = 0;

  constructor(claim: Claim, wishes: Wishes = {}) {
    this.#claim = claim;
    this.#scale = scaleOf(claim);
    this.#wishes = wishes;
    this.#collector =
      claim.kind === 'fractions' ? new FractionCollector() : new Collector(this.#scale.outcomes);
  }

  /** False once there is a problem, after which nothing more need be added. */
  get isSound(): boolean {
    return !this.#problem;
  }

  /** The text may be cut anywhere. */
  add(text: string): this {
    for (this.#held += text; this.#held.length > BLOCK && this.isSound;) {
      const block = this.#held.slice(0, BLOCK);
      // A single column of numbers shows its layout at once.
      const isColumn = !this.#first && !/[^\d.\r\n-]/.test(block.slice(SHORT_BLOCK / 2));
      const end = endOf(isColumn ? block.slice(0, SHORT_BLOCK) : block);
      this.#count(this.#held.slice(0, end));
      this.#held = this.#held.slice(end);
    }
    return this;
  }

  finish(): Examined<Counted, ResultsProblem> {
    if (this.isSound) this.#count(this.#held);
    if (this.#cells.size === 1) this.#problem ??= problemAt('how-many-names', '', 1);
    const result = this.#problem
      ? fail(this.#problem)
      : ok({ ...this.#findings(), account: (this.#first as Reading).account });
    return { result, preview: this.#preview };
  }

  #findings(): Omit<Counted, 'account'> {
    const evidence = this.#collector.evidence();
    if (this.#collector instanceof FractionCollector)
      return { evidence, claim: { kind: 'fractions', grid: this.#collector.grid() } };
    if (!this.#scale.isOpen) return { evidence, claim: this.#claim };
    const named = [...this.#cells].map(([outcome, cell]) => ({
      name: this.#scale.write(outcome),
      count: evidence.counts[cell],
    }));
    if (named.every(({ name }) => /^-?\d+$/.test(name)))
      named.sort((a, b) => Number(a.name) - Number(b.name));
    return {
      evidence: { ...evidence, counts: named.map(({ count }) => count) },
      claim: { kind: 'chances', names: named.map(({ name }) => name), odds: evenOdds(named.length) },
    };
  }

  #read(block: string): Read {
    if (this.#first) return this.#readOn(this.#first, block);
    const { result, preview } = examineResults(block, this.#scale, this.#wishes);
    this.#preview = preview;
    return result.ok ? ok((this.#first = result.value).entries) : result;
  }

  /** Reads a later block as the first was read. */
  #readOn({ table, taken }: Reading, block: string): Read {
    const { sheet, method } = taken;
    const first = upright(sheet);
    if (!this.#totals) (this.#totals = new Totals(valueIn)).check(first);
    const isPlain = !method && !sheet.isTurned && first.columns.every(({ role }) => role === 'data');
    const plain = isPlain && readPlain(block, this.#scale);
    if (plain) {
      this.#totals.addLoose([plain.sum, plain.outcomes.length]);
      for (const outcome of plain.outcomes) this.#add(outcome);
      return ok([]);
    }
    const later = continued(first, cutResults(block, this.#scale, table).table.rows, this.#line);
    const data = assign(later, 'rows', having(later.rows, 'total'), 'skip');
    const read = entriesIn({ method, sheet: sheet.isTurned ? turned(data) : data }, this.#scale);
    if (!read.ok || !hasTotals(taken)) return read;
    const wrong = this.#totals.check(later);
    return wrong && wrong.stated !== this.#results + resultsIn(read.value) ? fail(wrong) : read;
  }

  #add(outcome: number, count?: number): void {
    if (this.#scale.isOpen) {
      if (!this.#cells.has(outcome)) this.#cells.set(outcome, this.#cells.size);
      outcome = this.#cells.get(outcome) as number;
      if (outcome >= MAX_CELLS) return void (this.#problem = problemAt('how-many-names', '', 1));
    }
    this.#results += count ?? 1;
    this.#collector.add(outcome, count);
  }

  #count(block: string): void {
    const read = this.#read(block);
    if (!read.ok) return void (this.#problem = read.problem);
    for (const { outcome, count } of read.value) this.#add(outcome, count);
    if (this.#results > MAX_RESULTS) this.#problem ??= problemAt('too-many', String(this.#results), 1);
    this.#line += linesIn(block);
  }
}
