import { readFileSync } from 'node:fs';
import { essays, expect, onWall, queryOf, seriousViolations, settledSlide, test, visit } from './helpers.ts';
import { storedRecords } from './storage-helpers.ts';

const KEY = 'playable-math.progress';
// As version 1 writes it. This text must open in every later release.
const VERSION_1 =
  '{"format":"playable-math/progress","version":1,"entries":{"randomness/lcg-hops":{"solved":[1]}}}';
const RECORDS = [{ collection: 'progress', id: 'randomness/lcg-hops', version: 1, value: { solved: [1] } }];
const stored = (page) => storedRecords(page, 'progress');

async function open(page) {
  await visit(page, '/en/randomness/#exercise-lcg-hops', 'lcg-hops');
  const exercise = page.locator('[data-exercise="lcg-hops"]');
  await expect(exercise).toHaveAttribute('data-status', 'ready');
  return exercise;
}

/** Works the question out from its words, as a pupil would. */
async function answer(exercise, spoil = 0) {
  const [a, c, m, seed] = (await exercise.locator('.prompt').textContent()).match(/\d+/g).map(Number);
  let state = seed;
  for (const field of await exercise.getByRole('textbox').all()) {
    state = (a * state + c) % m;
    await field.fill(String(state + spoil * m));
  }
  await exercise.getByRole('textbox').last().press('Enter');
}

async function progressPanel(page) {
  await page.locator('#progress summary').click();
  await expect(page.locator('#progress .storage-tools')).toBeVisible();
  return page.locator('#progress');
}

test('a mistake gets its reason, a right answer is remembered, and a shown one is not', async ({ page }) => {
  const exercise = await open(page);
  await answer(exercise, 1);
  await expect(exercise.locator('.feedback')).toContainText('Take the remainder');
  await answer(exercise);
  await expect(exercise.locator('.feedback')).toContainText('Right.');
  await expect.poll(() => stored(page)).toEqual(RECORDS);

  await exercise.getByRole('button', { name: 'Another' }).click();
  await expect.poll(() => queryOf(page)).toEqual({ 'exercise-lcg-hops.seed': '2' });
  for (const name of ['Hint 1/2', 'Hint 2/2', 'Show solution'])
    await exercise.getByRole('button', { name }).click();
  await expect(exercise.getByRole('textbox').first()).toHaveValue(/\d/);
  await page.reload();
  await expect(exercise).toContainText('1 question solved');
});

test('progress is imported, exported and cleared, and a wrong file changes nothing', async ({ page }) => {
  await open(page);
  const panel = await progressPanel(page);
  const choose = (buffer) =>
    panel.locator('[type="file"]').setInputFiles({ name: 'p.json', mimeType: 'text/plain', buffer });
  await choose(Buffer.from(`\uFEFF${VERSION_1}\r\n`, 'utf16le'));
  await expect(panel).toContainText('Be the generator · 1 question solved');
  await choose(Buffer.from('name,mark'));
  await expect(panel).toContainText('Nothing was changed');

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    panel.getByRole('button', { name: 'Export' }).click(),
  ]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8')).records).toEqual(RECORDS);
  await panel.getByRole('button', { name: 'Clear' }).click();
  await expect.poll(() => stored(page)).toEqual(RECORDS);
  await panel.getByRole('button', { name: 'Really' }).click();
  await expect.poll(() => stored(page)).toEqual([]);
});

test('damaged storage is left as it is', async ({ page }) => {
  await page.addInitScript((key) => localStorage.setItem(key, '{"format'), KEY);
  const exercise = await open(page);
  await answer(exercise);
  await expect(exercise).toContainText('1 question solved');
  await expect(await progressPanel(page)).toContainText('cannot be read');
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"format');
});

test('blocked storage breaks nothing', async ({ page }) => {
  await page.addInitScript(() =>
    ['localStorage', 'indexedDB'].map((name) =>
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      }),
    ),
  );
  const exercise = await open(page);
  await answer(exercise);
  await expect(exercise).toContainText('1 question solved');
  await expect(await progressPanel(page)).toContainText('blocks storage');
});

test('the presenter sees the solution, and the wall does not', async ({ page }) => {
  for (const [view, count] of [
    ['slides', 0],
    ['presenter', 1],
  ]) {
    await visit(page, `/en/randomness/?view=${view}#exercise-lcg-hops`, 'lcg-hops');
    await settledSlide(page);
    await expect(onWall(page).locator('.for-presenter:visible')).toHaveCount(count);
  }
});

for (const essay of essays) {
  test(`${essay}worksheet/ makes 60 different sheets, and a seat can open its own`, async ({ page }) => {
    const questions = () =>
      page.locator('[data-sheet="questions"] > ol').evaluateAll((all) => all.map((one) => one.innerHTML));
    await page.goto(`/en/${essay}worksheet/?seed=7&copies=60`);
    // Only their text is read.
    await page.addStyleTag({ content: '[data-sheet] { content-visibility: hidden }' });
    await expect(page.locator('[data-sheet="key"]')).toHaveCount(60, { timeout: 120_000 });
    const sheets = (await questions()).map((html) => html.replace(/<small>7\/\d+<\/small>/g, ''));
    expect(new Set(sheets).size).toBe(60);
    const twelfth = await page.locator('[data-sheet="questions"]').nth(11).textContent();

    await page.goto(`/en/${essay}worksheet/?seed=7&seat=12&set=all`);
    await expect(page.locator('[data-sheet="questions"]')).toContainText(twelfth);
    expect(await page.locator('[data-sheet="questions"] > ol > li').count()).toBeGreaterThanOrEqual(6);
    expect(await seriousViolations(page)).toEqual([]);
  });
}
