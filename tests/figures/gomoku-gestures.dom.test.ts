// What a tap or a typed number does in each of gomoku's smaller figures.
import { expect, test } from 'vitest';
import { open } from '../support/gomoku.ts';
import { waitFor } from '../support/mount.ts';

test('a tap renames a shape', async () => {
  const shapes = await open('shapes');
  await shapes.tap('g1');
  expect(shapes.readout()).toContain('An open four');
  await shapes.tap('g1');
  expect(shapes.readout()).toContain('A blocked three');
});

test('the one-move machine ignores an open three, and loses two moves later', async () => {
  const rookie = await open('rookie');
  await rookie.tap('e7');
  await rookie.says('It played e4, for its best gain: 580.');
  await rookie.tap('f8');
  await rookie.tap('g9');
  await rookie.says('You win!');
  await rookie.press('Start again');
  expect(rookie.query()).toEqual({});
});

test('the trap keeps its answer until the reader has chosen', async () => {
  const trap = await open('trap');
  expect(trap.all('.best')).toEqual([]);
  await trap.press('Play B');
  expect(trap.all('.overruled')).toEqual([]);
  expect(trap.readout()).toContain('you get −100');
  await trap.type('B2', '400');
  expect(trap.readout()).toContain('you chose well');
});

test('each hard step can be worked by hand', async () => {
  const bounds = await open('bounds');
  for (const id of ['000', '001', '010']) await bounds.pick(id);
  expect(bounds.readout().replaceAll('\u00a0', ' ')).toContain(
    'B ≥ 9, E = 7, G ≥ 7. A dotted leaf can no longer',
  );

  const order = await open('best-case');
  for (const id of ['0', '0', '12', '11', '22', '21']) await order.pick(id);
  await order.says(/3\s\+\s1\s\+\s1\s=\s5/);

  const xor = await open('xor');
  await xor.press('Place the stone, bit 4: 0');
  expect(xor.readout().replaceAll('\u00a0', ' ')).toContain('1100 XOR 0111 = 1011, and 1011 XOR 0111 = 1100');

  const collision = await open('collision');
  await collision.tap('e1');
  await collision.says('(a, c, e) and the other (no stones) both have the key 0000');

  const luck = await open('luck');
  await luck.type('Games', '40');
  await luck.type('Your wins', '23');
  await luck.says('23–17 or wider, one way or the other, 43% of the time');

  const playouts = await open('next-playout');
  for (let loss = 0; loss < 3; loss++) await playouts.press('A loss');
  await playouts.says('After 15 playouts, A has');
});

test('lifting a stone and putting it back restores the key', async () => {
  const zobrist = await open('zobrist');
  await zobrist.tap('d4');
  await zobrist.says('different keys');
  await zobrist.tap('d4');
  await zobrist.says('one key');
});

test('the tic-tac-toe tree and its board are one game', async () => {
  const game = await open('tic-tac-toe');
  const tree = await open('whole-tree', '', { state: game.state });
  const isCurrent = (id) => waitFor(() => expect(tree.node(id).getAttribute('aria-current')).toBe('true'));
  await tree.pick('01');
  await game.says('X to move. If nobody slips from here, X wins.');
  await game.click('.cells [aria-label="Row 1, column 3: draw"]');
  await game.says('O to move. If nobody slips from here, it is a draw.');
  await isCurrent('012');
  expect(game.query()['tic-tac-toe.moves']).toBe('123');
  await tree.press('Next in the row');
  await isCurrent('013');
});

test('a defence in `threats` is answered, kept in the link, and reset', async () => {
  const threats = await open('threats');
  await threats.says('You have 2 answers');
  await threats.tap('k5');
  await threats.says('an open four. Nothing stops it.');
  expect(threats.text('.chain')).toContain('five in 5 plies');
  expect(threats.query()['threats.tried']).toBe('d6k5');
  threats.store.reset();
  await waitFor(() => expect(threats.text('.chain')).toContain('five in 15 plies'));
});

test('a rung of the ladder explains itself', async () => {
  const ladder = await open('ladder');
  ladder.getByRole('button', { name: /Learned weights/ }).click();
  await ladder.says(/fitted.*Won \d+, drew \d+, lost \d+/);
});

test('Reset leaves the weights and the leaves that were set in another figure', async () => {
  const elsewhere = { 'score.openTwo': '130', 'minimax.leaves': '1_2_3_4_5_6_7_8_9_10_11_12_13_14_15_16' };
  const own = ['play.depth=1', 'greedy.step=1', 'tree.depth=1', 'depth.depth=1', 'arena.seed=2'];
  for (const change of own) {
    const figure = await open(change.split('.')[0], `${new URLSearchParams(elsewhere)}&${change}`);
    figure.store.reset();
    expect(figure.query()).toEqual(elsewhere);
  }
});

test('Reset clears shared leaves where they can be typed, and Undo brings them back', async () => {
  const leaves = { 'minimax.leaves': '1_2_3_4_5_6_7_8_9_10_11_12_13_14_15_16' };
  const figure = await open('alpha-beta', `${new URLSearchParams(leaves)}&score.openTwo=130`);
  figure.store.reset();
  expect(figure.query()).toEqual({ 'score.openTwo': '130' });
  figure.store.go('undo');
  expect(figure.query()).toEqual({ ...leaves, 'score.openTwo': '130' });
});
