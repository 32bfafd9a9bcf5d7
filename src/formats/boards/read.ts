// The one reader of boards, for the lab and the command. docs/lights-out.md lists what it accepts.
import { fail, ok, type Result } from '#engine/result.ts';
import {
  isPlainRectangle,
  MAX_SIDE,
  MAX_TILES,
  tileCells,
  type Board,
  type Grid,
} from '#engine/lights-out/board.ts';
import { andThen, type Examined } from '../table/settle.ts';
import { hasPins, type Pins } from '../table/sheet.ts';
import { tidy } from '../table/tidy.ts';
import { accountFor } from './asides.ts';
import { findFlip } from './flip.ts';
import { defies } from './legend.ts';
import { readTidied } from './limits.ts';
import { BITS, drawRows, HOLE } from './notation.ts';
import type { BoardNote, BoardProblem } from './problem.ts';
import { readRows } from './rows.ts';
import type { Setting } from './sheet.ts';
import { decode, twoSymbolKey, wayoutKey } from './symbols.ts';

export interface ReadOptions {
  /** The symbol for a light that is on, where the text does not settle it. */
  readonly lit?: string;
  readonly torus?: boolean;
}

export interface Reading {
  readonly board: Board;
  readonly notes: readonly BoardNote[];
}

type Read = Examined<Reading, BoardProblem>;

const HEADER =
  /^[ \t"]*way ?out(?:[- \t,;_(]+(hex|torus|square)(?:agon(?:s|al)?)?)?(?:[ \t",;:)]*$|[ :]+(?=[^\s/]*\/))/im;
/** A title with more to say, such as "WayOut hex, level 3". */
const TITLE = /^[ \t"]*way ?out\b(?:.*?\b(hex|torus))?.*$/im;

/** Below this, a board is small enough to be shown as a table. */
const VAST = 200;

/** A program's board of nothing but 0 and 1 has one reading, and need not be cut into millions of cells. */
function vastRows(text: string): string[] | undefined {
  const rows = /[^01\r\n]/.test(text) ? [] : text.trimEnd().split(/\r?\n/, MAX_SIDE + 1);
  const fits = (side: number): boolean => side > VAST && side <= MAX_SIDE;
  const isEven = rows.every((row) => row.length === rows[0].length && !row.includes('\r'));
  return fits(rows.length) && fits(rows[0].length) && isEven ? rows : undefined;
}

/** A title counts as the header where it names a grid, or where the tiles make no sense without one. */
function readTyped(text: string, setting: Setting): Read {
  const [header, title] = [HEADER.exec(text), TITLE.exec(text)];
  const read = readUnder(header ?? (title?.[1] ? title : null), text, setting);
  const needsHeader = !read.result.ok && read.result.problem.code === 'needs-header';
  return title && needsHeader ? readUnder(title, text, setting) : read;
}

function readUnder(header: RegExpExecArray | null, text: string, setting: Setting): Read {
  const grid = (header?.[1]?.toLowerCase() ?? 'square') as Grid;
  const end = header ? header.index + header[0].length : 0;
  // A title says more than a header does, so it is named as skipped.
  const before = text.slice(0, HEADER.test(text) ? header?.index : end);
  // The lines keep their numbers.
  const under = text.slice(0, end).replace(/.+/g, '') + text.slice(end);
  const read = readRows(under, { ...setting, before, isWayout: header !== null }, (rows) =>
    header ? wayoutKey(rows, grid) : twoSymbolKey(rows, setting.lit),
  );
  return andThen(read, ({ rows, key, notes }) => {
    const board = { grid, ...decode(rows, key) };
    if (header) return ok({ board, notes });
    if (!setting.lit && notes.length > 0 && text.split('\n').some((line) => defies(line, key)))
      return fail({ code: 'which-is-lit', row: 1, symbols: [...key.keys()].filter((one) => one !== HOLE) });
    const [symbol = '1'] = [...key].find(([, tile]) => tile?.lit) ?? [];
    return ok({ board, notes: symbol === '1' ? notes : [...notes, { code: 'lit-symbol', symbol }] });
  });
}

/** A Flip ID, and the words around it. Undefined where the text holds none. */
function readAroundFlip(text: string): Read['result'] | undefined {
  const flip = findFlip(text);
  if (!flip?.ok) return flip;
  const { board, before, after } = flip.value;
  if (findFlip(after)) return fail({ code: 'two-boards' });
  const rows = drawRows(board).map((row) => [...row]);
  const notes = accountFor([before, after], rows);
  return notes.ok ? ok({ board, notes: notes.value }) : notes;
}

/** With `states`, which can only be 2, a single line is a single row, as it is for dials. */
export function examineBoard(
  typed: string,
  { lit, torus, states, pins }: ReadOptions & { states?: 2; pins?: Pins } = {},
): Read {
  const vast = lit || torus || hasPins(pins) ? undefined : vastRows(typed);
  if (vast) return { result: ok({ board: { grid: 'square', ...decode(vast, BITS) }, notes: [] }) };
  return readTidied(typed, (text): Read => {
    const flip = readAroundFlip(text);
    const read = flip ? { result: flip } : readTyped(text, { lit: lit && tidy(lit), states, pins });
    return andThen(read, ({ board, notes }) => {
      if (torus && (board.grid === 'hex' || flip)) return fail({ code: 'cannot-wrap' });
      if (torus) board = { ...board, grid: 'torus' };
      const tiles = isPlainRectangle(board) ? 0 : tileCells(board).length;
      return tiles > MAX_TILES
        ? fail({ code: 'too-many-tiles', tiles, limit: MAX_TILES })
        : ok({ board, notes });
    });
  });
}

export const readBoard = (typed: string, options?: ReadOptions): Result<Reading, BoardProblem> =>
  examineBoard(typed, options).result;
