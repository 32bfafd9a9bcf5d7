// Both languages write numbers alike: 8,388,608 and 0.25.

const formats: Intl.NumberFormat[] = [];

/** A number for reading, with separators, a true minus sign and at most `decimals` decimals. */
export function count(value: number | bigint, decimals = 0): string {
  // A page's first formatter costs as much as drawing its first figure.
  if (/^-?\d+$/.test(`${value}`)) return `${value}`.replace(/\B(?=(\d{3})+$)/g, ',').replace('-', '−');
  formats[decimals] ??= new Intl.NumberFormat('en', { maximumFractionDigits: decimals });
  return formats[decimals].format(value).replace(/^-(0$)?/, (_, zero) => zero ?? '−');
}

export function percent(fraction: number, decimals = 1): string {
  return `${count(fraction * 100, decimals)}%`;
}

/** English only: `plural(1, 'press', 'presses')` is "1 press". */
export function plural(value: number | bigint, one: string, many = `${one}s`): string {
  return `${count(value)} ${Number(value) === 1 ? one : many}`;
}

export function superscript(value: number): string {
  return String(value).replace(/[-\d]/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(digit)] ?? '⁻');
}

/** Like `count`, but a large power of two, or one less, is written as such: 2³², 2³¹−1. */
export function countOrPower(value: bigint): string {
  for (const less of [0n, 1n]) {
    const bits = (value + less).toString(2);
    if (/^10{16,}$/.test(bits)) return `2${superscript(bits.length - 1)}${less ? '−1' : ''}`;
  }
  return count(value);
}
