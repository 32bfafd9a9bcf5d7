// A grid of dials: the same layouts as a board, with a number in each cell.
import { fail, ok } from '#engine/result.ts';
import { MAX_DIALS, type DialGrid } from '#engine/lights-out/dials.ts';
import { andThen, type Examined } from '../table/settle.ts';
import type { Pins } from '../table/sheet.ts';
import { readTidied } from './limits.ts';
import type { BoardNote, BoardProblem } from './problem.ts';
import { examineBoard } from './read.ts';
import { readRows } from './rows.ts';
import { decode, dialKey } from './symbols.ts';

type Read = Examined<{ grid: DialGrid; notes: readonly BoardNote[] }, BoardProblem>;

/** Two states may be written in any two symbols. */
const readLights = (typed: string, lit?: string, pins?: Pins): Read =>
  andThen(
    examineBoard(typed, { lit, states: 2, pins }),
    ({ board: { grid, width, height, cells, wiring }, notes }) =>
      grid !== 'square' || wiring || cells.some((tile) => tile && tile.kind !== 'plain')
        ? fail({ code: 'has-own-reach' })
        : ok({ grid: { width, height, cells: cells.map((tile) => tile && Number(tile.lit)) }, notes }),
  );

function readNumbers(text: string, states: number, pins?: Pins): Read {
  const read = readRows(text, { states, pins }, (rows) => dialKey(rows, states));
  return andThen(read, ({ rows, key, notes }) => ok({ grid: decode(rows, key), notes }));
}

export function examineDials(typed: string, states: number, lit?: string, pins?: Pins): Read {
  const read =
    states === 2
      ? readLights(typed, lit, pins)
      : readTidied(typed, (text) => readNumbers(text, states, pins));
  return andThen(read, (value) =>
    value.grid.cells.length > MAX_DIALS ? fail({ code: 'too-many-dials', limit: MAX_DIALS }) : ok(value),
  );
}
