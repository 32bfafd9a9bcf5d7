import { expect, figure, phone, queryOf, test, visit } from './helpers.ts';

async function open(page, id, query = '', ...others) {
  await visit(page, `/en/randomness/${query}`, id, ...others);
  return figure(page, id);
}

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();

test('nature: the fire burns until it is paused', async ({ page }) => {
  const nature = await open(page, 'nature');
  const spark = nature.locator('.sparks circle').first();
  await expect(spark).not.toHaveAttribute('cy', await spark.getAttribute('cy'));
  await press(nature, 'Pause the fire');
  await expect(nature.getByRole('button', { name: 'Pause the fire', pressed: true })).toBeVisible();
});

test('light: more rays are traced in a worker', async ({ page }) => {
  const light = await open(page, 'light', '?light.rays=50');
  await expect(light).toContainText('50 rays for each pixel');
});

test('world: a typed seed survives a reload, and stays text', async ({ page }) => {
  const world = await open(page, 'world');
  const first = await world.locator('.readout').textContent();
  await world.getByRole('textbox', { name: 'Your name' }).fill('<b>小岛</b>');
  await expect(world.locator('.readout')).not.toHaveText(first);
  const survey = await world.locator('.readout').textContent();
  await expect.poll(() => queryOf(page)).toEqual({ 'world.seed': '<b>小岛</b>' });
  await page.reload();
  await expect((await figure(page, 'world')).locator('.readout')).toHaveText(survey);
});

test('planes: by dragging, and by asking', async ({ page }) => {
  const planes = await open(page, 'planes');
  const { x, y } = await planes.getByRole('img').first().boundingBox();
  await page.mouse.move(x + 200, y + 150);
  await page.mouse.down();
  await page.mouse.move(x + 160, y + 150);
  await page.mouse.up();
  await expect.poll(() => queryOf(page)).toEqual({ 'planes.angle': '35' });
  await press(planes, 'Find the planes');
  await expect(planes.locator('.readout')).toContainText('15 planes');
});

test('disc: the targets to be predicted start empty', async ({ page }) => {
  const disc = await open(page, 'disc');
  const arrows = disc.locator('.dots').last();
  await expect(arrows).toBeHidden();
  await disc.getByRole('checkbox').check();
  await expect(arrows).toBeVisible();
});

test('no formula runs off a phone', async ({ page }) => {
  await page.setViewportSize(phone.viewport);
  let seen = 0;
  for (const part of ['', 'ghost/', 'mind/', 'shuffle/', 'rain/']) {
    await page.goto(`/en/randomness/${part}`);
    const formulas = page.locator('.katex-display');
    await page.locator('.aside').evaluateAll((all) => all.forEach((aside) => (aside.open = true)));
    await page.evaluate(() => document.fonts.ready);
    seen += await formulas.count();
    expect(
      await formulas.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 2).length),
    ).toBe(0);
  }
  expect(seen).toBe(12);
});

test('mind-reader: a worker cracks the Twister, and the ghost goes where the numbers say', async ({
  page,
}) => {
  const game = await open(page, 'mind-reader');
  await press(game, 'Read its mind');
  await expect(game.locator('.readout')).toContainText('its next six steps', { timeout: 60_000 });
  const foretold = await game.locator('.stop', { hasText: '1' }).getAttribute('style');
  await press(game, 'Wait');
  await expect(game.locator('.maze-board .piece:has(> .ghost)')).toHaveAttribute('style', foretold);
});

test.describe('by touch', () => {
  test.use(phone);

  async function swipe(page, board, across, down) {
    // The last swipe may have flung the page, as far as to leave the board under the top bar.
    await board.evaluate(async (element) => {
      for (let still = 0; still < 4; still++) {
        element.scrollIntoView({ block: 'center' });
        const top = scrollY;
        await new Promise(requestAnimationFrame);
        if (scrollY !== top) still = 0;
      }
    });
    const { x, y, width, height } = await board.boundingBox();
    const session = await page.context().newCDPSession(page);
    const touch = (type, part) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints:
          type === 'touchEnd' ? [] : [{ x: x + width / 2 + across * part, y: y + height / 2 + down * part }],
      });
    await touch('touchStart', 0);
    for (const part of [0.25, 0.5, 0.75, 1]) await touch('touchMove', part);
    await touch('touchEnd');
  }

  test('a tap on a chest runs the hero to it', async ({ page }) => {
    const game = await open(page, 'chests');
    await game.locator('.maze-board .chest').first().tap();
    await expect(game.locator('.readout')).toContainText(/Empty|empty/);
  });

  test('a swipe up scrolls the page until the board is in play, and then moves the hero', async ({
    page,
  }) => {
    const game = await open(page, 'replay', '?replay.moves=');
    const board = game.getByRole('application');
    await swipe(page, board, 0, -80);
    await swipe(page, board, -80, 0);
    await expect.poll(() => queryOf(page)).toEqual({ 'replay.moves': 'L' });
    await swipe(page, board, 0, -80);
    await expect.poll(() => queryOf(page)).toEqual({ 'replay.moves': 'LU' });
  });
});
