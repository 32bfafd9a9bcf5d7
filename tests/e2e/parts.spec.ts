// An essay in parts: how they are joined, how each opens, and how it travels.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { siteServer } from '../../src/cli/site-server.ts';
import { partsOf, partWith } from '../support/essays.ts';
import { essays, expect, figure, pages, queryOf, test } from './helpers.ts';
import { storedRecords } from './storage-helpers.ts';

const ESSAY = '/en/lights-out/';
const built = (path) => parseHTML(readFileSync(`dist${path}index.html`, 'utf8')).document;
const homeOf = (id) => `/en/${partWith('lights-out', id)}/`;

test('each part leads to the next', () => {
  for (const essay of essays) {
    const paths = partsOf(essay.slice(0, -1)).map((part) => `/zh/${part}/`);
    for (const selector of ['link[rel="next"]', 'a[rel="next"]']) {
      const next = paths.map((path) => built(path).querySelector(selector)?.getAttribute('href'));
      expect(next).toEqual([...paths.slice(1), undefined]);
    }
  }
});

test('a link to an anchor of the essay leads straight to the part that has it', () => {
  for (const page of pages) {
    const html = readFileSync(`dist/en/${page}index.html`, 'utf8');
    expect(html.match(/<a [^>]*\bhref="[^>]* href="[^>]*>/)?.[0], page).toBeUndefined();
  }
  const aimed = built('/en/gomoku/teach/').querySelector('article a[href$="#figure-depth"]');
  expect(aimed.getAttribute('href')).toContain(`/en/${partWith('gomoku', 'depth')}/?`);
});

/** In the browser: a picture's size, and how many pixels are inked where its drawing stands. */
async function measure(address) {
  const picture = await createImageBitmap(await (await fetch(address)).blob());
  const canvas = new OffscreenCanvas(550, 630).getContext('2d');
  canvas.drawImage(picture, -600, 0);
  const { data } = canvas.getImageData(0, 0, 550, 630);
  let inked = 0;
  for (let red = 0; red < data.length; red += 4) if (data[red] > 40) inked++;
  return { size: [picture.width, picture.height], inked };
}

test('every page has a picture of its own in each language, a canonical link and structured data', async ({
  page,
}) => {
  await page.goto('/en/tools/');
  const pictures = [];
  for (const path of ['', ...pages].flatMap((one) => [`/en/${one}`, `/zh/${one}`])) {
    const head = parseHTML(readFileSync(`dist${path}index.html`, 'utf8').split('</head>')[0]).document;
    expect(head.querySelector('link[rel="canonical"]').getAttribute('href')).toBe(path);
    const data = JSON.parse(head.querySelector('[type="application/ld+json"]').textContent);
    expect(data).toMatchObject({ url: path, image: head.querySelector('[property="og:image"]').content });
    const { size, inked } = await page.evaluate(measure, data.image);
    expect(size).toEqual([1200, 630]);
    expect(inked, path).toBeGreaterThan(1000);
    pictures.push(readFileSync(`dist${data.image}`, 'base64'));
  }
  expect(new Set(pictures).size).toBe(pictures.length);
});

test('the essay’s address opens the part that has an anchor or a figure, with its state', async ({
  page,
}) => {
  expect(homeOf('lace')).not.toBe(ESSAY);
  for (const [link, arrival] of [
    ['?lace.side=31#figure-lace', '#figure-lace'],
    ['?lace.side=31', ''],
  ]) {
    await page.goto(ESSAY + link, { waitUntil: 'commit' });
    await expect(page).toHaveURL(`${homeOf('lace')}?lace.side=31${arrival}`);
  }
  await page.goto(`${ESSAY}?view=slides#figure-lace`, { waitUntil: 'commit' });
  await expect(page.locator('#figure-lace.on-wall')).toBeVisible();
});

test('the script for two readers leads on to the next part’s', async ({ page }) => {
  // Even when the link is followed before the page's controls have come.
  const clicked = Promise.withResolvers();
  await page.route('**/chrome.*.js', (route) => clicked.promise.then(() => route.continue()));
  await page.goto('/en/gomoku/?view=script', { waitUntil: 'domcontentloaded' });
  await page.locator('a[rel="next"]').click();
  clicked.resolve();
  await expect(page).toHaveURL(`/en/${partsOf('gomoku')[1]}/?view=script`);
  await expect(page.locator('.script-bar')).toBeVisible();
});

test('a link unfolds the aside that its figure is in', async ({ page }) => {
  const { id } = built(homeOf('lace')).querySelector('.aside figure');
  await page.goto(`${ESSAY}#${id}`, { waitUntil: 'commit' });
  await expect(page.locator(`#${id}`)).toBeInViewport();
});

test('code waits behind a switch that is remembered, and a link opens it without', async ({ page }) => {
  const panel = page.locator('.notebook').first();
  await page.goto(`${homeOf('lace')}#${built(homeOf('lace')).querySelector('.notebook').id}`);
  await expect(panel.locator('.invitation')).toBeInViewport();
  await page.goto(ESSAY);
  await page.goto(homeOf('lace'));
  await expect(panel).toHaveCSS('display', 'none');
  await page.locator('.end-matter').getByRole('switch').check();
  await expect(panel).toHaveCSS('display', 'block');
  await page.reload();
  await expect(panel).toHaveCSS('display', 'block');
});

test('a part that was read to its end is ticked in the next one’s contents', async ({ page }) => {
  await page.goto(ESSAY);
  await page.locator('#next-part').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => localStorage.getItem('playable-math.done:lights-out'));
  await page.locator('a[rel="next"]').click();
  await page.locator('.contents > summary').click();
  await expect(page.locator('#contents .done')).toHaveAttribute('data-part', 'lights-out');
});

/** Opens the essay from a server that sends it as far as each of these marks, and on at each `sendMore`. */
async function openInPieces(page, marks, referer) {
  const html = readFileSync(`dist${ESSAY}index.html`, 'utf8');
  const cuts = [0, ...marks.map((mark) => html.indexOf(mark))];
  const pieces = cuts.map((cut, index) => html.slice(cut, cuts[index + 1]));
  const server = siteServer('dist');
  const [whole] = server.listeners('request');
  let sendMore;
  server.removeAllListeners('request').on('request', (request, response) => {
    if (request.url !== ESSAY) return whole(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8' });
    sendMore = () => response[pieces.length > 1 ? 'write' : 'end'](pieces.shift());
    sendMore();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  page.on('close', () => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  await page.goto(origin + ESSAY, { waitUntil: 'commit', referer: referer && origin + referer });
  return sendMore;
}

const hasFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => resolve(true));
    setTimeout(() => resolve(false), 300);
  });
const countOf = (page, selector) => page.evaluate((css) => document.querySelectorAll(css).length, selector);

test('a first visit paints the title once it is whole, and then the first figure', async ({ page }) => {
  const sendMore = await openInPieces(page, ['<p class="question"', '<figcaption']);
  await expect.poll(() => countOf(page, 'h1')).toBe(1);
  expect(await page.evaluate(hasFrame)).toBe(false);
  sendMore();
  await expect.poll(() => page.evaluate(hasFrame)).toBe(true);
  await expect.poll(() => countOf(page, '#figure-play svg')).toBeGreaterThan(0);
  await expect(page.locator('.question')).toBeVisible();
  await expect(page.locator('#figure-play')).toBeHidden();
  sendMore();
  await expect(page.locator('#figure-play')).toBeVisible();
});

test('the title’s own frame shows none of a dialogue, which the figure would then push down', async ({
  page,
}) => {
  await page.goto('/en/gomoku/');
  await expect(page.locator('html')).not.toHaveClass(/opening/);
  await expect(page.locator('.say').first()).toBeVisible();
  await page.evaluate(() => document.documentElement.classList.add('title-only'));
  await expect(page.locator('article > :visible')).toHaveCount(1);
});

test('coming from another page, nothing is painted while the first figure is only half there', async ({
  page,
}) => {
  const sendMore = await openInPieces(page, ['<figcaption'], '/en/');
  await expect.poll(() => countOf(page, 'figure')).toBe(1);
  expect(await page.evaluate(hasFrame)).toBe(false);
  sendMore();
  await expect.poll(() => page.evaluate(hasFrame)).toBe(true);
});

test('the first figure is played before the rest of the article is parsed, which then is as it was built', async ({
  page,
}) => {
  const played = Promise.withResolvers();
  await page.route('**/*.css', (route) => played.promise.then(() => route.continue()));
  await page.goto(ESSAY, { waitUntil: 'commit' });
  await expect(page.locator('#figure-play')).toHaveAttribute('data-status', 'ready');
  await page.locator('#figure-play [data-index="7"]').click();
  await expect.poll(() => queryOf(page)).toEqual({ 'play.moves': '7' });
  await expect(page.locator('article figure')).toHaveCount(1);

  played.resolve();
  await expect(page.locator('html')).not.toHaveClass(/opening/);
  const [shown, built] = await page.evaluate(
    (html) =>
      [document, new DOMParser().parseFromString(html, 'text/html')].map((one) =>
        [...one.querySelectorAll('main > *, article > :not(script)')].map(
          (child) => child.tagName + child.id,
        ),
      ),
    readFileSync(`dist${ESSAY}index.html`, 'utf8'),
  );
  expect(shown.length).toBeGreaterThan(30);
  expect(shown).toEqual(built);
  await expect(page.locator('main')).not.toContainText('-->');
});

test('a first visit opens without the page’s own controls, and a click on one waits for them', async ({
  page,
}) => {
  const clicked = Promise.withResolvers();
  await page.route('**/chrome.*.js', (route) => clicked.promise.then(() => route.continue()));
  await page.goto(ESSAY);
  await figure(page, 'play');
  await page.getByRole('button', { name: 'Dark theme' }).click();
  await expect(page.locator('html')).not.toHaveAttribute('data-theme');
  clicked.resolve();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

for (const first of ['script', 'sheet'])
  test(`the page’s own controls are not fetched ahead of the first figure, if its ${first} comes first`, async ({
    page,
  }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.databases = () => new Promise((resolve) => (window.answer = () => resolve([])));
    });
    const fetched = [];
    page.on('request', (request) => fetched.push(request.url()));
    const hasControls = () => fetched.some((url) => url.includes('/chrome.'));
    const scripts = Promise.withResolvers();
    await page.route('**/*.js', (route) => scripts.promise.then(() => route.continue()));
    await page.goto(ESSAY, { waitUntil: 'commit' });
    // A scroll asks for the sheet, once the page is parsed.
    const hasSheet = () =>
      dispatchEvent(new Event('scroll')) && document.querySelector('html:not(.opening) figure') !== null;
    if (first === 'sheet') await expect.poll(() => page.evaluate(hasSheet)).toBe(true);
    scripts.resolve();
    await page.waitForLoadState();
    await page.locator('h1').hover();
    // Requests are reported in order.
    await page.evaluate(() => fetch('/icon.svg?last'));
    await expect.poll(() => fetched.join()).toContain('?last');
    expect(hasControls(), fetched.join('\n')).toBe(false);
    await page.evaluate(() => window.answer());
    await expect.poll(hasControls).toBe(true);
  });

test('a tap made before the figure wakes is not lost', async ({ page }) => {
  const tapped = Promise.withResolvers();
  await page.route('**/*.js', (route) => tapped.promise.then(() => route.continue()));
  await page.goto(ESSAY, { waitUntil: 'commit' });
  for (const index of [7, 3]) await page.locator(`#figure-play [data-index="${index}"]`).click();
  tapped.resolve();
  await expect.poll(() => queryOf(page)).toEqual({ 'play.moves': '7_3' });
});

test('an embed is the figure alone, fitted to its frame, in its theme, with a link back', async ({
  page,
}) => {
  await page.goto('/en/tools/');
  await page.setContent(
    `<iframe style="margin: 200px 0 2000px" width="480" height="420" src="${ESSAY}?play.seed=5&view=figure&theme=dark#figure-play">`,
  );
  const frame = page.frameLocator('iframe');
  const link = frame.getByRole('link', { name: /Playable Math/ });
  await expect(link).toHaveAttribute('href', `${ESSAY}?play.seed=5#figure-play`);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(link).toBeInViewport({ ratio: 0.9 });
  await expect(frame.locator('body')).toHaveCSS('background-color', 'rgb(23, 24, 28)');
  await expect(frame.locator('figure')).toHaveCount(1);
  await frame.locator('[data-index="7"]').click();
  await expect(link).toHaveAttribute('href', /play.moves=7/);
});

test('what is set in one part holds in the next', async ({ page }) => {
  await page.goto('/en/gomoku/');
  await figure(page, 'score');
  await page.locator('[data-of="score"][data-scrub] input').first().press('ArrowUp');
  await expect
    .poll(async () => Object.keys(await queryOf(page)))
    .toEqual([expect.stringMatching(/^score\./)]);
  const weights = await queryOf(page);
  await expect.poll(() => storedRecords(page, 'figure-states')).not.toEqual([]);
  await page.locator('a[rel="next"]').click();
  await expect(page).toHaveURL(new RegExp(partsOf('gomoku')[1]));
  await expect.poll(() => queryOf(page)).toEqual(weights);
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test('with scripts off, an anchor of another part lands on a link to it', async ({ page }) => {
    await page.goto(`${ESSAY}#figure-lace`);
    await page.locator('.elsewhere:visible').click();
    await expect(page.locator('figure#figure-lace')).toBeInViewport();
  });
});
