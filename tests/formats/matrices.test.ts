import * as fc from 'fast-check';
import katex from 'katex';
import { expect, test } from 'vitest';
import { fractions } from '#engine/linear/fields.ts';
import { readTypedMatrix } from '#formats/matrices/read.ts';
import { TEX, workingAsTex, writeEquation, writeMatrix } from '#formats/matrices/write.ts';
import { readMatrix, rowReduce } from '../../src/library/matrix.ts';

function reading(text) {
  const read = readTypedMatrix(text);
  if (!read.ok) return read.problem.code;
  const { rows, unknowns } = read.value;
  return writeMatrix(
    rows.map((row) => row.map((entry) => fractions.write(fractions.from(entry)))),
    unknowns,
  );
}

const entry = fc
  .tuple(fc.integer({ min: -99, max: 99 }), fc.constantFrom(1, 1, 1, 2, 7))
  .map((ratio) => fractions.write(fractions.from(ratio.map(BigInt))));
const matrices = fc
  .integer({ min: 2, max: 6 })
  .chain((width) =>
    fc.array(fc.array(entry, { minLength: width, maxLength: width }), { minLength: 2, maxLength: 6 }),
  );
const joined = (rows, between, after) => rows.map((row) => row.join(between)).join(after);
const check = (holds) => fc.assert(fc.property(matrices, holds), { seed: 1, numRuns: 150 });

test.each([
  ['spaces', (rows) => joined(rows, ' ', '\n')],
  ['a spreadsheet', (rows) => `\uFEFF${joined(rows, '\t', '\r\n')}\r\n\r\n`],
  ['a spreadsheet with margins and a title', (rows) => `Homework\n\t\n\t${joined(rows, '\t', '\t\n\t')}\t`],
  [
    'headings and row numbers',
    (rows) =>
      joined(
        [['', ...'abcdef'.slice(0, rows[0].length)], ...rows.map((row, i) => [i + 1, ...row])],
        ',',
        '\n',
      ),
  ],
  ['commas', (rows) => joined(rows, ', ', '\n')],
  ['semicolons', (rows) => joined(rows, ';', '\n')],
  ['Excel’s line that names the separator', (rows) => `\uFEFFsep=;\r\n${joined(rows, ';', '\r\n')}`],
  ['one line', (rows) => joined(rows, ' ', '; ')],
  ['MATLAB', (rows) => `A = [${joined(rows, ' ', '; ')}];`],
  ['nested lists', (rows) => `[[${joined(rows, ',', '],[')}]]`],
  ['SymPy', (rows) => `M = Matrix([[${joined(rows, ', ', '],\n [')}]])`],
  ['Wolfram', (rows) => `{{${joined(rows, ', ', '}, {')}}}`],
  ['rows in brackets', (rows) => `[${joined(rows, ' ', ']\n[')}]`],
  [
    'TeX',
    (rows) =>
      `A = \\begin{bmatrix}${joined(
        rows.map((row) => row.map(TEX.number)),
        ' & ',
        ' \\\\ ',
      )}\\end{bmatrix}`,
  ],
  ['a Chinese keyboard', (rows) => joined(rows, '，', '\n').replaceAll('-', '－')],
])('a matrix written with %s is read as itself', async (_, write) => {
  await check((rows) => void expect(reading(write(rows))).toBe(joined(rows, ' ', '\n')));
});

test('a bar stays where it was, in text, in our TeX and in equations', async () => {
  await check((rows) => {
    const unknowns = rows[0].length - 1;
    const text = writeMatrix(rows, unknowns);
    const tex = workingAsTex([{ operations: [], rows }], unknowns);
    expect([reading(text), reading(tex.split('\n')[1].slice(1))]).toEqual([text, text]);
    const names = ['x1', 'x2', 'x3', 'x9', 'x10'].slice(0, unknowns);
    fc.pre(names.every((_, column) => rows.some((row) => row[column] !== '0')));
    expect(reading(rows.map((row) => writeEquation(row, names)).join('\n'))).toBe(text);
  });
});

test.each([
  ['y = 2x + 1, x/2 - y = 0.25', '-2 1 | 1\n1/2 -1 | 1/4'],
  ['x+y=3,2x-y=0', '1 1 | 3\n2 -1 | 0'],
  ['x + y + z + w = 1; w = 2', '1 1 1 1 | 1\n0 0 0 1 | 2'],
  ['x = 1\ny = 2', '1 0 | 1\n0 1 | 2'],
  [
    '\\begin{cases} \\frac{1}{2}x_1 + x_{2} &= 1 \\\\ 3 * x_1 + -2 x_2 &= 0 \\end{cases}',
    '1/2 1 | 1\n3 -2 | 0',
  ],
  ['0,5;1\n2;1,25', '1/2 1\n2 5/4'],
  ['7', '7'],
  ['1 2 3', '1 2 3'],
  ['1\n2', '1\n2'],
  ['1,234;1\n2;3', 'comma'],
  ['1 2 3\n4 5', 'uneven'],
  ['1 2 | 3\n4 | 5 6', 'bar'],
  ['1\t\t3\n4\t5\t6', 'entry'],
  ['1 2 a\n3 4 b', 'entry'],
  ['1 k\n3 4', 'entry'],
  ['Group 1\n1 2\n3 4\nGroup 2\n5 6\n7 8', 'entry'],
  ['1 2\n3 1/0', 'entry'],
  ['xy + x = 1', 'not-linear'],
  ['x² + y = 1', 'not-linear'],
  ['2(x + y) = 1', 'term'],
  ['1 000x = 1', 'term'],
  ['x + y = 1\nx - y', 'equals'],
  ['[[1, 2], [3, 4]', 'unclosed'],
  ['  ', 'empty'],
  ['1 '.repeat(201), 'too-large'],
])('%j gives %j', (text, expected) => expect(reading(text)).toBe(expected));

test('the library reduces exactly, and says what it refuses', () => {
  const hilbert = [1, 2, 3].map((i) => `1/${i} 1/${i + 1} 1/${i + 2} | ${i === 1 ? 1 : 0}`).join('\n');
  // The first column of the inverse of the 3×3 Hilbert matrix.
  expect(rowReduce(readMatrix(hilbert, 'Q').value).rows.map((row) => row[3])).toEqual(['9', '-36', '30']);
  expect(rowReduce(readMatrix('1 1 | 1\n1 1 | 0', 2).value)).toMatchObject({ rank: 1, solvable: false });
  expect(readMatrix('1 2', 6).problem.message).toContain('6 is not a prime');
  expect(readMatrix('1 1\n1 1/2', 2).problem).toMatchObject({ code: 'no-inverse', row: 2, column: 2 });
  expect(() => rowReduce([[1, 2]])).toThrow(TypeError);
});

test('the working is TeX that KaTeX accepts', () => {
  const operations = [
    { kind: 'swap', row: 0, other: 1 },
    { kind: 'add', row: 0, other: 1, times: '-2/3' },
  ];
  const tex = workingAsTex(
    [
      { operations: [], rows: [['1', '-1/2']] },
      { operations, rows: [['1', '0']] },
    ],
    1,
  );
  expect(tex).toContain('R_{2} \\leftarrow R_{2} - \\frac{2}{3}R_{1}');
  expect(katex.renderToString(tex, { displayMode: true, strict: true })).toContain('mfrac');
});

test('a point beside decimal commas marks thousands, and a number in brackets is refused', () => {
  expect(readTypedMatrix('1;2,5\n1.500;4').value.rows).toEqual(readTypedMatrix('1 2.5\n1500 4').value.rows);
  expect(readTypedMatrix('1,2,(3)\n4,5,6').problem).toEqual({ code: 'stray', text: '(3)' });
});

test.each([
  '1 2 : 3\n4 5 : 6',
  '[1 2 ⋮ 3]\n[4 5 ⋮ 6]',
  '1, 2 = 3\n4, 5 = 6',
  '⎡1 2 | 3⎤\n⎢       ⎥\n⎣4 5 | 6⎦',
  '\\left[\\begin{array}{cc|c}1&2&3\\\\4&5&6\\end{array}\\right]',
  'x + 2y ≡ 3\n4x + 5y ≡ 6',
])('%j has its bar', (text) => {
  const { rows, unknowns } = readTypedMatrix('1 2 | 3\n4 5 | 6').value;
  expect(readTypedMatrix(text).value).toMatchObject({ rows, unknowns });
});

test.each([
  ['2 : 6\n5 : 15', '2 | 6\n5 | 15'],
  ['1: 7 8\n2: 9 6', '7 8\n9 6'],
  ['Matrix([[1, Rational(1,2)], [Rational(-2, 3), 4]])', '1 1/2\n-2/3 4'],
])('%j is %j', (text, plain) =>
  expect(readTypedMatrix(text)).toEqual({ ...readTypedMatrix(plain), ok: true }),
);

test('a modulus in the text is named', () =>
  expect(readTypedMatrix('x + y ≡ 1 (mod 5)').problem).toEqual({ code: 'modulus', text: '(mod 5)' }));

test('the TeX that the figure copies out reads back', () => {
  const rows = [
    ['1', '-2/3', '3'],
    ['0', '5', '-6'],
  ];
  expect(reading(workingAsTex([{ operations: [], rows }], 2))).toBe(writeMatrix(rows, 2));
});

test('a first column that counts is row numbers under headings, and is never dropped under a title', () => {
  for (const top of ['x y', 'x1 x2', 'row a b'])
    expect(reading(`${top}\n1 5 6\n2 7 8`)).toBe(reading('5 6\n7 8'));
  expect(reading('My matrix\n1 5 6\n2 7 8')).toBe('title-or-headings');
  expect(reading('x y z\n1 5 | 6\n2 7 | 8')).toBe(reading('1 5 | 6\n2 7 | 8'));
});

test.each(['   0  1\n0  5  6\n1  7  8', ',0,1\n0,5,6\n1,7,8', 'Eq,x,y\n1,5,6\n2,7,8'])(
  'the numbers of the rows and columns are no entries: %j',
  (text) => expect(readTypedMatrix(text)).toEqual(readTypedMatrix('5 6\n7 8')),
);

test.each([
  ['1 2\n3 4\n\n5 6\n7 8', 'two-tables'],
  ['1 2\n3 4\nTotal 4 7', 'stray'],
])('%j is not one matrix', (text, code) => expect(readTypedMatrix(text).problem.code).toBe(code));

test.each([
  ["A = [1 2; 3 4]'", "'"],
  ['np.array([[1, 2], [3, 4]]).T', '.T'],
  ['2*[1 2; 3 4]', '2*'],
  ['-[1 2; 3 4]', '-'],
  ['inv([1 2; 3 4])', 'inv'],
  ['\\frac{1}{2}\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}', '\\frac{1}{2}'],
  ['\\begin{pmatrix}1&2\\\\3&4\\end{pmatrix}^{-1}', '^{-1}'],
])('%s is not taken for the matrix that is written in it', (typed, text) => {
  expect(readTypedMatrix(typed).problem).toEqual({ code: 'operation', text });
});
