import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { writeServiceWorker } from '../../src/site/offline-cache.ts';
import { essays, expect, figure, ownServer, settledSlide, test } from './helpers.ts';
import { button, change, openCell, outputOf, withoutTimeLimit } from './notebook-helpers.ts';

test.beforeEach(withoutTimeLimit);

test.use({ serviceWorkers: 'allow' });

const readyOffline = (page) =>
  expect(page.locator('#offline')).toContainText('Ready offline', { timeout: 120_000 });

async function useWorkerAndChart(page, essay) {
  await page.goto(`${essay}?lcg.m=2^61-1&lcg-distribution.count=12`);
  await expect(await figure(page, 'lcg')).toContainText('61 of 2⁶¹−1');
  await expect((await figure(page, 'lcg-distribution')).locator('.cloud')).toHaveAttribute(
    'd',
    /^(M[^M]+){12}$/,
  );
}

async function editCell(page, essay) {
  const cell = await openCell(page, essay, 'sizes');
  await change(cell, 'side <= 16', 'side <= 7');
  await expect(outputOf(cell).locator('.chart rect')).toHaveCount(7);
}

async function writePage(page, notebook) {
  await page.goto(`${notebook}?copy=lights-out/teach`);
  await expect(page.locator('article figure').first()).toHaveAttribute('data-status', 'ready');
  await button(page.locator('.page-bar'), 'Edit').click();
  await button(page.locator('.adder'), 'Code').click();
  await button(page, 'Run').click();
  await expect(page.locator('.cell-output .printed')).toHaveText('9');
}

/** In the browser: turns through the deck, and counts the slides that come alive with nothing to report. */
async function soundSlides() {
  const total = Number(/\/ (\d+)/.exec(document.querySelector('.slide-bar [role="status"]').textContent)[1]);
  const seen = new Set();
  const turn = (key) => document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  for (turn('Home'); seen.size < total; turn('ArrowRight')) {
    let slide;
    do {
      await new Promise(requestAnimationFrame);
      slide = document.querySelector(
        '.on-wall:is(:not([data-live]), [data-status="ready"], [data-status="failed"])',
      );
    } while (!slide || seen.has(slide));
    if ([...slide.querySelectorAll('.notice')].some((notice) => notice.textContent))
      throw new Error(slide.innerText);
    seen.add(slide);
  }
  return seen.size;
}

/** From the home page, by links and keys alone: each lesson's deck, then its worksheet. */
async function walkLessons(page, home) {
  for (const essay of essays) {
    await page.goto(home);
    await page.locator('.doors a[href*="teach/"]').press('Enter');
    await page.locator(`main a[href*="${essay}teach/"]:not([href*="?"], [href*="#"])`).first().press('Enter');
    await page.locator('article a[href^="?view=slides"]').first().press('Enter');
    await settledSlide(page);
    expect(await page.evaluate(soundSlides)).toBeGreaterThan(5);
    await page.getByRole('button', { name: 'Back to reading' }).press('Enter');
    await page.locator('.end-matter a[href*="worksheet/"]').press('Enter');
    await expect(page.locator('[data-worksheet]')).toHaveAttribute('data-status', 'ready');
    await page.getByRole('spinbutton', { name: 'Copies' }).press('ArrowUp');
    await expect(page.locator('.sheet')).toHaveCount(4);
  }
}

test.describe('from the unzipped folder', () => {
  test.describe.configure({ mode: 'default' });
  let folder;
  test.beforeAll(() => {
    const info = test.info();
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync('dist/playable-math-usb.zip')))) {
      if (name.endsWith('/')) continue;
      const file = join(info.project.outputDir, 'U 盘', name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, bytes);
    }
    folder = pathToFileURL(join(info.project.outputDir, 'U 盘', 'playable-math')).href;
  });

  test('workers, charts and the presenter work, and what cannot is hidden', async ({ page }) => {
    await useWorkerAndChart(page, `${folder}/en/randomness/index.html`);
    await expect(page.getByRole('button', { name: 'Search' })).toHaveCount(0);
    await page.getByRole('link', { name: '中文' }).click();
    await expect(await figure(page, 'lcg')).toContainText('最长 2⁶¹−1');
    await page.getByRole('link', { name: '幻灯片', exact: true }).click();
    const [presenter] = await Promise.all([
      page.waitForEvent('popup'),
      page.getByRole('button', { name: '演讲者窗口' }).click(),
    ]);
    await settledSlide(presenter);
    await presenter.keyboard.press('Home');
    await expect(page.locator('header.on-wall')).toBeVisible();
  });

  test('the gallery has its pictures, and the footer its licences', async ({ page }) => {
    await page.goto(`${folder}/en/index.html`);
    const picture = page.locator('.gallery img').first();
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty('naturalWidth', 640);
    await page.getByRole('link', { name: /^Licences/ }).click();
    await expect(page.locator('body')).toContainText('preact');
  });

  test('a cell can be edited and run', ({ page }) =>
    editCell(page, `${folder}/en/lights-out/wayout/index.html`));

  test('a page can be written', ({ page }) => writePage(page, `${folder}/en/notebook/index.html`));

  test('every lesson can be walked', ({ page }) => walkLessons(page, `${folder}/index.html`));
});

// One test, since storing the whole site is most of its cost.
test('after one visit all works with the server stopped, and an update waits until it is asked for', async ({
  page,
  context,
  errors,
}, info) => {
  // It does the work of five tests.
  test.slow();
  const site = info.outputPath('site');
  cpSync('dist', site, { recursive: true });
  const first = await ownServer(site);
  await page.goto(`${first.origin}/en/`);
  await readyOffline(page);
  await first.stop();
  const missed = [];
  context.on(
    'requestfailed',
    (request) => request.failure().errorText.includes('REFUSED') && missed.push(request.url()),
  );

  await test.step('links with state, workers and charts', () =>
    useWorkerAndChart(page, `${first.origin}/en/randomness/`));
  await test.step('search', async () => {
    await page.goto(`${first.origin}/zh/`);
    await page.getByRole('button', { name: '搜索' }).click();
    await page.getByRole('searchbox').fill('周期');
    await expect(page.locator('#search li').first()).toBeVisible();
  });
  await test.step('a cell', () => editCell(page, `${first.origin}/en/lights-out/wayout/`));
  await test.step('a page of one’s own', () => writePage(page, `${first.origin}/en/notebook/`));
  await test.step('every lesson', () => walkLessons(page, `${first.origin}/en/`));
  await page.goto(`${first.origin}/en/`);
  // Slides ask whether there is a live class to offer, and that answer is never stored.
  expect(missed.filter((url) => !url.endsWith('/classroom.json'))).toEqual([]);
  expect(errors.splice(0).filter((error) => !error.includes('REFUSED'))).toEqual([]);

  appendFileSync(join(site, 'en/index.html'), '<p>Second edition</p>');
  await writeServiceWorker(site);
  const second = await ownServer(site, undefined, first.port);
  const otherTab = await context.newPage();
  await otherTab.goto(`${first.origin}/en/`);
  await expect(otherTab.locator('#offline')).toContainText('A new version is ready', { timeout: 120_000 });
  await page.reload();
  await page.getByRole('button', { name: 'Open it now' }).click();
  await expect(page.locator('#offline')).toContainText('other tabs first');
  await expect(page.getByText('Second edition')).toHaveCount(0);

  await otherTab.close();
  await page.getByRole('button', { name: 'Open it now' }).click();
  await expect(page.getByText('Second edition')).toBeVisible();
  await second.stop();
});
