// How soon each part opens on a slow phone, beside Bartosz Ciechanowski's "Gears".
// `GEARS=<a checkout of github.com/shawwn/ski> npm run bench -- opening [RUNS] [PAGE…]`
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.ts';
import { siteServer } from '../../src/cli/site-server.ts';
import { partsOf } from '../support/essays.ts';
import { median, report } from './support/report.ts';

const [runs = 3, ...chosen] = process.argv.slice(2);
const PARTS = ['lights-out', 'gomoku', 'randomness'].flatMap(partsOf).map((part) => `en/${part}`);
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

// One folder, so that one server gzips both. "Gears" goes without its web fonts and its analytics.
const folder = mkdtempSync(join(tmpdir(), 'opening-'));
cpSync('dist', folder, { recursive: true });
const gears = process.env.GEARS;
if (gears) {
  for (const part of ['css', 'js', 'images/social'].filter((part) => existsSync(join(gears, part))))
    cpSync(join(gears, part), join(folder, part), { recursive: true });
  cpSync(join(gears, 'gears'), join(folder, 'gears'), { recursive: true });
  const html = readFileSync(join(gears, 'gears/index.html'), 'utf8');
  const local = html.replace(
    /<script[^>]*src="(https?:)?\/\/[^>]*><\/script>|<link[^>]*href="(https?:)?\/\/[^>]*>/g,
    '',
  );
  writeFileSync(join(folder, 'gears/index.html'), local);
}
const server = siteServer(folder).listen(0, '127.0.0.1');
await once(server, 'listening');
const args = [
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  // A full Chromium would otherwise load two pages of its own for each window, on the same cores.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
];
const browser = await chromium.launch({ executablePath: findBrowser(), args });

/** In the page. A figure is alive once its script has drawn it: ours says so, and "Gears" adds a canvas. */
function watch() {
  window.shift = 0;
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) window.shift += value;
  }).observe({ type: 'layout-shift' });
  new MutationObserver((_, observer) => {
    if (!document.querySelector('figure[data-status], #gears_demo canvas')) return;
    observer.disconnect();
    requestAnimationFrame(() => (window.alive = performance.now()));
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-status'] });
}

async function open(path, waitUntil = 'networkidle') {
  const phone = { viewport: { width: 375, height: 700 }, isMobile: true, hasTouch: true };
  const page = await browser.newPage({ ...phone, serviceWorkers: 'block' });
  await page.addInitScript(watch);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', NETWORK);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`, {
    waitUntil,
    timeout: 120_000,
  });
  await page.waitForFunction(() => window.alive && performance.getEntriesByName('first-contentful-paint')[0]);
  return page;
}

async function timeOpening(path) {
  const page = await open(`${path}/`);
  const result = await page.evaluate(() => ({
    paint: performance.getEntriesByName('first-contentful-paint')[0].startTime,
    alive: window.alive,
    shift: window.shift,
    elements: document.querySelectorAll('*').length,
    bytes: performance
      .getEntries()
      .filter(({ responseEnd }) => responseEnd <= window.alive)
      .reduce((sum, { transferSize }) => sum + transferSize, 0),
  }));
  await page.close();
  return result;
}

/** From the first move of a slider to the chart's redrawing, for a reader who has looked at it for so long. */
async function timeFirstDrag(lookMs) {
  const page = await open('en/figure/randomness/pity/', 'commit');
  await page.waitForTimeout(lookMs);
  const time = await page.evaluate(async () => {
    const [slider, start] = [document.querySelector('input[type="range"]'), performance.now()];
    slider.stepDown();
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise((done) =>
      new MutationObserver(done).observe(document.querySelector('.chart'), {
        subtree: true,
        childList: true,
        attributeFilter: ['d', 'x', 'y'],
      }),
    );
    return performance.now() - start;
  });
  await page.close();
  return time;
}

// In turn, so that a busy spell of the machine falls on both sites.
const paths = [...(gears ? ['gears'] : []), ...(chosen.length > 0 ? chosen : PARTS)];
const results = new Map(paths.map((path) => [path, []]));
for (let run = 0; run < Number(runs); run++)
  for (const path of paths) results.get(path).push(await timeOpening(path));
const middle = (path, key) => median(results.get(path).map((result) => result[key]));
const seconds = (time) => `${(time / 1000).toFixed(2)} s`;

function against(path, measure, key, most) {
  const value = seconds(middle(path, key));
  if (!gears || path === 'gears') return { measure: `${path}: ${measure}`, value };
  const ratio = middle(path, key) / middle('gears', key);
  return {
    measure: `${path}: ${measure}`,
    value: `${value}, ${ratio.toFixed(2)}×`,
    target: `${most}×`,
    holds: ratio <= most,
  };
}

report([
  ...(gears ? [] : [{ measure: '"Gears": set GEARS' }]),
  ...paths.flatMap((path) => [
    against(path, 'first paint', 'paint', 0.7),
    against(path, 'first figure alive', 'alive', 0.5),
    {
      measure: `${path}: loaded by then, elements, layout shift`,
      value: `${Math.round(middle(path, 'bytes') / 1000)} kB, ${middle(path, 'elements')}, ${middle(path, 'shift').toFixed(3)}`,
      ...(path !== 'gears' && { target: 'shift 0.02', holds: middle(path, 'shift') <= 0.02 }),
    },
  ]),
  { measure: 'First drag of a chart, as it wakes', value: seconds(await timeFirstDrag(0)) },
  { measure: 'First drag of a chart, 3 s later', value: seconds(await timeFirstDrag(3000)) },
]);
await browser.close();
server.close();
rmSync(folder, { recursive: true });
