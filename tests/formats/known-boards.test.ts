// From the other end: a known board is written in every layout, shape and decoration, and must be read.
import { describe, expect, test } from 'vitest';
import { examineDials } from '#formats/boards/dials.ts';
import { examineBoard } from '#formats/boards/read.ts';
import { writeDials } from '#formats/boards/write.ts';
import { inEveryShape } from './every-shape.ts';
import { chooser, upTo } from './writers.ts';

describe('a board', () => {
  const letters = (length) => [...'ABCDEFGH'.slice(0, length)];
  const edged = (corner, across, down) => (rows) => [
    [corner, ...across(rows[0].length)],
    ...rows.map((row, index) => [down(rows.length)[index], ...row]),
  ];
  const gridOf = (rows) => ({ width: rows[0].length, height: rows.length, cells: rows.flat() });
  const fromZero = (length) => upTo(length, 0);
  const LAYOUTS = {
    'cells alone': (rows) => rows,
    'numbers on two edges': edged('', upTo, upTo),
    'pandas writes it': edged('', fromZero, fromZero),
    'a chessboard': edged('', letters, (length) => upTo(length).reverse()),
    'a chessboard with its letters below': (rows) => {
      const [top, ...under] = edged('', letters, (length) => upTo(length).reverse())(rows);
      return [...under, top];
    },
    'lettered rows': edged('', upTo, letters),
    'named rows and columns': edged('Row', (length) => upTo(length).map((number) => `Col${number}`), upTo),
    'worded rows': (rows) => rows.map((row, index) => [`Row ${index + 1}`, ...row]),
  };
  const SYMBOLS = [
    ['0', '1'],
    ['.', '#'],
    ['-', 'x'],
    ['FALSE', 'TRUE'],
    ['灭', '亮'],
    ['○', '●'],
    ['0.0', '1.0'],
  ];

  test.each(Object.entries(LAYOUTS).flatMap((entry) => [2, 4].map((states) => [states, ...entry])))(
    'of %i states, as %s',
    (states, _, layout) =>
      inEveryShape(({ between, pick }, write) => {
        const width = between(3, 7);
        // Every row has both symbols, since a row of dashes is also a rule.
        const values = upTo(between(3, 7)).map(() =>
          [0, 1, ...upTo(width - 2).map(() => between(0, states - 1))].sort(() => between(0, 1) - 0.5),
        );
        const symbols = states === 2 ? pick(SYMBOLS) : upTo(states, 0);
        const text = write(layout(values.map((row) => row.map((value) => symbols[value]))));
        const { result, choices } = examineDials(text, states);
        // Bare dials may count by chance, and the last answer takes them as they stand.
        const isAsked =
          choices && layout === LAYOUTS['cells alone'] && writeDials(gridOf(values)).includes(':');
        const { value, problem } = isAsked
          ? examineDials(text, states, undefined, choices.at(-1).pins).result
          : result;
        return value?.grid.width === width && value.grid.cells.join() === values.join()
          ? undefined
          : [problem ?? 'MISREAD', text];
      }),
  );

  const numbered = (stem) => (length) => upTo(length).map((number) => stem + number);
  test.each([
    ['Row', upTo],
    ['\\', letters],
    ['\\', numbered('V')],
    ['Name', letters],
    ['id', numbered('Col')],
  ])('of two rows or more loses the numbers under a corner %s (%#)', (corner, across) =>
    inEveryShape(({ between, pick }, write) => {
      const [states, width] = [pick([2, 4]), between(3, 5)];
      const rows = upTo(between(2, 4)).map(() => upTo(width).map(() => between(0, states - 1)));
      const text = write(edged(corner, across, pick([upTo, fromZero]))(rows));
      const { value, problem } = examineDials(text, states).result;
      return JSON.stringify(value?.grid) === JSON.stringify(gridOf(rows))
        ? undefined
        : [problem ?? 'MISREAD', text];
    }),
  );

  test.each([
    [
      'Row 1 2\n0 0 0\n1 0 0',
      2,
      [
        [0, 0],
        [0, 0],
      ],
    ],
    [
      '\\,A,B\n1,0,2\n2,1,0',
      3,
      [
        [0, 2],
        [1, 0],
      ],
    ],
    ['1;0;0;1\n;A;B;C', 2, [[0, 0, 1]]],
  ])('with a side under three loses the numbers beside its headings: %j', (text, states, rows) =>
    expect(examineDials(text, states).result.value.grid).toEqual(gridOf(rows)),
  );

  test.each([
    (rows) => `[${rows.map((row) => `[${row.map((cell) => `${cell}.`).join(' ')}]`).join('\n ')}]`,
    (rows) => `array([${rows.map((row) => `[${row.join(', ')}]`).join(',\n       ')}], dtype=int8)`,
    (rows) =>
      `[${rows.map((row) => `[${row.map((cell) => (cell ? ' True' : 'False')).join(' ')}]`).join('\n ')}]`,
    (rows) => `\\begin{pmatrix}${rows.map((row) => row.join(' & ')).join(' \\\\ ')}\\end{pmatrix}`,
    (rows) => `B = [${rows.map((row) => row.join(' ')).join('; ')}];`,
    (rows) => JSON.stringify(rows, null, 1),
  ])('of any small size, in code (%#)', (write) => {
    const { between } = chooser(1);
    for (const [height, width] of [2, 3, 5].flatMap((height) => upTo(4).map((width) => [height, width]))) {
      const rows = upTo(height).map(() => upTo(width).map(() => between(0, 1)));
      const { board } = examineBoard(write(rows)).result.value ?? {};
      expect([board?.width, board?.cells.map(({ lit }) => Number(lit))], write(rows)).toEqual([
        width,
        rows.flat(),
      ]);
    }
  });

  test('of dials keeps a first column that counts by chance under a title', () =>
    expect(examineDials('关灯游戏 第5题\n3 3 2\n2 1 2\n1 2 0', 4).result.value.grid.width).toBe(3));

  test.each([
    [2, 'Row 1 - x - x\nRow 2 - - x x\nRow 3 - x x -', ['101011110', '010100110110']],
    [4, '1 0 2 2\n2 3 0 1\n3 1 0 1', ['022301101', '102223013101']],
    [4, '1 0 2 2 1\n2 3 0 1 1\n3 1 0 1 0', ['022130111010', '102212301131010']],
    [6, '0 2 1\n3 0 2\n1 0 3\n1 1 4', ['02301011', '021302103114']],
    [4, '123\n012\n330\n201', ['012330201', '123012330201']],
    [3, '0,1,2\n1,1,0\n2,0,1\n0,0,0', ['110201000', '012110201000']],
    [3, '1\n2 2\n1 2\n2 0', ['1220', '221220']],
    [4, '1 2 3\n0 1 3\n2 2 0', ['013220', '123013220']],
    [4, '1 0 3\n2 2 2\n3 1 0', ['032210', '103222310']],
    [3, '0 2 1 1 0\n1 1 0 0 2\n2 0 0 1 1', ['211010020011', '021101100220011']],
    [2, 'Puzzle 4,,\n,,\nx,x,\n,,x', ['110001', '000110001']],
    [3, '2 2\n1 0\n0 1', ['1001', '221001']],
    [6, '2 4\n3 2\n3 0\n2 2\n4 1', ['32302241', '2432302241']],
    [4, '1 2 3\n1 2 3\n0 0 1\n2 0 1\n0 0 0', ['123001201000', '123123001201000']],
    [2, 'x,x,\n,,x\nx,,x\n,,\n,,', ['110001101', '110001101000000']],
    [2, 'Puzzle 4,,,\n,x,x,\n,,,x\n,x,,x', ['110001101', '011000010101']],
    [2, ',,,\n,1,1,\n,,,1\n,1,,1', ['110001101', '0000011000010101']],
    [2, '████░░\n░░░░██\n██░░██', ['110001101', '111100000011110011']],
    [2, '░░██\n░░░░\n░░██', ['010001', '001100000011']],
    [4, '1 2 3\n1 0 1', ['101', '123101']],
    [5, '1 1 2 4 3\n0 0 4 2 1\n0 1 2 3 4', ['1124300421', '112430042101234']],
    [2, 'A . . .', ['000', '1000']],
    [2, '1 1 0 1\n\n0 0 1 0', ['1101', '0010', '11010010']],
    [2, 'Start,1,1,0\nEnd,0,0,0', ['110', '000', '110000']],
    [5, 'Dial,1,2,3,4\nValue,1,0,1,1', ['1234', '1011', '12341011']],
    [2, ',x,', ['1', '010']],
    [2, 'A,B,C,Done\n1,0,1,0\n0,1,1,0', ['101011', '10100110']],
  ])('of %i states with an edge that could be marks or cells is a question: %j', (states, text, truths) => {
    const { result, choices } = examineDials(text, states);
    const answers = choices.map(({ pins }) => examineDials(text, states, undefined, pins).result.value.grid);
    expect([result.problem.code, answers.map(({ cells }) => cells.join(''))]).toEqual([
      'which-layout',
      truths,
    ]);
    for (const grid of answers)
      expect(examineDials(writeDials(grid), states).result.value.grid).toEqual(grid);
  });

  test('shows its empty cells in each choice', () =>
    expect(examineBoard(',x,x\n,,x').choices.map(({ gives }) => gives)).toEqual([
      '2×2: xx/·x',
      '2×3: ·xx/··x',
    ]));

  test.each(['(0,0) (0,1) (1,1)', '(0,0)\n(0,1)\n(1,1)', '[(0, 0), (0, 1), (1, 1)]'])(
    'of pairs may be a list of places, and is read only on request: %j',
    (text) => {
      const { result, choices } = examineBoard(text);
      expect([result.problem.code, choices.map(({ gives }) => gives)]).toEqual(['places', ['3×2: 00/01/11']]);
      expect(examineBoard(text, { pins: choices[0].pins }).result.value.board.height).toBe(3);
    },
  );

  test.each([
    ['3 rows, 4 columns\n#', 4],
    ['4 wide and 3 high\n#', 4],
    ['6 rows of 2\n#', 2],
    ['Level 2 rows: 3, columns: 4\n#', 4],
    ['rows 4 columns 3\n#', 3],
    ['My 3x4 board\n#', 4],
    ['2 by 6\n#', 6],
    ['3行4列\n#', 4],
    ['{"width":2,"height":6,"cells":[#]}', 2],
    ['{"cells": [#], "w": 6}', 6],
    ['3 4\nb = [#]', 4],
    ['I cleared 2 rows\n#', 12],
  ])('on one line takes the size that is said: %j', (form, width) => {
    for (const states of [2, 4]) {
      const cells = [1, 1, 0, 0, 0, 1, 1, 0, 1, 1, states - 1, 0];
      const { grid } = examineDials(form.replace('#', cells.join()), states).result.value;
      expect(grid).toEqual({ width, height: 12 / width, cells });
    }
  });

  test('has its dashes taken for marks where they cannot be cells', () =>
    expect(examineDials('Row 1 - T F\nRow 2 - F T', 2).result.value.grid.cells).toEqual([1, 0, 0, 1]));

  test('whose first line could be a row or an underline is a question, which either answer settles', () => {
    const text = 'Board\n---\nxx-\n--x';
    const { result, choices } = examineBoard(text);
    expect([result.problem.code, choices.map(({ gives }) => gives)]).toEqual([
      'which-layout',
      ['2×3: xx-/--x', '3×3: ---/xx-/--x'],
    ]);
    expect(choices.map(({ pins }) => examineBoard(text, { pins }).result.value.board.height)).toEqual([2, 3]);
  });
});
