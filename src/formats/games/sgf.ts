import { fail, ok } from '#engine/result.ts';
import { letterIndex } from './point-names.ts';
import { excerpt, skipped, TOO_MANY_MOVES, type Note, type Reading, type WrittenMove } from './record.ts';

const START = /\(\s*;\s*(?:[A-Za-z]+\s*\[|[;)])/;
const GOMOKU = '4';
const GO = '1';
const TOKEN = /\[(?<value>(?:\\[^]|[^\\\]])*)(?<end>\]?)|(?<name>[A-Za-z]+)\s*|\S/g;
const SPELT_OUT = new Map(
  Object.entries({ game: 'GM', size: 'SZ', rules: 'RU', komi: 'KM', black: 'B', white: 'W' }),
);

/** Early SGF allowed small letters in a name, which do not count: `SiZe` is `SZ`. */
const shortName = (name: string): string =>
  SPELT_OUT.get(name.toLowerCase()) ?? (name.replace(/[a-z]/g, '') || name.toUpperCase());

interface Property {
  readonly name: string;
  readonly value: string;
}

/**
 * The properties along the first game's main line, in order, and what else the text holds.
 * Nodes are ignored on purpose: some programs put every move into one, where a conforming parser loses their order.
 */
function mainLine(text: string): Reading<{ properties: Property[]; notes: Note[] }> {
  const properties: Property[] = [];
  let [name, depth, games, isMain, hasVariations, closedAt] = ['', 0, 0, true, false, text.length];
  let damagedAt: number | undefined;
  for (const { 0: token, groups = {}, index } of text.matchAll(TOKEN)) {
    if (token === '(') {
      hasVariations ||= !isMain && depth > 0 && games === 1;
      if (depth++ === 0 && /^\(\s*;/.test(text.slice(index, index + 9))) games++;
    } else if (token === ')') {
      isMain = false;
      if (--depth === 0 && games === 1) closedAt = Math.min(closedAt, index + 1);
    } else if (!isMain) continue;
    else if (token === ';') name = '';
    else if (groups.name && text[index + token.length] === '[') name = shortName(groups.name);
    else if (groups.end && name) properties.push({ name, value: groups.value.trim() });
    else damagedAt ??= index;
  }
  if (isMain) return fail({ code: 'unfinished-sgf' });
  if (damagedAt !== undefined) return fail({ code: 'damaged', text: excerpt(text.slice(damagedAt)) });
  const rest: Note[] = games > 1 ? [{ code: 'first-of-many', games }] : skipped([text.slice(closedAt)]);
  return ok({ properties, notes: hasVariations ? [{ code: 'variations' }, ...rest] : rest });
}

/** A move, `B` or `W`, or a stone that is set up, `AB` or `AW`. */
function written({ name, value }: Property, size: number): WrittenMove {
  const [column, row] = /^[a-z]{2}$/.test(value) ? [...value].map(letterIndex) : [NaN, NaN];
  const colour = name.endsWith('B') ? 'black' : 'white';
  return { column, rank: size - row, colour, text: excerpt(`${name}[${value}]`) };
}

/** Set-up stones may come as a rectangle, `aa:cb`. */
function stonesOf({ name, value }: Property, size: number): WrittenMove[] {
  const [from, to = from] = value.split(':').map((corner) => written({ name, value: corner }, size));
  const stones: WrittenMove[] = [];
  for (let down = 0; down <= from.rank - to.rank; down++) {
    const rank = from.rank - down;
    for (let column = from.column; column <= to.column; column++) stones.push({ ...from, column, rank });
  }
  return stones.length > 0 ? stones : [from];
}

export function readSgf(text: string, usualSize: number): Reading | undefined {
  const start = text.search(START);
  if (start < 0) return undefined;
  const main = mainLine(text.slice(start));
  if (!main.ok) return main;
  const { properties, notes } = main.value;
  const all = (...names: string[]): Property[] => properties.filter(({ name }) => names.includes(name));
  const valueOf = (name: string): string | undefined => all(name)[0]?.value;

  // Programs for both games leave GM out, and some for renju write Go's. Only Go has komi or a handicap.
  const game = valueOf('GM');
  if (game !== GOMOKU && (Number(valueOf('KM')) || Number(valueOf('HA'))))
    return fail({ code: 'other-game', isGo: (game ?? GO) === GO });
  const markedAs = game === undefined || game === GOMOKU ? undefined : game === GO ? 'go' : 'other';
  const [width = usualSize, height] = valueOf('SZ')?.split(':') ?? [];
  const size = Number(width);
  if (valueOf('AE')) return fail({ code: 'removed-stones' });

  const [played, placed] = [all('B', 'W'), all('AB', 'AW')];
  if (played.length > 0 && properties.indexOf(played[0]) < properties.indexOf(placed[placed.length - 1]))
    return fail({ code: 'added-stones' });
  const setUp = placed.slice(0, TOO_MANY_MOVES).flatMap((property) => stonesOf(property, size));

  const isPass = ({ value }: Property): boolean => value === '' || (value === 'tt' && size <= 19);
  const length = played.findLastIndex((move) => !isPass(move)) + 1;
  const pass = played.slice(0, length).findIndex(isPass);
  if (pass >= 0 && markedAs) return fail({ code: 'other-game', isGo: game === GO });
  if (pass >= 0) return fail({ code: 'pass', move: setUp.length + pass + 1 });
  const moves = played.slice(0, length).map((move) => written(move, size));
  const comments = all('C', 'GC', 'N').filter(({ value }) => value);
  if (comments.length > 0)
    notes.push({ code: 'comments', count: comments.length, text: excerpt(comments[0].value) });
  const passes = played.slice(length).map(({ name, value }) => `${name}[${value}]`);
  notes.unshift(...skipped([text.slice(0, start), passes.join(' ')]));
  return ok({ size: [width, height], rule: valueOf('RU'), setUp, moves, markedAs, notes });
}
