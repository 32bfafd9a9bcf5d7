// From text to a grid of cells. Every piece of the text is used, or is named as skipped, or stops the read.
import { fail, ok, type Result } from '#engine/result.ts';
import { isGuess, pinsFor, previewOf, rivalsIn, settle, type Examined } from '../table/settle.ts';
import { bodyOf, hasPins, textOf } from '../table/sheet.ts';
import { wrongTotal } from '../table/totals.ts';
import { TITLE } from '../table/vocabulary.ts';
import { notesOn, placesIn } from './asides.ts';
import { gridOf, type Grid } from './grid.ts';
import { layoutsOf, type BoardLayout } from './layouts.ts';
import type { BoardProblem } from './problem.ts';
import { sourceOf, withoutItem, type Setting, type Source } from './sheet.ts';
import { brightnessOf, type Key, type Rows } from './symbols.ts';

/** Gives the symbols their meaning, or says which of them has none. */
type KeyOf<T> = (rows: Rows) => Result<Key<T>, BoardProblem>;
type Keyed<T> = Grid & { readonly key: Key<T> };

function readAs<T>(layout: BoardLayout, source: Source, keyOf: KeyOf<T>): Result<Keyed<T>, BoardProblem> {
  const [{ sheet }, { isData }] = [layout, source.alphabet];
  const grid = gridOf(layout, source);
  const key = grid.ok ? keyOf(grid.value.rows) : grid;
  const inner = key.ok ? [] : bodyOf(sheet).slice(1, -1);
  const words = inner.find((row) => !sheet.cells[row].some(isData) || TITLE.test(textOf(sheet, row)));
  if (words !== undefined) return fail({ code: 'words-between', line: textOf(sheet, words) });
  if (!grid.ok) return grid;
  const { rows } = grid.value;
  const problem = wrongTotal(sheet, (cell) =>
    brightnessOf(cell) > 0 ? 1 : isData(cell) ? Number(cell) || 0 : NaN,
  );
  const notes = problem ? fail(problem) : notesOn(layout, rows, source);
  if (!notes.ok) return notes;
  return key.ok ? ok({ rows, key: key.value, notes: [...notes.value, ...grid.value.notes] }) : key;
}

function sampleOf(rows: Rows): string {
  const corner = rows.slice(0, 4).map((row) =>
    row
      .slice(0, 8)
      .map((cell) => cell || '·')
      .join(''),
  );
  return `${rows.length}×${rows[0].length}: ${corner.join('/')}${rows.length > 4 || rows[0].length > 8 ? '…' : ''}`;
}

/** A layout that only wants to be told the lit symbol has not declined. */
const wantsLit = (result: Result<unknown, BoardProblem>): boolean =>
  !result.ok && result.problem.code === 'which-is-lit' && !/[2-9]/.test(result.problem.symbols.join());

export function readRows<T>(
  text: string,
  setting: Setting,
  keyOf: KeyOf<T>,
): Examined<Keyed<T>, BoardProblem> {
  const read = sourceOf(...withoutItem(text, setting));
  if (!read.ok) return { result: read };
  const [source, { framed, alphabet }] = [read.value, read.value];
  // With every row set aside, the table must stay, so that one can be taken back.
  const preview = framed.rows.length > 0 ? previewOf(framed) : undefined;
  if (!bodyOf(framed).some((row) => framed.cells[row].some(alphabet.isData)))
    return { result: fail({ code: 'no-board' }), preview };

  const line = hasPins(setting.pins) ? undefined : placesIn(text, bodyOf(framed).length);
  if (line) {
    // Pairs may also be the rows of a narrow board, and any role that is given says so.
    const pins = { columns: { [Number(framed.hasMarks) + 1]: 'data' } } as const;
    const { result } = readRows(text, { ...setting, pins }, keyOf);
    const choices = result.ok ? [{ pins, gives: sampleOf(result.value.rows) }] : [];
    return { result: fail({ code: 'places', line }), preview, choices };
  }

  const all = layoutsOf(source).map((layout) => ({ ...layout, result: readAs(layout, source, keyOf) }));
  const tried = rivalsIn(all, (layout) => layout.result.ok && !isGuess(layout));
  const failed = tried.filter((layout) => !layout.result.ok && !isGuess(layout));
  const { fits, taken: only } = settle(tried, ({ rows }: Grid) => rows.join('/'));
  const taken = failed.find(({ result }) => wantsLit(result)) ?? only;
  if (taken) return { result: taken.result, preview: previewOf(taken.sheet) };

  const sheets = tried.map(({ sheet }) => sheet);
  const choices = fits.map(({ sheet, value }) => ({
    pins: pinsFor(sheet, sheets),
    gives: sampleOf(value.rows),
  }));
  // Where the only fit is a guess, the text as it stands has a fault to be named.
  if (fits.length === 1 && failed.length > 0) return { result: failed[0].result, preview, choices };
  return { result: fail({ code: 'which-layout' }), preview, choices };
}
