import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import jsQR from 'jsqr';
import { partWith } from '../support/essays.ts';
import { expect, figure, fromMenu, ownServer, painted, test, visit } from './helpers.ts';

async function openShare(page, url) {
  await visit(page, url, 'lcg');
  await fromMenu(await figure(page, 'lcg'), 'Share');
  return page.getByRole('dialog');
}

async function scan(code) {
  const { data, width, height, channels } = decode(await painted(code.page(), () => code.screenshot()));
  const rgba = Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => data[channels * (at >> 2)]);
  return jsQR(rgba, width, height)?.data;
}

test('the QR code holds the figure’s state, at an address that phones can reach', async ({ page }) => {
  const server = await ownServer('dist', () => 'http://teacher.example:4321');
  const dialog = await openShare(page, `${server.origin}/en/${partWith('randomness', 'lcg')}/?lcg.a=5`);
  expect(await scan(dialog.getByRole('img', { name: 'QR code' }))).toBe(
    `http://teacher.example:4321/en/${partWith('randomness', 'lcg')}/?lcg.a=5#figure-lcg`,
  );
  await server.stop();
});

test('without a class server it says that phones cannot follow; the figure opens alone', async ({ page }) => {
  const dialog = await openShare(page, '/en/randomness/?lcg.seed=3');
  await expect(dialog).toContainText('this computer only');
  await page.goto(await dialog.getByRole('link', { name: 'Open alone' }).getAttribute('href'));
  await expect(page).toHaveURL('/en/figure/randomness/lcg/?lcg.seed=3');
  await expect((await figure(page, 'lcg')).locator('[data-concept="period"] dd')).toHaveText('2 of 9');
  await expect(page.locator('article > *, .top-bar')).toHaveCount(1);
});

test('a figure downloads as plain SVG and as PNG', async ({ page }) => {
  const dialog = await openShare(page, '/en/randomness/');
  async function downloaded(format) {
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      dialog.getByRole('button', { name: format }).click(),
    ]);
    expect(file.suggestedFilename()).toBe(`randomness-lcg.${format.toLowerCase()}`);
    return readFileSync(await file.path());
  }
  const svg = String(await downloaded('SVG'));
  expect(svg).toContain('>Period</text>');
  expect(svg).not.toMatch(/foreignObject|var\(--|All nine/);
  const { data, width } = decode(await downloaded('PNG'));
  expect(width).toBe(2000);
  expect(new Set(data).size).toBeGreaterThan(100);
});

test('a download keeps a black stone black, a node ringed, a number struck and bars standing', async ({
  page,
}) => {
  await visit(page, '/en/gomoku/?trap.pick=b&trap.first=1', 'minimax', 'tree', 'trap');
  async function download(id) {
    await fromMenu(await figure(page, id), 'Share');
    const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download SVG').click()]);
    await page.keyboard.press('Escape');
    return readFileSync(await file.path(), 'utf8');
  }
  const stones = await page.locator('[data-figure="tree"] .stone-icon:not(.white):visible').count();
  expect(stones).toBeGreaterThan(0);
  expect((await download('tree')).split('stop-color="rgb(11, 11, 13)"')).toHaveLength(stones + 1);
  expect((await download('minimax')).split('class="outline"')).toHaveLength(2);
  expect(await download('trap')).toContain('class="strike"');

  await visit(page, '/en/randomness/', 'seed-mistakes');
  const bars = (await figure(page, 'seed-mistakes')).locator('.launch li');
  const fill = await bars.first().evaluate((bar) => getComputedStyle(bar, '::before').backgroundColor);
  expect((await download('seed-mistakes')).split(`fill="${fill}"`)).toHaveLength((await bars.count()) + 1);
});
