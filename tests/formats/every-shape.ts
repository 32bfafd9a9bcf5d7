import { expect } from 'vitest';
import { chooser, SHAPES, TITLES } from './writers.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 2);

/** Calls `check` with a fresh chooser and a writer, for every shape. */
export function inEveryShape(check) {
  const faults = [];
  Object.values(SHAPES).forEach((shape, index) => {
    for (let round = 0; round < ROUNDS; round++) {
      const choose = chooser(1000 * index + round + expect.getState().currentTestName.length * 1e5);
      const fault = check(choose, (rows) => shape(rows, choose.pick(TITLES)));
      if (fault) faults.push(fault);
    }
  });
  if (faults.length > 0) throw new Error(`${faults.length} faults, such as ${JSON.stringify(faults[0])}`);
}
