// Words around a board may say what its symbols mean: "0 = on", "x means off", "lit: 0", "0是亮的".
import type { Tile } from '#engine/lights-out/board.ts';
import type { Key } from './symbols.ts';

const STATE = String.raw`(?:(?<lit>\bon\b|\blit\b|亮)|off|dark|unlit|灭|暗)`;
const MEANS = String.raw`(?:=|: (?=\w+$)|(?:\w{1,9} )?\((?=\w+\))|means|for|is(?! o\w+ \w)|s? are|表示|代表|是|为)`;
const FORMS = [
  new RegExp(String.raw`(?<![a-z\d])(?<symbol>\S) ?${MEANS} ?${STATE}`, 'giu'),
  new RegExp(String.raw`${STATE} ?[:=] ?(?<symbol>\S)(?![a-z\d])`, 'giu'),
];

export function legendIn(line: string): { symbol: string; isLit: boolean }[] {
  const start = line.slice(0, 400).replace(/\bzeroe?/gi, '0');
  const found = FORMS.flatMap((form) => [...start.matchAll(form)]);
  return found.map(({ groups = {} }) => ({ symbol: groups.symbol, isLit: Boolean(groups.lit) }));
}

/** Whether the line gives a symbol another meaning than the key does. */
export const defies = (line: string, key: Key<Tile>): boolean =>
  legendIn(line).some(
    ({ symbol, isLit }) => (key.get(symbol) ?? key.get(symbol.toLowerCase()))?.lit === !isLit,
  );
