import { h, render } from 'preact';
import { expect, test } from 'vitest';
import { Board } from '#kit/Board.tsx';
import { EnvironmentContext } from '#kit/context.ts';

function draw(props, into = document.createElement('div')) {
  const board = h(Board, { label: 'A board', viewBox: [0, 0, 9, 9], children: null, ...props });
  render(h(EnvironmentContext.Provider, { value: { language: 'en' } }, board), into);
  return into;
}

const square = (side, left = 0) =>
  Array.from({ length: side * side }, (_, index) => ({
    x: left + (index % side),
    y: Math.floor(index / side),
    label: `${index % side}, ${Math.floor(index / side)}`,
  }));

const attributes = (board) =>
  [...board.querySelectorAll('.cells, .cells rect')].map((element) =>
    [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
  );

test('after any one change a board is as if it had been drawn afresh', () => {
  const cells = square(7);
  const circular = {};
  circular.self = circular;
  const changes = [
    { cells: cells.with(40, { ...cells[40], label: 'taken' }) },
    { cells: cells.with(16, { ...cells[16], disabled: true }) },
    { cells: cells.with(48, { ...cells[48], y: 8, face: circular }) },
    { cells: cells.with(0, { ...cells[0], x: -1 }) },
    { cells: square(7, 2) },
    { cells: cells.slice(0, 20) },
    { cells: [] },
    { start: 33 },
    { columns: 7 },
    { cellSize: 0.5 },
    { round: true },
    { disabled: true },
  ];
  const board = draw({ cells });
  for (const props of changes.flatMap((change) => [{ cells, ...change }, { cells }]))
    expect(attributes(draw(props, board))).toEqual(attributes(draw(props)));
});

test('a cell keeps its element when the board gains a column', () => {
  const board = draw({ cells: square(4), columns: 4 });
  const before = board.querySelector('[aria-label="2, 3"]');
  draw({ cells: square(5), columns: 5 }, board);
  expect(board.querySelector('[aria-label="2, 3"]')).toBe(before);
  expect(before.getAttribute('data-index')).toBe('17');
});
