import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { board, drawRows } from '#formats/boards/notation.ts';
import { reach } from '#engine/lights-out/press.ts';
import { readBoard } from '#formats/boards/read.ts';
import { writeBoard } from '#formats/boards/write.ts';
import { describeRemark } from '#formats/boards/words.ts';

const read = (text, options) => {
  const result = readBoard(text, options);
  return result.ok ? drawRows(result.value.board).join('/') : result.problem;
};

describe('reads the same board', () => {
  test.each([
    ['digits', '110\n001\n101\n'],
    ['old Mac line ends', '110\r001\r101'],
    ['tabs', '1\t1\t0\n0\t0\t1\n1\t0\t1'],
    ['semicolons between cells', '1;1;0\r\n0;0;1\r\n1;0;1'],
    ['quoted cells', '"1","1","0"\n"0","0","1"\n"1","0","1"'],
    ['a spreadsheet with empty margins', ',,,,\n,1,1,0,\n,0,0,1,\n,1,0,1,\n,,,,'],
    ['a spreadsheet with blanks for dark', 'x,x,\n,,x\nx,,x'],
    ['numbered rows and columns', ',0,1,2\n0,1,1,0\n1,0,0,1\n2,1,0,1'],
    ['lettered columns and numbered rows', '  A B C\n1 x x .\n2 . . x\n3 x . x'],
    ['column names', 'left,middle,right\n1,1,0\n0,0,1\n1,0,1'],
    ['row labels', 'Row 1: 110\nRow 2: 001\nRow 3: 101'],
    ['a Markdown table', '| 1 | 1 | 0 |\n|---|---|---|\n| 0 | 0 | 1 |\n| 1 | 0 | 1 |'],
    ['a drawn grid', '+-+-+-+\n|#|#|.|\n+-+-+-+\n|.|.|#|\n+-+-+-+\n|#|.|#|\n+-+-+-+'],
    ['a code fence', '```text\n110\n001\n101\n```'],
    ['slashes', '110 / 001 / 101'],
    ['bars', 'xx-|--x|x-x|'],
    ['runs on one line', '110 001 101'],
    ['strings in an array', 'rows = [\n  "110",\n  "001",\n  "101",\n];'],
    [
      'indented JSON',
      JSON.stringify(
        {
          board: [
            [1, 1, 0],
            [0, 0, 1],
            [1, 0, 1],
          ],
        },
        null,
        2,
      ),
    ],
    ['NumPy floats', 'array([[1., 1., 0.],\n       [0., 0., 1.],\n       [1., 0., 1.]])'],
    ['exponents', '1.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 1.0e+00'],
    ['numbers in mixed formats', '1E+00,1.0,0\n0,0,1\n1,0.00,1'],
    ['decimal commas', '1,00;1,00;0,00\r\n0,00;0,00;1,00\r\n1,00;0,00;1,00'],
    ['decimal commas between tabs', '1,0\t1,0\t0,0\n0,0\t0,0\t1,0\n1,0\t0,0\t1,0'],
    ['Mathematica', '{{1,1,0},{0,0,1},{1,0,1}}'],
    ['MATLAB on one line', 'A = [1 1 0; 0 0 1; 1 0 1]'],
    ['MATLAB on three', '[1 1 0;\n 0 0 1;\n 1 0 1]'],
    ['MATLAB on five', 'A = [\n1 1 0\n0 0 1\n1 0 1\n];'],
    ['MATLAB’s console', '>> A\n\nA =\n\n     1     1     0\n     0     0     1\n     1     0     1\n'],
    ['T and F beside worded rows', 'Row 1,T,T,F\nRow 2,F,F,T\nRow 3,T,F,T'],
    ['a forum’s markup', '[b]Level 4[/b]\n[code]\n110\n001\n101\n[/code]'],
    ['columns from 0 above lettered rows', '  0 1 2\na x x .\nb . . x\nc x . x'],
    ['a letter', 'Hi all,\nI am stuck on this, too:\n110\n001\n101\nThanks!'],
    ['a flat vector', '[1,1,0,0,0,1,1,0,1]'],
    ['a size line', '3x3\n**.\n..*\n*.*'],
    [
      'a title, a comment and a signature',
      '第 12 关\n# stuck here\n\n  110 \n  001\n  101\n\nSent from my phone',
    ],
    ['words', 'TRUE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,FALSE,TRUE'],
    ['Chinese words', '亮亮灭\n灭灭亮\n亮灭亮'],
    ['full-width forms', '\ufeff１，１，０\n０，０，１\n１，０，１'],
    ['emoji', '🟨🟨⬛\ufe0f\n⬛⬛🟨\n🟨⬛🟨'],
    ['capitals from a phone', 'Xx.\n..x\nX.x'],
    ['o beside full stops', 'oo.\n..o\no.o'],
    ['numbered rows', '1. 110\n2. 001\n3. 101'],
    ['rows numbered upwards', '3 | x x .\n2 | . . x\n1 | x . x'],
    ['column numbers alone', '0,1,2\n1,1,0\n0,0,1\n1,0,1\n'],
    ['a table as pandas prints it', '   0  1  2\n0  1  1  0\n1  0  0  1\n2  1  0  1'],
    ['T and F above a signature', 'T T F\nF F T\nT F T\n--\nTom'],
    ['lettered rows above a remark', 'A 1 1 0\nB 0 0 1\nC 1 0 1\nPar 6'],
    ['rows numbered in Chinese', '第一排 1，1，0\n第二排 0，0，1\n第三排 1，0，1'],
    ['rows numbered with 、', '1、1\t1\t0\n2、0\t0\t1\n3、1\t0\t1'],
    ['names before lists', 'top 1, 1, 0\nmiddle 0, 0, 1\nbottom 1, 0, 1'],
    ['labels before dashes', 'Row 1 - **.\nRow 2 - ..*\nRow 3 - *.*'],
    ['a comma after each row of tabs', '[1\t1\t0],\n[0\t0\t1],\n[1\t0\t1],'],
    ['a question above numbered runs', '求解：\n  123\n1 **.\n2 ..*\n3 *.*'],
    ['a question above one line', '求解：\n110/001/101'],
    ['a title that is not column numbers', 'Monday 3\nRow 1: 110\nRow 2: 001\nRow 3: 101'],
    ['lettered rows of T and F', 'A | T | T | F\nB | F | F | T\nC | T | F | T\nthx'],
    ['T and F', 'T T F\nF F T\nT F T'],
    ['a TeX matrix', '$$A = \\begin{pmatrix}\n1 & 1 & 0 \\\\\n0 & 0 & 1 \\\\ 1 & 0 & 1\n\\end{pmatrix}$$'],
    ['a TeX array', '\\begin{array}{|ccc|}\\hline 1&1&0\\\\0&0&1\\\\1&0&1\\\\\\hline\\end{array}'],
    ['a count of boards, and a size', '1\n3 3\n1 1 0\n0 0 1\n1 0 1'],
    ['an exercise’s number before one line', '3) 110/001/101'],
    ['an exercise’s number before a flat square', 'Homework\n1. 110001101'],
    ['an exercise’s number on the first row', '(12) 1 1 0\n0 0 1\n1 0 1'],
    ['an exercise’s letter', '(a) 110001101'],
    ['a name on the first row', 'Board: 110\n001\n101'],
    ['comments after rows', '110 // top row\n001 # second\n101'],
    ['a comment above each row', '# top\n110\n# middle\n001\n# bottom\n101'],
    ['a comment among the rows', '110\n// stuck here\n001\n101'],
    ['comments in an array', 'int b[3][3] = {\n{1,1,0}, // top\n{0,0,1},\n{1,0,1}};'],
    ['rows in brackets, on one line', '[1,1,0], [0,0,1], [1,0,1]'],
    ['an underlined title', 'Board\n-----\nxx-\n--x\nx-x'],
    ['a level whose number looks like a row', 'Level 101\n110\n001\n101'],
    ['a symbol that is not known', '亮 亮 滅\n滅 滅 亮\n亮 滅 亮'],
    ['a stray blank line', '110\n\n001\n101'],
    ['a legend', '1 = on, 0 = off\n110\n001\n101'],
    ['a date', '12/03/2026\n110\n001\n101'],
    ['a list', '- 110\n- 001\n- 101'],
    ['YAML', 'board:\n  - "xx."\n  - "..x"\n  - "x.x"'],
    ['one line under a short greeting', 'Hi\n110/001/101'],
    ['one line with a remark', '110/001/101 (stuck here)'],
    ['words on one line', 'My board\non,on,off;off,off,on;on,off,on'],
    ['numbers on two edges, with 0 in the corner', '0,1,2,3\n1,1,1,0\n2,0,0,1\n3,1,0,1'],
    ['WayOut notation', 'My level\nWayOut\nXX.\n..X\nX.X'],
    [
      'lettered rows under a title and headings',
      '第 3 关\n  V1\tV2\tV3\na on\ton\toff\nb off\toff\ton\nc on\toff\ton',
    ],
    ['marked rows under a title and numbers', 'Hi\n  0,   1,   2\n1、T, T, F\n2、F, F, T\n3、T, F, T'],
    ['quoted rows with semicolons in an array', '[\n  "1;1;0",\n  "0;0;1",\n  "1;0;1"\n]'],
    ['two hyphens that a phone has joined', 'xx-\n—x\nx-x'],
    ['long dashes for dark', 'Level 3—hard\nxx—\n——x\nx—x'],
    ['WayOut notation on one line', 'wayout XX./..X/X.X'],
  ])('from %s', (_, text) => expect(read(text)).toBe('XX./..X/X.X'));
});

test.each([
  ['10', 'X.'],
  ['1001', 'X..X'],
  ['[1 0 0 1]', 'X./.X'],
  ['110001101/', 'XX...XX.X'],
  ['1\n0\n1', 'X/./X'],
  ['1\n0', 'X/.'],
  [',,\n,x,\n,,', '.../.X./...'],
  [',,\n,1,1\n,1,1', { code: 'blank-cell', row: 1 }],
  ['1,1,\n1,1,', 'XX/XX'],
  ['0,,0\n0,0,0', { code: 'blank-cell', row: 1 }],
  ['WayOut (hexagonal)\nNn', 'Nn'],
  ['WayOut level 12\nhY\nX.', 'hY/X.'],
  ['WayOut 2, hex, level 3\nNn\nX.', 'Nn/X.'],
  ['WayOut level 1\n#-\n-#', 'X./.X'],
  ['wayout,,\n,X,\nX,h,X\n.,X,', { code: 'blank-cell', row: 1 }],
  ['11\n10', 'XX/X.'],
  ['1 1\n1 0', 'XX/X.'],
  ['2 3\n110001', 'XX./..X'],
  ['(1) 1 1 0 1', 'XX.X'],
  ['1. 0. 1.', 'X.X'],
  ['1_\n_0', 'X_/_.'],
  ['---\n-x-\n---', '.../.X./...'],
  ['###\n###', 'XXX/XXX'],
  ['x x\nx x', 'XX/XX'],
  ['wayout hex\nhN\nyy', 'hN/yy'],
  ['wayout\nno\n', { code: 'needs-hex', row: 1, symbol: 'n' }],
])('reads %j as %j', (text, expected) => expect(read(text)).toEqual(expected));

test('follows the symbol that it is told is lit', () => {
  expect(read('x o\no o', { lit: 'o' })).toBe('.X/XX');
  expect(read('abb\nbab', { lit: 'a' })).toBe('X../.X.');
  expect(read('bbw\nwwb\nbwb', { lit: 'b' })).toBe('XX./..X/X.X');
  expect(read('10\n01', { lit: '0' })).toBe('.X/X.');
  expect(read('xo', { lit: '1' })).toEqual({ code: 'lit-is-absent', symbol: '1', symbols: ['x', 'o'] });
});

test('says what it assumed', () => {
  expect(readBoard('110001101110').value.notes).toEqual([{ code: 'one-row', cells: 12 }]);
  expect(readBoard('110001101110/').value.notes).toEqual([]);
  const [stated] = readBoard('3x4\n110001101110').value.notes;
  expect(describeRemark(stated, 'en')).toBe('Read one line of 12 cells as 3×4.');
  expect(readBoard('Level 3\n##...##.#').value.notes).toEqual([
    { code: 'skipped', line: 'Level 3' },
    { code: 'folded', cells: 9, rows: 3, columns: 3 },
    { code: 'lit-symbol', symbol: '#' },
  ]);
});

describe('refuses, in both languages', () => {
  test.each(
    [
      [' \n', { code: 'no-board' }],
      ['__\n__', { code: 'no-board' }],
      ['Level 1\n101\n010\nLevel 2\n110\n011', { code: 'words-between' }],
      ['101\n10\n111', { code: 'ragged', row: 2, cells: 2, expected: 3 }],
      ['10\n101\n111', { code: 'ragged', row: 1, cells: 2, expected: 3 }],
      ['1010\n11011\n11111\n10001\n0', { code: 'ragged', row: 1, likeNumbers: true }],
      ['0101\n11011\n11111', { code: 'ragged', row: 1, likeNumbers: false }],
      ['PK\x03\x04\x14\0\x06\0\b\0\0\0!\0[Content_Types].xml', { code: 'not-text' }],
      ['012\n110\n001', { code: 'stray-symbol', row: 1, symbol: '2' }],
      ['0 1 2\n1 1 0\n0 0 1', { code: 'stray-symbol', row: 1, symbol: '2' }],
      ['1l0\n110', { code: 'stray-symbol', row: 1, symbol: 'l' }],
      ['1 0 1\n0 -1 0', { code: 'stray-symbol', row: 2, symbol: '-1' }],
      ['inf,1,0\n1,1,0\n0,0,1', { code: 'stray-symbol', row: 1, symbol: 'inf' }],
      ['[[1,1,0],[0,1,null]]', { code: 'stray-symbol', row: 2, symbol: 'null' }],
      ['hhX\nX..', { code: 'needs-header', row: 1, symbol: 'h' }],
      ['wayout\nX.\n.Q', { code: 'not-wayout', row: 2, symbol: 'Q' }],
      ['xxx\nxox', { code: 'which-is-lit', row: 2, symbols: ['x', 'o'] }],
      ...[
        '0 for on, 1 for off',
        '0: on\n1: off',
        '0是亮的，1是灭的',
        'the zeros are lit',
        'Key: 1 (off), 0 (on)',
      ].map((legend) => [`${legend}\n001\n110\n010`, { code: 'which-is-lit' }]),
      ['X is off\n..x\nxx.\n.x.', { code: 'which-is-lit' }],
      ['+ 110\n+ 001\n+ 101', { code: 'stray-symbol' }],
      ['r,c\n0,0\n0,1\n1,1', { code: 'places' }],
      ['(1,2) (2,3) (3,3)', { code: 'places' }],
      ['x—x\nx—x', { code: 'long-dash' }],
      ['My 4x4 board\n110001101', { code: 'wrong-size', stated: '4×4' }],
      ['Ann on\toff\nBo off\toff', { code: 'stray-symbol', symbol: 'Ann on' }],
      ['Board: #\n#\n.', { code: 'unclear-line', line: 'Board: #' }],
      ['.\nthx', { code: 'which-is-lit' }],
      ['第1行,-', { code: 'which-is-lit' }],
      ['亮亮\n滅亮', { code: 'unclear-line', line: '滅亮' }],
      ['World 1 2\n010\n101', { code: 'stray-symbol' }],
      ['1 F', { code: 'which-is-lit' }],
      ['1 1 0 | 0 0 0\n0 0 1 | 0 1 0', { code: 'side-by-side' }],
      ['⬛⬜\n⬜⬜', { code: 'which-is-lit' }],
      ['1,0,1\n1,,0', { code: 'blank-cell', row: 2 }],
      ['x \n x', { code: 'blank-cell', row: 2 }],
      ['10\n01\n\n11\n00', { code: 'two-boards', row: 3 }],
      ['10\n01\n \n11\n00', { code: 'two-boards', row: 3 }],
      ['1,0\n0,1\n,\n1,1\n0,0', { code: 'two-boards', row: 3 }],
      ['```\n10\n01\n```\n```\n11\n00\n```', { code: 'two-boards', row: 3 }],
      ['{"board": [[1,1],[0,1]], "solution": [[0,0],[1,0]]}', { code: 'two-boards' }],
      ['110\n001\n101\n# solution\n010\n000\n100', { code: 'two-boards', row: 4 }],
      ['2x2:edb7,3\n2x2:edb7,c', { code: 'two-boards' }],
      ['110 001\n101 011', { code: 'side-by-side' }],
      ['1 1 0   0 0 1\n1 0 1   0 1 1', { code: 'side-by-side' }],
      ['110\n001\nSolution:\n010\n100', { code: 'words-between', line: 'Solution:' }],
      ['[["n/a",1,0],[0,0,1],[1,0,1]]', { code: 'stray-symbol', row: 1, symbol: 'n/a' }],
      ['T T T\nT T T\nT F F.', { code: 'unclear-line', line: 'T F F.' }],
      ['I have 110\n001\n101', { code: 'unclear-line', line: 'I have 110' }],
      ['X.X\nwayout\n.X.\nXXX', { code: 'unclear-line', line: 'X.X' }],
      ['Board\n---\nxx-\n--x\nx-x', { code: 'which-layout' }],
      ['1. 110\n3. 001\n4. 101', { code: 'row-order' }],
      ['Row 2: 001\nRow 1: 110\nRow 3: 101', { code: 'row-order' }],
      ['[[1,1,0],[0,0,1],[1,0', { code: 'unclosed' }],
      ['2\n110\n001\n101\n111', { code: 'wrong-size', stated: '2' }],
      ['[#.#] (0,1) (2)', { code: 'switches' }],
      ['1'.repeat(5_000_000), { code: 'too-long' }],
      ['3 3\n101\n010', { code: 'wrong-size', stated: '3×3', rows: 2, columns: 3 }],
      ['1\n'.repeat(2001), { code: 'too-big', rows: 2001, columns: 1 }],
      [`${'1'.repeat(64)}_\n`.repeat(65), { code: 'too-many-tiles', tiles: 4160 }],
      ['5x5c#12345', { code: 'flip-seed' }],
      ['2x2:edb,c', { code: 'flip-length', part: 'matrix', digits: 3, expected: 4 }],
      ['2x2:edb7', { code: 'flip-length', part: 'lights', digits: 0, expected: 1 }],
      ['99x99:0,0', { code: 'too-many-tiles', tiles: 9801 }],
    ].map(([text, problem]) => [problem.code, text, problem]),
  )('%s (%#)', (_, text, problem) => {
    expect(read(text)).toMatchObject(problem);
    for (const language of ['en', 'zh']) {
      const message = describeRemark(read(text), language);
      expect(message).not.toMatch(/undefined|NaN/);
      if (problem.row) expect(message).toContain(` ${problem.row}`);
    }
  });
});

describe('Flip IDs', () => {
  test('with the usual crosses are plain boards, also inside an address', () => {
    expect(readBoard('https://example.org/flip.html#2x2:edb7,3').value.board).toEqual(board('../XX'));
  });

  test('keep their own wiring, width first, and are written back unchanged', () => {
    const { board: flip } = readBoard('3x1:ce8,4').value;
    expect([0, 1, 2].map((cell) => reach(flip, cell))).toEqual([
      [0, 1],
      [1, 2],
      [0, 2],
    ]);
    expect([drawRows(flip), writeBoard(flip)]).toEqual([['.X.'], '3x1:ce8,4']);
    expect(read('3x1:ce8,4', { torus: true })).toEqual({ code: 'cannot-wrap' });
  });
});

test('reads back whatever it writes', async () => {
  const rows = fc.integer({ min: 1, max: 9 }).chain((width) =>
    fc.array(
      fc.string({ unit: fc.constantFrom(...'X._HhVvNnOoYyPpDd'), minLength: width, maxLength: width }),
      {
        minLength: 1,
        maxLength: 4,
      },
    ),
  );
  const property = fc.property(rows, (lines) => {
    fc.pre(/[^_]/.test(lines.join('')));
    const original = board(lines.join('/'), 'hex');
    expect(readBoard(writeBoard(original))).toEqual({ ok: true, value: { board: original, notes: [] } });
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['0', '1'],
  ['w', 'b', 'b'],
])('reads every small board of %s and %s as it is written', (dark, bright, lit) => {
  for (const [height, width] of [1, 2, 3].flatMap((rows) => [1, 2, 3].map((columns) => [rows, columns]))) {
    for (let bits = 0; bits < 2 ** (height * width); bits++) {
      const rows = bits
        .toString(2)
        .padStart(height * width, '0')
        .match(new RegExp(`.{${width}}`, 'g'));
      for (const gap of ['', ' ', ',', ';', '\t']) {
        const text = rows.map((row) => [...row].map((bit) => [dark, bright][bit]).join(gap)).join('\n');
        expect(read(text, { lit }), text).toBe(drawRows(board(rows.join('/'))).join('/'));
      }
    }
  }
});

test('a vast board of bare digits is the same as under a title, and its faults are still named', () => {
  const rows = Array.from({ length: 210 }, (_, row) =>
    (BigInt(row) ** 97n).toString(2).padStart(230, '0').slice(-230),
  );
  expect(read(`${rows.join('\r\n')}\r\n`)).toBe(read(`My board\n${rows.join('\n')}`));
  expect(read(rows.with(7, '1').join('\n'))).toMatchObject({ code: 'ragged', row: 8 });
});

test('any text gives a whole board or a worded problem', async () => {
  const pieces = fc.constantFrom(...'01x._ ,;|/[]"\n\t2o', 'wayout\n', 'on', '2x2', ':', '💡');
  const property = fc.property(
    fc.oneof(fc.string({ unit: pieces }), fc.string({ unit: 'binary' })),
    (text) => {
      const result = readBoard(text);
      if (!result.ok) return void expect(describeRemark(result.problem, 'en')).not.toMatch(/undefined|NaN/);
      const { width, height, cells } = result.value.board;
      expect([cells.length, cells.some(Boolean)]).toEqual([width * height, true]);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 5000 });
});
