// A kept tab hands the next test nothing but its caches.
import { expect, test } from './helpers.ts';

test.describe.configure({ mode: 'serial' });

let first;
let heard = 0;

test('a test changes all that it can', async ({ page, context }) => {
  first = page;
  await context.addInitScript(() => (window.fromContext = true));
  await page.addInitScript(() => (window.fromPage = true));
  await context.route('**/icon.svg', (route) => route.fulfill({ body: 'routed' }));
  await page.setExtraHTTPHeaders({ 'x-only': 'lcg' });
  await page.setViewportSize({ width: 500, height: 500 });
  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await context.grantPermissions(['clipboard-read']);
  await context.newPage();
  await page.goto('/blank');
  page.on('request', () => heard++);
  await page.evaluate(async () => {
    await fetch('/icon.svg');
    localStorage.left = sessionStorage.left = 'behind';
    addEventListener('pagehide', () => {
      localStorage.late = 'behind';
      indexedDB.open('playable-math');
    });
    await new Promise((onsuccess) => Object.assign(indexedDB.open('playable-math'), { onsuccess }));
  });
  await expect.poll(() => heard).toBe(1);
});

test('and the next finds none of it', async ({ page, context }) => {
  test.skip(!first, 'It needs the test before it.');
  expect(page === first).toBe(true);
  expect(context.pages()).toHaveLength(1);
  const response = await page.goto('/blank');
  expect(response.request().headers()).not.toHaveProperty('x-only');
  const found = await page.evaluate(async () => ({
    scripts: ['fromContext', 'fromPage'].filter((name) => name in window),
    stored: [...Object.keys({ ...localStorage, ...sessionStorage }), ...(await indexedDB.databases())],
    icon: await (await fetch('/icon.svg')).text(),
    isUsual: matchMedia('screen and (width: 1280px) and (prefers-color-scheme: light)').matches,
    clipboard: (await navigator.permissions.query({ name: 'clipboard-read' })).state,
  }));
  expect(found).toEqual({
    scripts: [],
    stored: [],
    icon: expect.stringContaining('<svg'),
    isUsual: true,
    clipboard: expect.not.stringContaining('granted'),
  });
  expect(heard).toBe(1);
});
