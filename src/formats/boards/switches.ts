// Any wiring, written [#.##] (0,1) (1,2): the lights, then the lights that each switch changes, counted from 0.
import { fail, ok, type Result } from '#engine/result.ts';
import { MAX_DIALS } from '#engine/lights-out/dials.ts';
import { nameAll } from './asides.ts';
import { examineDials } from './dials.ts';
import { holdsSwitches, LIGHTS, readTidied } from './limits.ts';
import { HOLE } from './notation.ts';
import type { BoardNote, BoardProblem } from './problem.ts';

export interface Wiring {
  readonly values: readonly number[];
  readonly switches: readonly (readonly number[])[];
}

type Read = Result<Wiring & { notes: readonly BoardNote[] }, BoardProblem>;

const TOO_MANY = fail({ code: 'too-many-dials', limit: MAX_DIALS });

function readSwitch(text: string, lights: number, states: number): Result<number[], BoardProblem> {
  const parts = text.split(/[\s,]+/, states * MAX_DIALS).filter(Boolean);
  const stray = parts.find((part) => !/^\d+$/.test(part) || Number(part) >= lights);
  if (stray !== undefined) return fail({ code: 'no-such-light', list: text, light: stray, last: lights - 1 });
  // With more states, a light that is listed twice turns two steps. A whole turn can only be a slip.
  const times = new Array<number>(lights).fill(0);
  const repeated = parts.find((part) => ++times[Number(part)] === states);
  return repeated === undefined
    ? ok(parts.map(Number))
    : fail({ code: 'repeated-light', list: text, light: repeated });
}

function read(text: string, states: number, lit?: string): Read {
  const lights = LIGHTS.exec(text);
  if (!lights) return fail({ code: 'no-switches' });
  if (lights[1].length > 20 * MAX_DIALS) return TOO_MANY;
  // The lights are a grid of one row.
  const row = examineDials(`[[${lights[1].replaceAll(';', ',')}]]`, states, lit).result;
  if (!row.ok) return row;
  const values = row.value.grid.cells;
  if (!values.every((value) => value !== null)) return fail({ code: 'stray-symbol', row: 1, symbol: HOLE });

  const switches: number[][] = [];
  const next = /[\s,;]*\(([^()]*)\)/y;
  let end = (next.lastIndex = lights.index + lights[0].length);
  for (let found = next.exec(text); found; found = next.exec(text)) {
    const changed = readSwitch(found[1], values.length, states);
    if (!changed.ok) return changed;
    if (switches.push(changed.value) > MAX_DIALS) return TOO_MANY;
    end = next.lastIndex;
  }

  const around = [text.slice(0, lights.index), text.slice(end)];
  if (holdsSwitches(around[1])) return fail({ code: 'two-boards' });
  // Numbers in braces are the second half of the contest problem that this notation comes from.
  const isPuzzle = (line: string): boolean =>
    /[[(] ?[\d#.]|\d, ?\d/.test(line) || (!/\p{L}/u.test(line) && /[\d#()[\]]/.test(line));
  const line = around.flatMap((piece) => piece.replace(/\{[\d, ]*\}/, '').split('\n')).find(isPuzzle);
  if (line !== undefined) return fail({ code: 'unclear-line', line: line.trim() });
  return ok({ values, switches, notes: nameAll(around) });
}

export const readSwitches = (typed: string, states = 2, lit?: string): Read =>
  readTidied(typed, (text) => ({ result: read(text, states, lit) })).result;
