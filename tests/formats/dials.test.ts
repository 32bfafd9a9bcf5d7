import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { examineDials } from '#formats/boards/dials.ts';
import { readSwitches } from '#formats/boards/switches.ts';
import { describeRemark } from '#formats/boards/words.ts';
import { writeDials, writeSwitches } from '#formats/boards/write.ts';

const readDials = (text, states) => examineDials(text, states).result;
const worded = (problem) => {
  for (const language of ['en', 'zh']) expect(describeRemark(problem, language)).not.toMatch(/undefined|NaN/);
  return problem.code;
};

test.each([
  ['012/120', 3, '0 1 2\n1 2 0'],
  ['0 1 2\n1 1 0\n2 0 1', 3, '0 1 2\n1 1 0\n2 0 1'],
  ['123/012/330/201', 4, '1: 1 2 3\n2: 0 1 2\n3: 3 3 0\n4: 2 0 1'],
  ['row,col,value\n1,1,2\n1,2,0\n2,1,0', 3, 'places'],
  ['np.array([1, 0, 2, 0, 1, 1]).reshape(2, 3)', 3, '1 0 2\n0 1 1'],
  ['np.array([[1, 0, 2], [0, 1, 1]]).T', 3, 'operation'],
  ['reshape([1 0 1 0 1 1 1 0 0], 3, 3)', 2, 'operation'],
  ['Here is my board, where 0 = on\n101\n011', 2, 'which-is-lit'],
  ['lit: 0, dark: 1\n101\n011', 2, 'which-is-lit'],
  ['Start,1,2,3\nGoal,0,0,0', 4, 'two-boards'],
  ['Here is my board, where 0 = off\n101\n011', 2, '1 0 1\n0 1 1'],
  [',0,1,2\n0,2,2,2\n1,0,1,0', 3, '2 2 2\n0 1 0'],
  ['2 3\n1 0 2\n0 1 1', 4, '1 0 2\n0 1 1'],
  ['1\n2 3\n1 0 2\n0 1 1', 4, '1 0 2\n0 1 1'],
  ['[[1., 2.],\n [2., 0.]]', 3, '1 2\n2 0'],
  ['1. 2. 0.\n2. 0. 1.', 3, '1 2 0\n2 0 1'],
  ['10 11\n0 _', 12, '10 11\n0 _'],
  ['10\n11', 12, '10\n11'],
  ['10\n11', 4, '1 0\n1 1'],
  ['012012012', 3, '0 1 2 0 1 2 0 1 2'],
  ['{"size":3,"cells":[1,1,0,0,0,1,1,0,2]}', 3, '1 1 0\n0 0 1\n1 0 2'],
  ['Q1\n  0;1;2;3\na 11;1;9;9\nb 9;0;1;1', 12, '11 1 9 9\n9 0 1 1'],
  ['| Row | 0 |\n| --- | --- |\n| R1 | 11 |', 12, '11'],
  ['3,9,7\n2,6,6\n1,9,6\n,V1,V2', 12, '9 7\n6 6\n9 6'],
  ['2,10,6\n1,10,11\n,A,B', 12, '10 6\n10 11'],
  ['Q1\n1;5\n2;3', 6, '1 5\n2 3'],
  ['0 551403\n1 514314', 6, '5 5 1 4 0 3\n5 1 4 3 1 4'],
  ['x.\n.x', 2, '1 0\n0 1'],
  ['1 12 3\n0 0 0', 4, 'not-a-state'],
  ['1 2.5 3\n0 0 0', 4, 'not-a-state'],
  ['n/a,2,0\n1,0,1\n1,1,2', 3, 'not-a-state'],
  ['1,,2\n0,1,2', 3, 'blank-cell'],
  ['wayout hex\nX.', 2, 'has-own-reach'],
  ['[012] (0)', 3, 'switches'],
])('dials %j with %i states', (text, states, expected) => {
  const reading = readDials(text, states);
  expect(reading.ok ? writeDials(reading.value.grid) : worded(reading.problem)).toBe(expected);
});

test.each([
  ['[.##.] (3) (1,3) {3,5,4,7}', 2, '[.##.] (3) (1,3)'],
  ['My door\n［#.］\n（0， 1）,\n(1)\nthanks', 2, '[#.] (0,1) (1)'],
  ['[1 0 1] (0 2) ()', 2, '[#.#] (0,2) ()'],
  ['[012] (0,0,1)', 3, '[0 1 2] (0,0,1)'],
  ['[#.#] (1,3)', 2, 'no-such-light'],
  ['[#.#] (1,-1)', 2, 'no-such-light'],
  ['[#.#] (1,1)', 2, 'repeated-light'],
  ['[#.#] (0,1) 1,2', 2, 'unclear-line'],
  ['[#.#] (0,1) (1,2', 2, 'unclear-line'],
  ['[#.#] (0,1) and then (2)', 2, 'unclear-line'],
  ['[#.] (0)\n[.#] (1)', 2, 'two-boards'],
  ['[#.#] (0)', 3, 'not-a-state'],
  ['110\n001', 2, 'no-switches'],
  [`[#] ${'(0)'.repeat(1025)}`, 2, 'too-many-dials'],
])('switches (%#)', (text, states, expected) => {
  const reading = readSwitches(text, states);
  expect(reading.ok ? writeSwitches(reading.value, states) : worded(reading.problem)).toBe(expected);
});

test('any clean grid of numbers is read as it is written', async () => {
  const grids = fc
    .tuple(fc.constantFrom(2, 3, 4, 6, 12), fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }))
    .chain(([states, width, height]) =>
      fc
        .array(fc.nat(states - 1), { minLength: width * height, maxLength: width * height })
        .map((cells) => [{ width, height, cells }, states]),
    );
  const property = fc.property(grids, ([grid, states]) => {
    const text = writeDials(grid);
    const notes = text.includes(':') ? [expect.objectContaining({ code: 'skipped-column' })] : [];
    expect(readDials(text, states)).toEqual({ ok: true, value: { grid, notes } });
    const wiring = { values: grid.cells, switches: [[0]] };
    expect(readSwitches(writeSwitches(wiring, states), states)).toMatchObject({ value: wiring });
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
