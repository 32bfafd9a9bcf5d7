import { act } from '@testing-library/preact';
import { expect, test } from 'vitest';
import { open } from '../support/gomoku.ts';
import { fireEvent, mountFigure, waitFor } from '../support/mount.ts';

function undoAll({ store, query }) {
  const states = [];
  while (store.can('undo')) states.push((store.go('undo'), query()));
  return states;
}

test('a drag is one step, and so is a key held down', async () => {
  const pity = await mountFigure('randomness/pity');
  const [slider] = pity.getAllByRole('slider');
  const move = (...values) => values.forEach((value) => fireEvent.input(slider, { target: { value } }));
  fireEvent.pointerDown(slider);
  move(1, 2, 3);
  const dragged = pity.query();
  for (const [index, value] of [4, 5].entries()) {
    fireEvent.keyDown(slider, { key: 'ArrowRight', repeat: index > 0 });
    move(value);
  }
  expect(dragged).not.toEqual({});
  expect(pity.query()).not.toEqual(dragged);
  expect(undoAll(pity)).toEqual([dragged, {}]);
});

test('what follows by itself, such as the computer’s reply, joins the step before it', async () => {
  const lcg = await mountFigure('randomness/lcg');
  lcg.store.beginGesture();
  lcg.store.set({ m: 11 });
  lcg.store.set({ a: 3 });
  expect(undoAll(lcg)).toEqual([{}]);
  lcg.store.go('redo');
  expect(lcg.query()).toEqual({ 'lcg.m': '11', 'lcg.a': '3' });
});

test('a leaf that is shared with another figure is undone where it was typed', async () => {
  const pruned = await open('alpha-beta');
  await pruned.type('Leaf 1', '11');
  expect(pruned.query()).toHaveProperty(['minimax.leaves']);
  expect(undoAll(pruned)).toEqual([{}]);
});

test('choosing a level is one step, and choosing the same level is none', async () => {
  const skyline = await mountFigure('lights-out/skyline');
  await skyline.press('Rocket');
  expect(skyline.store.can('undo')).toBe(false);
  await skyline.press('Tower');
  expect(undoAll(skyline)).toEqual([{}]);
});

test('undoing a game of practice brings back the game before it', async () => {
  let practice = await open('self-play');
  const stones = () => practice.all('.stones .body').map((path) => path.getAttribute('d'));
  const seen = [];
  for (const games of [1, 2]) {
    seen.push(stones());
    await practice.press('Watch one game');
    await waitFor(() => expect(practice.query()['self-play.trained']).toMatch(new RegExp(`^${games}_`)));
    // A new view skips the film.
    practice = await open('self-play', '', { state: practice.state });
    expect(stones()).not.toEqual(seen.at(-1));
  }
  for (const before of seen.reverse()) {
    await act(() => practice.store.go('undo'));
    expect(stones()).toEqual(before);
  }
});

test('undoing practice that is under way ends it', async () => {
  const practice = await open('self-play');
  const before = practice.readout();
  await practice.press('Watch one game');
  await act(() => practice.store.go('undo'));
  expect([practice.readout(), practice.query()]).toEqual([before, {}]);
});
