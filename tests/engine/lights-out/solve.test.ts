import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rank } from '#engine/gf2/solve.ts';
import { allOn, isWon, litCells, rectangle, tileCells } from '#engine/lights-out/board.ts';
import { subsets } from '#engine/lights-out/chase.ts';
import { pressMatrix, proofsAmong, quietPatterns } from '#engine/lights-out/equations.ts';
import { board, drawRows } from '#formats/boards/notation.ts';
import { solveFor } from '#engine/lights-out/goal.ts';
import { rectangleNullities } from '#engine/lights-out/nullity.ts';
import { isLegal, press, pressAll, reach } from '#engine/lights-out/press.ts';
import { solveRectangle } from '#engine/lights-out/rows.ts';
import { solveBoard } from '#engine/lights-out/solve.ts';
import { A075462, A075464, A159257, A165738 } from './oeis.ts';
import { referee } from './referee.ts';

const sides = (count) => Array.from({ length: count }, (_, index) => index + 1);
const boards = (letters, maxCells) =>
  fc
    .tuple(fc.constantFrom('square', 'hex', 'torus'), fc.integer({ min: 1, max: 3 }), fc.nat(9))
    .chain(([grid, height, pick]) => {
      const width = 1 + (pick % Math.floor(maxCells / height));
      const letter = fc.constantFrom(...(grid === 'hex' ? letters : letters.replace(/n/gi, '')));
      const row = fc.string({ unit: letter, minLength: width, maxLength: width });
      return fc.array(row, { minLength: height, maxLength: height }).map((rows) => [rows.join('/'), grid]);
    });
const EVERY_TILE = 'X.X._HhVvNnOoYyPpDd';

describe('a press', () => {
  test.each([
    ['.h./...', [1], 'XHX/...'],
    ['.o.', [0], 'Xo.'],
    ['Y./.Y', [1], 'XX/.X'],
    ['.pp..', [0], 'XPPX.'],
    ['.p/.p', [0], 'XP/XP'],
    ['d.d', [1], 'DXD'],
    ['dD', [0, 1], 'dd'],
    ['dD', [1, 0], 'DD'],
    ['y._', [0, 2], 'y._'],
  ])('%s after %j is %s', (start, presses, end) => {
    expect(drawRows(pressAll(board(start), presses)).join('/')).toBe(end);
  });

  test('agrees with the referee on mixed boards', async () => {
    const property = fc.property(boards(EVERY_TILE, 15), fc.nat(), ([text, grid], pick) => {
      const start = board(text, grid);
      const cell = pick % start.cells.length;
      const expected = referee(text, grid).after([cell]) ?? text.replaceAll('/', '');
      expect(drawRows(press(start, cell)).join('')).toBe(expected);
      const presses = [cell, (pick >> 8) % start.cells.length, (pick >> 16) % start.cells.length];
      const end = isLegal(start, presses) ? drawRows(pressAll(start, presses)).join('') : undefined;
      expect(end).toBe(referee(text, grid).after(presses));
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('the solver against breadth-first search', () => {
  test.each([
    ['every tile', EVERY_TILE],
    ['locks', '.XYyYyYy_'],
    ['locks and dots', '.XYyYDdoh'],
  ])('%s', async (_, letters) => {
    const outcomes = new Set();
    const property = fc.property(boards(letters, 8), ([text, grid]) => {
      const judge = referee(text, grid);
      const answer = solveBoard(board(text, grid));
      outcomes.add(answer.solvable);
      expect(answer.solvable ? answer.presses.length : null).toBe(judge.fewest());
      if (answer.solvable) expect([judge.wins(answer.presses), answer.fewest]).toEqual([true, true]);
    });
    await fc.assert(property, { seed: 2, numRuns: 700 });
    expect(outcomes.size).toBe(2);
  });

  test.each([
    ['oY', 2],
    ['ODXd', 2],
    ['.YY', 4],
    ['.y./_y_', 3],
    ['.Dd', 2],
    ['..V', 1],
  ])('%s takes %i', (text, length) => {
    const { presses } = solveBoard(board(text));
    expect([presses.length, referee(text, 'square').wins(presses)]).toEqual([length, true]);
  });
});

describe('proofs', () => {
  test('every press flips an even number of the marked tiles, and an odd number are lit', async () => {
    const proves = (start) => {
      const answer = solveBoard(start);
      fc.pre(!answer.solvable);
      const marked = (cells) => cells.filter((cell) => answer.proof[0].cells.includes(cell)).length;
      expect(marked(litCells(start)) % 2).toBe(1);
      expect(tileCells(start).filter((cell) => marked(reach(start, cell)) % 2)).toEqual([]);
    };
    for (const letters of ['X.', 'X._HhVvOoPp']) {
      const starts = boards(letters, 15).map(([text, grid]) => board(text, grid));
      await fc.assert(fc.property(starts, proves), { seed: 3 });
    }
  });

  test('name the locks that nothing opens, and both cases for mixed dots', () => {
    expect(solveBoard(board('X_YY')).proof).toEqual([{ kind: 'locked', cells: [2, 3] }]);
    expect(solveBoard(board('X._Dd')).proof.map((part) => part.firstDotLit)).toEqual([true, false]);
  });
});

describe('past its limits the solver still wins, and says that it may not be shortest', () => {
  test('with nullity 32', () => {
    const answer = solveBoard(allOn(39, 39));
    expect([isWon(pressAll(allOn(39, 39), answer.presses)), answer.fewest]).toEqual([true, false]);
  });

  test('with no budget for ordering', () => {
    const answer = solveBoard(board('.y./_y_'), 0);
    expect([referee('.y./_y_', 'square').wins(answer.presses), answer.fewest]).toEqual([true, false]);
  });
});

test('with no budget at all, a board that can be won still is', async () => {
  const property = fc.property(boards('.XYyYyDdPo_', 12), ([text, grid]) => {
    const answer = solveBoard(board(text, grid), 0);
    fc.pre(answer.solvable);
    expect(referee(text, grid).wins(answer.presses)).toBe(true);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test('all lit and all alike are reached in as few presses as breadth-first search needs', async () => {
  const negative = (text) =>
    text.replace(/[^_/]/g, (s) => ({ X: '.', '.': 'X' })[s] ?? (s < 'a' ? s.toLowerCase() : s.toUpperCase()));
  const property = fc.property(boards(EVERY_TILE, 6), ([text, grid]) => {
    const start = board(text, grid);
    const [dark, lit] = [text, negative(text)].map((rows) => referee(rows, grid).fewest() ?? Infinity);
    const [on, alike] = [1, 'same'].map((goal) => solveFor(start, goal));
    expect([on, alike].map(({ presses }) => presses?.length ?? Infinity)).toEqual([lit, Math.min(dark, lit)]);
    if (on.solvable) expect(referee(text, grid).after(on.presses)).toMatch(/^[A-XZ_]+$/);
  });
  await fc.assert(property, { seed: 6, numRuns: 200 });
});

describe('published sequences', () => {
  test('A159257, by polynomials, by chasing and by elimination', () => {
    const nullity = rectangleNullities(A159257.length);
    expect(sides(A159257.length).map((n) => nullity(n, n))).toEqual(A159257);
    expect(sides(A159257.length).map((n) => solveRectangle(rectangle(n, n)).nullity)).toEqual(A159257);
    expect(sides(24).map((n) => quietPatterns(rectangle(n, n)).length)).toEqual(A159257.slice(0, 24));
  });

  test('A075462, and A075464 up to nullity 24', () => {
    const answers = sides(A075462.length).map((n) => solveBoard(allOn(n, n)));
    expect(answers.map(({ solutions }) => Number(solutions))).toEqual(A075462);
    expect(answers.map(({ fewest }) => fewest)).toEqual(answers.map((_, i) => A159257[i] <= 24));
    const exact = (_, index) => index < A075464.length && A159257[index] <= 24;
    expect(answers.filter(exact).map(({ presses }) => presses.length)).toEqual(A075464.filter(exact));
  });

  test('A165738', () => {
    const nullity = (n) => n * n - rank(pressMatrix({ ...rectangle(n, n), grid: 'torus' }));
    expect(sides(48).map(nullity)).toEqual(A165738.slice(0, 48));
  });
});

test('the two shortcuts for rectangles agree with elimination on oblong boards', async () => {
  const nullity = rectangleNullities(70);
  const shapes = fc.tuple(
    fc.integer({ min: 1, max: 70 }),
    fc.integer({ min: 1, max: 8 }),
    fc.array(fc.nat()),
  );
  const property = fc.property(shapes, ([width, height, picks]) => {
    const dark = rectangle(width, height);
    const expected = quietPatterns(dark).length;
    const start = pressAll(
      dark,
      picks.map((pick) => pick % dark.cells.length),
    );
    const answer = solveBoard(start);
    expect([nullity(width, height), nullity(height, width)]).toEqual([expected, expected]);
    expect([answer.solutions, isWon(pressAll(start, answer.presses))]).toEqual([
      2n ** BigInt(expected),
      true,
    ]);
  });
  await fc.assert(property, { seed: 4 });
});

test('a 2×5 board has a proof against it exactly when no set of presses makes it', () => {
  const dark = rectangle(2, 5);
  const [sets, quiet] = [subsets(10), quietPatterns(dark)];
  const made = new Set(sets.map((presses) => litCells(pressAll(dark, presses)).join()));
  const unproved = sets.filter((lit) => proofsAmong(rectangle(2, 5, lit), quiet).length === 0);
  expect(made.size).toBe(512);
  expect(new Set(unproved.map(String))).toEqual(made);
});
