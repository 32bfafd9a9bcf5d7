import { globSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { essays, expect, test } from './helpers.ts';

for (const [locale, language] of [
  ['zh-CN', 'zh'],
  ['zh-TW', 'zh'],
  ['en-GB', 'en'],
  ['fr-FR', 'en'],
]) {
  test.describe(() => {
    test.use({ locale });
    test(`/ leads a reader of ${locale} to /${language}/`, async ({ page }) => {
      await page.goto('/');
      await expect(page).toHaveURL(`/${language}/`);
    });
  });
}

test('the chosen language and theme are remembered', async ({ page }) => {
  await page.goto('/en/');
  await expect(page.locator('figure')).toHaveCount(essays.length);
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await page.getByRole('link', { name: '中文' }).click();
  await expect(page).toHaveURL('/zh/');
  await page.goto('/');
  await expect(page).toHaveURL('/zh/');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(23, 24, 28)');
});

for (const [language, button, words, nothing] of [
  ['en', 'Search', 'congruential', 'Nothing found'],
  ['zh', '搜索', '线性同余', '没有找到'],
]) {
  test(`search finds "${words}"`, async ({ page }) => {
    await page.goto(`/${language}/`);
    await page.getByRole('button', { name: button }).click();
    await page.getByRole('searchbox').fill('zzqqxx');
    await expect(page.locator('#search')).toContainText(nothing);
    await page.getByRole('searchbox').fill(words);
    const first = page.locator('#search a').first();
    await expect(first).toHaveAttribute('href', /\/randomness\/(?!teach|lab|generator)/);
    await first.click();
    await expect.poll(() => page.evaluate(() => String(getSelection()).toLowerCase())).toBe(words);
    const top = await page.evaluate(() => getSelection().getRangeAt(0).getBoundingClientRect().top);
    expect(Math.abs(top - page.viewportSize().height / 2)).toBeLessThan(page.viewportSize().height / 2);
  });
}

test('words typed while the search is still downloading are found', async ({ page }) => {
  const typed = Promise.withResolvers();
  await page.route('**/pagefind.js', (route) => typed.promise.then(() => route.continue()));
  await page.goto('/en/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').pressSequentially('a linear congruential generator', { delay: 30 });
  typed.resolve();
  await expect(page.locator('#search li').first()).toContainText('congruential');
  // An excerpt keeps the numbers that a reader can drag.
  await page.getByRole('searchbox').fill('"you guarantee pull 90"');
  await expect(page.locator('#search li').first()).toContainText('guarantee pull 90');
});

test('a glossary entry is found by itself, and a browser without WebAssembly is told why it has no search', async ({
  page,
}) => {
  await page.goto('/en/');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('minimax');
  await expect(page.locator('#search a[href$="glossary/#gomoku-minimax"]')).toBeVisible();
  await page.getByRole('searchbox').fill('period');
  const entry = page.locator('#search a[href*="glossary/"]').first();
  await expect(entry).toHaveAttribute('href', /#randomness-period$/);
  await expect(entry.locator('span')).not.toContainText('周期');
  await expect(page.locator('#search a').first()).toHaveAttribute('href', /ghost\/#lcg$/);
  await page.evaluate(() => delete window.WebAssembly);
  await page.getByRole('searchbox').fill('parity');
  await expect(page.locator('#search [role="status"]')).toContainText('needs WebAssembly');
});

test('a board is one tab stop', async ({ page }) => {
  await page.goto('/en/');
  await expect(page.locator('[data-figure="lights-out"]')).toHaveAttribute('data-status', 'ready');
  await page.locator('.toy-tabs').first().getByRole('link').last().focus();
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAccessibleName(/^Row 1, column 1,/);
  await page.keyboard.press('Tab');
  await expect(page.locator(':focus')).toHaveAccessibleName('Undo');
});

test('a missing page says so in both languages', async ({ page, errors }) => {
  const response = await page.goto('/en/no/such/page/');
  expect(response.status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText(['There is no page here', '没有这个页面']);
  errors.length = 0;
});

test('every page has a description, its translations and unique ids, and no link is broken', () => {
  const documents = new Map(
    globSync('dist/**/index.html', { exclude: ['dist/*/figure'] }).map((file) => [
      file.replaceAll('\\', '/').slice('dist'.length, -'index.html'.length),
      parseHTML(readFileSync(file, 'utf8')).document,
    ]),
  );
  const files = new Set(globSync('dist/*').map((file) => `/${file.slice('dist/'.length)}`));
  const ids = new Map(
    [...documents].map(([path, document]) => [
      path,
      [...document.querySelectorAll('[id]')].map(({ id }) => id),
    ]),
  );
  const faults = [];
  for (const [path, document] of documents) {
    expect(document.querySelector('meta[name="description"]').content.length, path).toBeGreaterThan(10);
    expect(document.querySelectorAll('link[hreflang]'), path).toHaveLength(
      1 + ['en', 'zh'].filter((language) => documents.has(`/${language}/${path.slice(4)}`)).length,
    );
    const repeated = ids.get(path).filter((id, index, all) => all.indexOf(id) < index);
    faults.push(...repeated.map((id) => `${path} has #${id} twice`));
    for (const link of document.querySelectorAll('a[href], link[hreflang]')) {
      const { host, pathname, hash } = new URL(link.getAttribute('href'), `http://site${path}`);
      const target = ids.get(pathname);
      const found = files.has(pathname) || (target && (!hash || target.includes(hash.slice(1))));
      if (host === 'site' && !found) faults.push(`${path} links to ${pathname}${hash}`);
    }
  }
  expect(faults).toEqual([]);
});

test('a term gives its meaning and its Chinese in place, and in the glossary', async ({ page }) => {
  await page.goto('/en/lights-out/impossible/');
  const term = page.locator('dfn', { hasText: 'Gaussian elimination' });
  await expect(term.locator('.definition')).toBeHidden();
  await term.focus();
  await expect(term.getByText('高斯消元')).toBeVisible();
  await page.getByRole('link', { name: 'Glossary' }).click();
  await expect(page.getByRole('heading', { name: 'Gaussian elimination 高斯消元' })).toBeVisible();
});
