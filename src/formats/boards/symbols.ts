// Which of the symbols that somebody chose means a light that is on?
import { fail, ok, type Result } from '#engine/result.ts';
import { DARK, LIT, type Grid, type Tile } from '#engine/lights-out/board.ts';
import { HOLE, TILES } from './notation.ts';
import type { BoardProblem } from './problem.ts';

export type Rows = readonly (readonly string[])[];
/** What each symbol stands for. A hole is null. */
export type Key<T> = ReadonlyMap<string, T | null>;

export const WORDS = ['true', 'false', 'on', 'off', 'yes', 'no'];

/**
 * From the darkest to the brightest. Of two symbols, one is lit if it is two steps brighter: x is lit beside 0, but beside
 * o it could be either.
 */
const SHADES = [
  [...'.-·灭暗关', '', 'false', 'off', 'no'],
  [...'0○◯□░◻☆◇f'],
  ['o', HOLE],
  [...'1x×#*@●■█◼★◆t'],
  [...'💡🟨🟡🟧🟠⭐亮开', 'true', 'on', 'yes'],
];
const BRIGHTNESS = new Map(SHADES.flatMap((symbols, shade) => symbols.map((symbol) => [symbol, shade - 2])));

export const brightnessOf = (symbol: string): number => BRIGHTNESS.get(symbol.toLowerCase()) ?? 0;

/** T and F are common in words, so they are cells only where they are in use. */
export const isKnownSymbol = (symbol: string): boolean =>
  BRIGHTNESS.has(symbol.toLowerCase()) && !/^[tf]$/i.test(symbol);

/** The symbol that all filled cells hold, if there is just one. */
export function loneSymbol(rows: Rows): string | undefined {
  const symbol = rows.find((row) => row.some(Boolean))?.find(Boolean);
  return rows.every((row) => row.every((cell) => cell === '' || cell === symbol)) ? symbol : undefined;
}

/** Each symbol in use, in order of appearance, with the first row that has it. */
function firstRows(rows: Rows): Map<string, number> {
  const found = new Map<string, number>();
  // Millions of cells are one of two symbols, and comparing is quicker than looking up.
  let first: string | undefined, second: string | undefined;
  rows.forEach((row, index) => {
    for (let column = 0; column < row.length; column++) {
      const symbol = row[column];
      if (symbol === first || symbol === second || found.has(symbol)) continue;
      [first, second] = found.set(symbol, index + 1).keys();
    }
  });
  return found;
}

/** A key that is known beforehand must have every symbol of the rows. */
function checked<T>(
  rows: Rows,
  key: Key<T>,
  faultOf: (row: number, symbol: string) => BoardProblem,
): Result<Key<T>, BoardProblem> {
  for (const [symbol, row] of firstRows(rows))
    if (!key.has(symbol)) return fail(symbol ? faultOf(row, symbol) : { code: 'blank-cell', row });
  return ok(key);
}

export function wayoutKey(rows: Rows, grid: Grid): Result<Key<Tile>, BoardProblem> {
  const key = new Map([...TILES].filter(([, tile]) => grid === 'hex' || tile?.kind !== 'diagonal-arrow'));
  return checked(rows, key, (row, symbol) => ({
    code: TILES.has(symbol) ? 'needs-hex' : 'not-wayout',
    row,
    symbol,
  }));
}

export function dialKey(rows: Rows, states: number): Result<Key<number>, BoardProblem> {
  const key = new Map<string, number | null>([[HOLE, null]]);
  for (let value = 0; value < states; value++) key.set(String(value), value);
  return checked(rows, key, (row, symbol) => ({ code: 'not-a-state', row, symbol, states }));
}

/** The lit one of at most two symbols; null where none is lit, undefined where it cannot be told. */
function litAmong(symbols: readonly string[]): string | null | undefined {
  const [first, second] = symbols.map(brightnessOf);
  if (symbols.length === 1) return first > 0 ? symbols[0] : first < 0 ? null : undefined;
  // What is strange and longer than one sign may be a greeting or a label, and F is false only beside T.
  const isVague = (symbol: string): boolean => /^f$|../iu.test(symbol) && !isKnownSymbol(symbol);
  if (symbols.some(isVague) && !symbols.some((symbol) => /^t$/i.test(symbol))) return undefined;
  return Math.abs(first - second) >= 2 ? symbols[first > second ? 0 : 1] : undefined;
}

export function twoSymbolKey(rows: Rows, told?: string): Result<Key<Tile>, BoardProblem> {
  const seen = firstRows(rows);
  seen.delete(HOLE);
  const rowOf = (symbol = ''): number => seen.get(symbol) ?? 1;
  // A phone capitalises the start of each line, so case counts only where nothing else differs.
  const kinds = new Set([...seen.keys()].map((symbol) => symbol.toLowerCase()));
  const tellsByCase = seen.size === 2 && kinds.size === 1;
  const same = (a: string, b?: string | null): boolean =>
    a === b || (!tellsByCase && a.toLowerCase() === b?.toLowerCase());
  const first = [...seen.keys()].slice(0, 40);
  const symbols = first.filter((symbol) => symbol === first.find((other) => same(symbol, other)));

  const lit = symbols.length > 2 ? undefined : (told ?? litAmong(symbols));
  if (lit === undefined && seen.has('')) return fail({ code: 'blank-cell', row: rowOf('') });
  if (symbols.length > 2) {
    const symbol = symbols.find((other) => !isKnownSymbol(other)) ?? symbols[2];
    const areTiles = symbols.every((other) => TILES.has(other)) && /[a-z]/i.test(symbol) && !seen.has('1');
    return fail({ code: areTiles ? 'needs-header' : 'stray-symbol', row: rowOf(symbol), symbol });
  }
  if (lit === undefined) return fail({ code: 'which-is-lit', row: rowOf(symbols.at(-1)), symbols });
  if (told !== undefined && symbols.length === 2 && !symbols.some((symbol) => same(symbol, told)))
    return fail({ code: 'lit-is-absent', symbol: told, symbols });
  const key = new Map<string, Tile | null>([[HOLE, null]]);
  for (const symbol of seen.keys()) key.set(symbol, same(symbol, lit) ? LIT : DARK);
  return ok(key);
}

/** The cells that the symbols stand for, in reading order. */
export function decode<T>(
  rows: readonly ArrayLike<string>[],
  key: Key<T>,
): { width: number; height: number; cells: (T | null)[] } {
  const width = rows[0].length;
  const cells = new Array<T | null>(width * rows.length);
  // Millions of cells are one of two symbols, and comparing is quicker than looking up.
  const [[a, cellA], [b, cellB]] = [...key].slice(-2);
  for (let row = 0, cell = 0; row < rows.length; row++) {
    for (let column = 0; column < width; column++) {
      const symbol = rows[row][column];
      cells[cell++] = symbol === a ? cellA : symbol === b ? cellB : (key.get(symbol) ?? null);
    }
  }
  return { width, height: rows.length, cells };
}
