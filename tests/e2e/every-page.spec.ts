// What must hold on any page, checked on one waking of it. For one essay: npm run test:browser -- every-page -g gomoku
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { downloadEveryFigure } from './checks/downloads.ts';
import { useProseControls } from './checks/prose-controls.ts';
import { walkAtRandom } from './checks/random-walk.ts';
import { expect, holdWorkers, pages, parts, phone, seriousViolations } from './helpers.ts';
import { stopPainting, test, wakeAll } from './helpers.ts';

const SCREEN = { width: 375, height: 700 };
const kilobytes = (bytes) => gzipSync(bytes).length / 1000;
const foldAll = (page, isFolded) =>
  page.locator('main details:not(.figure-menu)').evaluateAll((all, isFolded) => {
    document.documentElement.toggleAttribute('data-code', !isFolded);
    for (const one of all) one.open = !isFolded;
  }, isFolded);

/** Opens a part within its first screen's budgets. Gives the function that checks those of the woken page. */
async function openPart(page, address) {
  const scripts = new Set();
  page.context().on('request', (request) => {
    if (request.url().endsWith('.js')) scripts.add(new URL(request.url()).pathname);
  });
  await page.addInitScript(() => {
    // Otherwise Plot is fetched whenever a chart stays in sight for a moment.
    Object.defineProperty(navigator.connection, 'saveData', { value: true });
    window.shift = 0;
    new PerformanceObserver((list) => {
      for (const { value } of list.getEntries()) window.shift += value;
    }).observe({ type: 'layout-shift' });
    new MutationObserver(() => {
      window.loadedFirst ??= performance
        .getEntriesByType('resource')
        .map(({ name }) => new URL(name).pathname);
    }).observe(document, { subtree: true, attributeFilter: ['data-status'] });
  });
  await page.goto(address);
  const html = readFileSync(`dist${address}index.html`, 'utf8');
  const inline = [...html.matchAll(/<script(?![^>]*json)[^>]*>(.*?)<\/script>/gs)].map((match) => match[1]);
  const total = (files = scripts) =>
    [...files].reduce(
      (sum, file) => sum + kilobytes(readFileSync(`dist${file}`)),
      kilobytes(inline.join('')),
    );
  expect.soft(kilobytes(html), 'kB of HTML').toBeLessThanOrEqual(60);
  await expect(page.locator('figure').first()).toBeInViewport();
  await expect(page.locator('figure').first()).toHaveAttribute('data-status', 'ready');
  const first = (await page.evaluate(() => window.loadedFirst)).filter((file) => file.endsWith('.js'));
  expect.soft(first.length, first.join(' ')).toBeGreaterThanOrEqual(2);
  expect.soft(total(first), first.join(' ')).toBeLessThanOrEqual(30);
  await expect(page.locator('html')).not.toHaveClass(/opening/);
  await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
  expect.soft(await page.evaluate(() => window.shift), 'layout shift').toBeLessThanOrEqual(0.02);

  return async () => {
    expect.soft(total(), 'kB of scripts').toBeLessThanOrEqual(300);
    expect.soft([...scripts].filter((file) => file.includes('plot'))).toEqual([]);
    expect.soft(await page.evaluate(crowded)).toEqual([]);
    await foldAll(page, true);
    const height = await page.evaluate(() => document.documentElement.scrollHeight);
    expect.soft(height / SCREEN.height, 'screens').toBeLessThanOrEqual(25);
  };
}

/** In the browser: the figures that do not fit a phone's screen, or crowd it with controls. */
function crowded() {
  return [...document.querySelectorAll('article figure[data-figure]')].flatMap((figure) => {
    const height = Math.round(figure.getBoundingClientRect().height);
    const groups = [...figure.querySelectorAll('.controls > :not(.more), .stepper-bar')].filter((group) =>
      group.checkVisibility(),
    ).length;
    return height > 650 || groups > 3
      ? `${figure.dataset.figure}: ${height} px, ${groups} groups of controls`
      : [];
  });
}

test.describe(() => {
  test.use({ ...phone, viewport: SCREEN, colorScheme: 'dark' });

  for (const path of ['', 'tools/', ...pages]) {
    for (const language of ['en', 'zh']) {
      test(`/${language}/${path} wakes, fits a phone, is accessible and works`, async ({ page }) => {
        const isPart = parts.includes(path);
        const address = `/${language}/${path}`;
        const checkWoken = isPart && (await openPart(page, address));
        if (!isPart) await page.goto(address);
        // Only the opening's layout shift needs paint.
        await page.evaluate(stopPainting);
        await wakeAll(page);
        if (isPart) {
          await checkWoken();
          // The presets start seconds of work that no check waits for. It is the same in both languages.
          await page.evaluate(holdWorkers);
          // First, since what is unfolded may be fetched, and would move the prose as it arrives.
          await test.step('controls in the prose', () => useProseControls(page));
          if (language === 'en') await page.evaluate(() => window.releaseWorkers());
        }
        await foldAll(page, false);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SCREEN.width);
        // The Chinese stays on its dark phone, and the English moves to a light desktop.
        const colorScheme = language === 'en' ? 'light' : 'dark';
        await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
        if (language === 'en') await page.setViewportSize({ width: 1920, height: 1080 });
        expect.soft(await seriousViolations(page)).toEqual([]);
        if (language === 'zh' || /^tools|\/teach/.test(path)) return;
        if (isPart) await test.step('downloads', () => downloadEveryFigure(page));
        await test.step('a random walk', () => walkAtRandom(page));
      });
    }
  }
});

test('faint text is found on a page that is not painted', async ({ page }) => {
  await page.goto('/en/tools/');
  await page.addStyleTag({ content: 'h1 { color: #eee !important }' });
  expect(await seriousViolations(page, 'h1')).toEqual([expect.stringMatching(/^color-contrast: h1/)]);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  for (const path of parts) {
    test(`/en/${path} reads with scripts off`, async ({ page }) => {
      await page.goto(`/en/${path}`);
      const heights = await page
        .locator('article > * > .figure-body')
        .evaluateAll((all) => all.map((body) => body.offsetHeight));
      expect(heights.length).toBeGreaterThan(0);
      expect(Math.min(...heights)).toBeGreaterThan(80);
      expect(await page.locator('.chart:empty, .value:empty').count()).toBe(0);
      await expect(page.locator('article > p .katex-html:not(:visible)')).toHaveCount(0);
    });
  }
});
