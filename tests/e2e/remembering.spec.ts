// What an essay keeps from visit to visit, in real storage. The rules are in tests/figures/memory.alone.test.ts.
import { expect, figure, queryOf, test, visit } from './helpers.ts';
import { storedRecords } from './storage-helpers.ts';

const ESSAY = '/en/randomness/';
const modulus = (page) => page.locator('[data-of="lcg"][data-scrub="m"] input').first();

async function open(page, link = '') {
  await visit(page, ESSAY + link, 'lcg', 'lcg-hops');
  await figure(page, 'lcg');
  return page;
}

async function setModulus(page, m) {
  await modulus(page).fill(m);
  await modulus(page).press('Enter');
  await expect.poll(async () => JSON.stringify(await storedRecords(page))).toContain(`\\"${m}\\"`);
}

async function exercise(page) {
  const hops = page.locator('[data-exercise="lcg-hops"]');
  await hops.scrollIntoViewIfNeeded();
  await expect(hops).toHaveAttribute('data-status', 'ready');
  return hops.getByRole('textbox').first();
}

test('a figure, its Undo and a half-done exercise are there the next day, until the reader starts afresh', async ({
  page,
  context,
}) => {
  await (await exercise(await open(page))).fill('7');
  await setModulus(page, '23');
  await page.close();

  const next = await open(await context.newPage());
  await expect(modulus(next)).toHaveValue('23');
  await expect(await exercise(next)).toHaveValue('7');
  await modulus(next).press('Control+z');
  await expect.poll(() => queryOf(next)).toEqual({});
  await modulus(next).press('Control+Shift+z');
  await expect(modulus(next)).toHaveValue('23');

  await next.getByLabel('Contents').first().click();
  await next.locator('#contents').getByRole('button', { name: 'Start afresh' }).click();
  await expect(await exercise(next)).toHaveValue('');
  await expect.poll(() => storedRecords(next)).toHaveLength(0);
  await next.locator('.offers').getByRole('button', { name: 'Undo' }).click();
  await expect(modulus(next)).toHaveValue('23');
});

test('a friend’s link shows its own values, also after a reload, and the reader’s come back', async ({
  page,
}) => {
  await setModulus(await open(page), '23');
  await open(page, '?lcg.a=5');
  await modulus(page).press('ArrowUp');
  await expect.poll(() => queryOf(page)).toEqual({ 'lcg.a': '5', 'lcg.m': expect.not.stringMatching('24') });
  await page.reload();
  await page.getByRole('button', { name: 'Show mine' }).click();
  await expect.poll(() => queryOf(page)).toEqual({ 'lcg.m': '23' });
});

test('a friend’s values are still there after going on and coming back', async ({ page }) => {
  await page.goto(`${ESSAY}ghost/?lcg.m=23`);
  await (await exercise(page)).fill('7');
  await expect.poll(() => storedRecords(page)).not.toHaveLength(0);
  await page.goto('/en/tools/');
  await page.goBack();
  await expect(await exercise(page)).toHaveValue('7');
  await figure(page, 'lcg');
  await expect(modulus(page)).toHaveValue('23');
});

test('values in the fragment open their figure', async ({ page }) => {
  await page.goto(`${ESSAY}#figure-lcg?lcg.m=23`);
  await expect(page.locator('#figure-lcg')).toBeInViewport();
  await expect(modulus(page)).toHaveValue('23');
});

test('Back from the slides or the script returns to reading', async ({ page }) => {
  await page.goto('/en/gomoku/');
  for (const view of ['slides', 'script']) {
    await page.locator(`a[href="?view=${view}"]`).click();
    await expect(page.locator('html')).toHaveAttribute('data-view', view);
    await page.goBack();
    await expect(page.locator('html')).not.toHaveAttribute('data-view');
    await expect(page).toHaveURL('/en/gomoku/');
  }
});

test('the script opens at its top, and its button returns to the line being read', async ({ page }) => {
  await page.goto('/en/gomoku/');
  await page.locator('a[href="?view=script"]').click();
  await expect(page.locator('html')).toHaveAttribute('data-view', 'script');
  await expect(page.locator('h1')).toBeInViewport();
  const line = page.locator('article > .say').nth(12);
  await line.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 60));
  await expect(page.locator('.script-bar')).toBeInViewport();
  await page.getByRole('button', { name: 'Back to reading' }).click();
  await expect(page.locator('html')).not.toHaveAttribute('data-view');
  await expect(line).toBeInViewport();
});
