// The size of a board, as the text around it gives it.

/** Rows, then columns. One number is both. */
export type Size = readonly [rows: number, columns?: number];

/** A line that is nothing else. */
export const SIZE =
  /^[\s"#]*([1-9]\d{0,3})(?:(?: ?(?:[x×*]|by) ?|[ "]*[\s,;][ "]*)([1-9]\d{0,3}))?[\s,;:"]*$/i;
const TIMES = /\b([1-9]\d{0,3}) ?(?:[x×*]|by|rows of) ?([1-9]\d{0,3})\b/i;

/** Reads "3 rows, 4 columns", "My 3x4 board" or `"width": 4`, beside a single line of so many cells. */
export function sizeIn(lines: readonly string[], cells: number): Size | undefined {
  const text = lines.map((line) => line.slice(0, 200)).join('\n');
  const numberIn = (form: string): number => Number(new RegExp(form, 'i').exec(text)?.[1] ?? 0);
  const named = (names: string): number =>
    numberIn(`(?<![a-z])(?:${names})["']? ?[:= ] ?(\\d+)\\b(?! through| and \\d)`);
  const counted = (names: string): number => numberIn(`(?<![第\\d])(\\d+) ?(?:${names})(?![a-z]|[:=] ?\\d)`);

  // "I cleared 2 rows" is no size, so a count needs its fellow.
  const [high, wide] = [counted('rows|high|tall|行'), counted('cols|columns|wide|列')];
  if (high && wide) return [high, wide];
  const pair = TIMES.exec(text) ?? lines.map((line) => SIZE.exec(line)).find((found) => found?.[2]);
  if (pair) return [Number(pair[1]), Number(pair[2])];
  const [rows, columns] = [named('n?rows|height|h|行数'), named('n?cols|columns|width|w|列数')];
  if (rows || columns) return [rows || Math.ceil(cells / columns), columns || Math.ceil(cells / rows)];
  const side = named('size|n');
  return side ** 2 === cells ? [side] : undefined;
}
