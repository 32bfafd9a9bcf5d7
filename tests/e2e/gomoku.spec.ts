import { expect, figure, fromMenu, holdWorkers, phone, queryOf, test, visit } from './helpers.ts';

async function open(page, id, query = '', ...others) {
  await visit(page, `/en/gomoku/?${query}`, id, ...others);
  return figure(page, id);
}

const point = (within, name) => within.locator(`[aria-label^="${name},"]`);
const button = (within, name) => within.getByRole('button', { name, exact: true });
const stones = (within) => within.locator('.cells [aria-label*=", black"], .cells [aria-label*=", white"]');
const readout = (within) => within.locator('.readout');

async function type(input, text) {
  await input.fill(text);
  await input.press('Enter');
}

/** Keeps every search from starting until the function given back is called, so that "while it thinks" is no race. */
async function holdThinking(page) {
  await page.addInitScript(holdWorkers);
  return () => page.evaluate(() => window.releaseWorkers());
}

test.describe('play', () => {
  test('it answers a move, shows its reasons, and the game survives a reload', async ({ page }) => {
    const play = await open(page, 'play');
    await point(play, 'h9').click();
    await expect(stones(play)).toHaveCount(6);
    await button(play, 'More').click();
    await expect(play.locator('.thoughts')).toContainText('3 plies ahead');
    await expect.poll(async () => (await queryOf(page))['play.moves']).toMatch(/^h8g9i7i9h9[a-o]\d+$/);
    await page.reload();
    await expect(stones(play)).toHaveCount(6);
  });

  test('it opens when the reader takes White, and plays by keyboard', async ({ page }) => {
    const play = await open(page, 'play', 'play.moves=');
    await button(play, 'More').click();
    await play.getByRole('radio', { name: 'White' }).check();
    await play.getByLabel('h8, black').focus();
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect(play.getByLabel('h9, white')).toBeVisible();
    await expect(stones(play)).toHaveCount(3);
  });

  test('a click while it thinks is ignored', async ({ page }) => {
    const release = await holdThinking(page);
    const play = await open(page, 'play');
    await point(play, 'h9').click();
    await expect(readout(play)).toHaveText('Thinking…');
    await point(play, 'a1').click({ force: true });
    await release();
    await expect(stones(play)).toHaveCount(6);
    await expect(point(play, 'a1')).toHaveAccessibleName('a1, empty');
  });

  for (const [name, left] of [
    ['Undo', 4],
    ['New game', 0],
  ]) {
    test(`${name} while it thinks drops the answer`, async ({ page }) => {
      const release = await holdThinking(page);
      const play = await open(page, 'play');
      await point(play, 'h9').click();
      await button(play, name).click();
      await release();
      // A later search has finished, so the abandoned one would have by now.
      await button(play, 'Hint').click();
      await expect(readout(play)).toContainText('It would play');
      await expect(stones(play)).toHaveCount(left);
    });
  }

  test('Stop before it has a move stops it, and it can go on', async ({ page }) => {
    const release = await holdThinking(page);
    const play = await open(page, 'play');
    await point(play, 'h9').click();
    await button(play, 'Stop').click();
    await expect(readout(play)).toHaveText('Stopped before it had a move.');
    await expect.poll(() => page.workers().length).toBe(0);
    await release();
    await button(play, 'Go on').click();
    await expect(stones(play)).toHaveCount(6);
  });

  test('the network is downloaded only for an opponent that needs it', async ({ page, context }) => {
    let downloads = 0;
    context.on('request', (request) => (downloads += Number(request.url().includes('/trained-weights-'))));
    const play = await open(page, 'play', 'play.moves=h8i9');
    await point(play, 'j8').click();
    await expect(stones(play)).toHaveCount(4);
    expect(downloads).toBe(0);
    await play.getByRole('combobox', { name: 'Opponent' }).selectOption('apprentice');
    await point(play, 'a1').click();
    await expect(stones(play)).toHaveCount(6);
    expect(downloads).toBe(1);
  });

  test('Stop in mid-search plays the best move so far', async ({ page }) => {
    // The final answer is withheld, so only Stop can end the search.
    await page.addInitScript(() => {
      const { set } = Object.getOwnPropertyDescriptor(Worker.prototype, 'onmessage');
      Object.defineProperty(Worker.prototype, 'onmessage', {
        set(listener) {
          set.call(this, (event) => event.data.type === 'done' || listener(event));
        },
      });
    });
    const play = await open(page, 'play', 'play.depth=7');
    await button(play, 'More').click();
    await point(play, 'h9').click();
    await expect(play.locator('.thoughts')).toContainText('ahead');
    await expect(stones(play)).toHaveCount(5);
    await button(play, 'Stop').click();
    await expect(stones(play)).toHaveCount(6);
    await expect(readout(play)).toContainText('Your move.');
  });

  test.describe(() => {
    test.use(phone);

    test('on a phone one tap previews and a second plays', async ({ page }) => {
      const play = await open(page, 'play');
      await point(play, 'h9').tap();
      await expect(play.locator('.ghost')).toHaveCount(1);
      await expect(stones(play)).toHaveCount(4);
      await point(play, 'h9').tap();
      await expect(stones(play)).toHaveCount(6);
      await expect(play.locator('.thoughts')).toBeHidden();
      await button(play, 'More').tap();
      await expect(play.locator('.thoughts')).toBeVisible();
    });
  });
});

test('the tree opens by keyboard, deepens, and backs its values up', async ({ page }) => {
  const tree = await open(page, 'tree', 'tree.step=0');
  const node = (id) => tree.locator(`[data-node="${id}"]`);
  await expect(node('')).toContainText('?');
  await node('').focus();
  // On a laptop it grows from the left.
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(node('00')).toContainText('?');
  await button(tree, 'Step forward').click();
  await expect(node('00')).not.toContainText('?');
  await type(tree.getByRole('spinbutton', { name: 'Depth' }), '5');
  await expect(tree.locator('.tree-row')).toHaveCount(6);
});

test('the tree’s search can be stopped and run again', async ({ page }) => {
  const release = await holdThinking(page);
  const tree = await open(page, 'tree');
  await button(tree, 'More').click();
  await type(tree.getByRole('spinbutton', { name: 'Moves kept' }), '4');
  await button(tree, 'Stop').click();
  await expect(tree).toHaveAttribute('data-status', 'stopped');
  await release();
  await tree.locator('.work button').click();
  await expect(tree.locator('[data-node="3"]')).toBeVisible();
});

test('at 200% zoom, where panels still stand side by side, nothing scrolls sideways', async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await open(page, 'tic-tac-toe', '', 'whole-tree', 'close-up', 'score');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(640);
});

test('a price set on its slider reaches the greedy player, and a link in the dialogue takes it back', async ({
  page,
}) => {
  const prices = await open(page, 'prices', '', 'greedy');
  await prices.getByRole('slider', { name: 'Blocked three' }).press('Home');
  await expect(prices.locator('dl')).toContainText('Score+580');
  await expect(readout(await figure(page, 'greedy'))).toContainText('f8, at 700');
  await page.getByRole('link', { name: 'those first guesses' }).click();
  await expect(prices.locator('dl')).toContainText('Score+380');
  await fromMenu(prices, 'Undo');
  await expect(prices.locator('dl')).toContainText('Score+580');
});

test('another challenger leaves the reader’s weights, and its game opens in the lab, at its end', async ({
  page,
}) => {
  await visit(page, '/en/gomoku/learning/?score.openTwo=130', 'arena', 'lab');
  const arena = await figure(page, 'arena');
  await arena.getByRole('combobox', { name: 'Challenger' }).selectOption('Loves fours');
  await expect(readout(arena)).toContainText('the challenger looks weaker');
  await expect.poll(() => queryOf(page)).toEqual({ 'score.openTwo': '130', 'arena.challenger': 'hasty' });
  await arena.getByRole('link').first().click();
  await expect(readout(await figure(page, 'lab'))).toContainText('has won');
});

test('a branch of the reader’s own tree is dragged to another place, and a large tree zooms and pans', async ({
  page,
}) => {
  await visit(page, '/en/gomoku/own-tree/?own-tree.tree=[[2,9],[3,5]]', 'own-tree');
  const tree = await figure(page, 'own-tree');
  const text = tree.getByRole('textbox', { name: 'Your tree' });
  await expect(readout(tree).last()).toContainText('Every leaf was read');
  await tree.locator('[data-node="0"]').dragTo(tree.locator('[data-node="1"]'), { steps: 4 });
  await expect(text).toHaveValue('[[3,5],[2,9]]');
  await expect(readout(tree).last()).toContainText('Only 3 of its 4');

  await text.fill('5-5-4-2');
  const window = tree.locator('.tree-window');
  const overflow = () => window.evaluate((box) => box.scrollWidth - box.clientWidth);
  await expect(tree.locator('.leaf')).toHaveCount(200);
  expect(await overflow()).toBeLessThan(2);
  await button(tree, 'Zoom in').click();
  await expect.poll(overflow).toBeGreaterThan(300);
  const before = await window.evaluate((box) => box.scrollLeft);
  await window.dragTo(window, {
    sourcePosition: { x: 200, y: 4 },
    targetPosition: { x: 100, y: 4 },
    steps: 4,
  });
  expect(await window.evaluate((box) => box.scrollLeft)).toBeCloseTo(before + 100, -1);
  await button(tree, 'Whole tree').click();
  await expect.poll(overflow).toBeLessThan(2);
});

test('a game with the master, a reload later, is the one that the network shows', async ({ page }) => {
  await visit(page, '/en/gomoku/learning/?challenge.moves=h8g9i7i9h6h9j9j8h7k7h10f7', 'challenge', 'network');
  const challenge = await figure(page, 'challenge');
  await challenge.getByRole('combobox').selectOption('apprentice');
  await point(challenge, 'i8').click();
  await expect(stones(challenge)).toHaveCount(14);
  await expect.poll(async () => (await queryOf(page))['challenge.moves']).toMatch(/f7i8[a-o]/);
  await page.reload();
  const network = await figure(page, 'network');
  await expect(stones(network)).toHaveCount(14);
  await expect(readout(network)).toContainText('Its eye goes to');
});

test('the machine that the reader trains is the one that they play, a reload later', async ({ page }) => {
  await visit(page, '/en/gomoku/learning/', 'self-play', 'graduate');
  const practice = await figure(page, 'self-play');
  await button(practice, 'Play 5,000 games').click();
  await expect(readout(practice)).toContainText(/^5,000 games old. It/, { timeout: 60_000 });
  await button(practice, 'Watch one game').click();
  await expect(readout(practice)).toContainText(/^5,001 games old. It/, { timeout: 60_000 });
  await expect.poll(async () => (await queryOf(page))['self-play.trained']).toMatch(/^5001_/);
  await page.reload();
  await expect(readout(await figure(page, 'graduate'))).toContainText('The fledgling is 5,001 games old.');
});

test('a cell reads a figure that is in another part', async ({ page }) => {
  const outputs = [];
  for (const query of ['', '?tree.moves=h8i9j8']) {
    await page.goto(`/en/gomoku/learning/${query}#cell-evaluation`);
    const cell = page.locator('#cell-evaluation');
    await expect(cell).toHaveAttribute('data-status', 'ready');
    await expect(cell.locator('.cell-output')).not.toHaveText(outputs[0] ?? '');
    outputs.push(await cell.locator('.cell-output').textContent());
    await expect(cell).toHaveAttribute('data-status', 'ready');
  }
});
