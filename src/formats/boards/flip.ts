// Game IDs of Flip, from Simon Tatham's Portable Puzzle Collection: WxH:MATRIX,LIGHTS. Both parts are bit
// strings in hexadecimal, and bit i·n + j of the matrix says that pressing i flips j.
import { fail, ok, type Result } from '#engine/result.ts';
import { MAX_TILES, rectangle, type Board } from '#engine/lights-out/board.ts';
import { reach } from '#engine/lights-out/press.ts';
import type { BoardProblem } from './problem.ts';

/** The positions of the ones among `count` bits, from bit `start` on. */
function onesIn(hex: string, start: number, count: number): number[] {
  const isOne = (bit: number): number => (parseInt(hex[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
  return Array.from({ length: count }, (_, index) => index).filter((index) => isOne(start + index));
}

function toHex(bits: readonly boolean[]): string {
  const binary = bits.map(Number).join('');
  return binary.replace(/.{1,4}/g, (four) => parseInt(four.padEnd(4, '0'), 2).toString(16));
}

interface Found {
  readonly board: Board;
  /** The text on either side, apart from the rest of a web address. */
  readonly before: string;
  readonly after: string;
}

/** Finds an ID, also in a web address or wrapped over lines. Undefined where the text holds none. */
export function findFlip(text: string): Result<Found, BoardProblem> | undefined {
  if (/\b\d{1,4}x\d{1,4}[cr](#|%23)\w/.test(text)) return fail({ code: 'flip-seed' });
  const id =
    /\b([1-9]\d{0,3})x([1-9]\d{0,3})[cr]?(?::|%3A)([\da-f][\da-f\s]*)(?:(?:,|%2C)\s*([\da-f]*))?/i.exec(text);
  if (!id) return undefined;

  const [width, height] = [Number(id[1]), Number(id[2])];
  const tiles = width * height;
  if (tiles > MAX_TILES) return fail({ code: 'too-many-tiles', tiles, limit: MAX_TILES });
  const hex = { matrix: id[3].replace(/\s/g, ''), lights: id[4] ?? '' };
  for (const part of ['matrix', 'lights'] as const) {
    const [digits, expected] = [hex[part].length, Math.ceil((part === 'matrix' ? tiles * tiles : tiles) / 4)];
    if (digits !== expected) return fail({ code: 'flip-length', part, digits, expected });
  }

  const board = rectangle(width, height, onesIn(hex.lights, 0, tiles));
  const wiring = board.cells.map((_, cell) => onesIn(hex.matrix, cell * tiles, tiles));
  const isUsual = wiring.every((flipped, cell) => flipped.join() === reach(board, cell).join());
  return ok({
    board: isUsual ? board : { ...board, wiring },
    before: text.slice(0, id.index).replace(/https?:\S{1,200}$/, ''),
    after: text.slice(id.index + id[0].length),
  });
}

export function writeFlip(board: Board): string {
  const matrix = board.cells.flatMap((_, cell) => {
    const flipped = new Set(reach(board, cell));
    return board.cells.map((_, other) => flipped.has(other));
  });
  return `${board.width}x${board.height}:${toHex(matrix)},${toHex(board.cells.map((tile) => tile?.lit ?? false))}`;
}
