// What the framework gives every figure, tried on the LCG.
import { expect, figure, fromMenu, phone, queryOf, test, visit } from './helpers.ts';

const ESSAY = '/en/randomness/';
const inline = (page, name) => page.locator(`[data-of="lcg"][data-scrub="${name}"] input`).first();
const period = (lcg) => lcg.locator('[data-concept="period"] dd');

async function centre(locator) {
  await locator.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test('an inline number is dragged, arrowed and typed, and everything follows both ways', async ({ page }) => {
  await visit(page, ESSAY, 'lcg', 'lcg-distribution');
  const lcg = await figure(page, 'lcg');
  const inFormula = page.locator('.katex-html [data-of="lcg"][data-value="a"]').first();

  const { x, y } = await centre(inline(page, 'a'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 18, y, { steps: 4 });
  await page.mouse.up();
  await expect(inFormula).toHaveText('4');
  await expect(period(lcg)).toHaveText('3 of 9');

  await inline(page, 'c').press('ArrowUp');
  await expect(period(lcg)).toHaveText('9 of 9');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(inline(page, 'c')).toHaveValue('3');

  await inline(page, 'm').click();
  await page.keyboard.type('2^31-1\n');
  await expect(inline(page, 'm')).toHaveValue('2³¹−1');
  await expect(period(lcg)).toHaveText('31 of 2³¹−1');

  await lcg.getByRole('button', { name: 'More', exact: true }).click();
  await lcg.getByRole('spinbutton', { name: 'Multiplier' }).press('ArrowUp');
  await expect(inline(page, 'a')).toHaveValue('5');
  await expect.poll(() => queryOf(page)).toEqual({ 'lcg.a': '5', 'lcg.c': '3', 'lcg.m': '2147483647' });
});

test.describe(() => {
  test.use(phone);

  test('a finger drags an inline number, and a tap opens it for typing', async ({ page, context }) => {
    await visit(page, ESSAY, 'lcg', 'lcg-distribution');
    await figure(page, 'lcg');
    const { x, y } = await centre(inline(page, 'm'));
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const right of [20, 30, 42]) {
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + right, y }] });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(inline(page, 'm')).toHaveValue('14');
    await expect(inline(page, 'm')).not.toBeFocused();
    await inline(page, 'm').tap();
    await expect(inline(page, 'm')).toBeFocused();
  });
});

test('state survives a reload, a copied link and a change of language, until reset', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await visit(page, `${ESSAY}?lcg-distribution.count=50`, 'lcg', 'lcg-distribution');
  const lcg = await figure(page, 'lcg');
  await lcg.getByRole('button', { name: 'All nine' }).click();
  await page.reload();
  await figure(page, 'lcg');
  await expect(period(lcg)).toHaveText('9 of 9');

  await fromMenu(lcg, 'Copy link');
  await expect(lcg.getByText('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/en\/randomness\/\?lcg.a=4&lcg.c=1&lcg.seed=0#figure-lcg$/,
  );

  await lcg.evaluate((element) => element.scrollIntoView());
  await page.getByRole('link', { name: '中文' }).click();
  await expect(period(lcg)).toHaveText('9 （最长 9）');
  await expect(lcg).toBeInViewport({ ratio: 0.9 });

  await fromMenu(lcg, '重置');
  await expect(period(lcg)).toHaveText('6 （最长 9）');
  await expect.poll(() => queryOf(page)).toEqual({ 'lcg-distribution.count': '50' });
});

test('without a clipboard the link is shown to copy', async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await visit(page, `${ESSAY}?lcg.a=5`, 'lcg', 'lcg-distribution');
  const lcg = await figure(page, 'lcg');
  await fromMenu(lcg, 'Copy link');
  await expect(lcg.getByRole('textbox', { name: 'Link to this figure' })).toHaveValue(
    /\?lcg.a=5#figure-lcg$/,
  );
});

test('a worker gives the period of a 64-bit generator', async ({ page }) => {
  await page.goto(
    '/en/figure/randomness/lcg/?lcg.a=6364136223846793005&lcg.c=1442695040888963407&lcg.m=2^64',
  );
  await expect(period(await figure(page, 'lcg'))).toHaveText('2⁶⁴ of 2⁶⁴');
  expect(page.workers()).toHaveLength(1);
});

test('a figure that fails says so in its place, and the others live', async ({ page, errors }) => {
  await page.route('**/plot-library*', (route) => route.abort());
  await visit(page, ESSAY, 'lcg', 'lcg-distribution');
  const charts = await figure(page, 'lcg-distribution');
  await charts.getByRole('button', { name: 'Counter' }).click();
  await expect(charts.locator('.notice')).toContainText('This figure has failed');
  const lcg = await figure(page, 'lcg');
  await lcg.getByRole('button', { name: 'A loop of two' }).click();
  await expect(period(lcg)).toHaveText('2 of 9');
  errors.length = 0;
});

test('a figure that cannot load keeps its first frame and says so', async ({ page, errors }) => {
  await page.route('**/View*', (route) => route.abort());
  await visit(page, `${ESSAY}#figure-lcg`, 'lcg', 'lcg-distribution');
  const lcg = page.locator('[data-figure="lcg"]');
  await expect(lcg.locator('.notice')).toContainText('could not be loaded');
  await expect(period(lcg)).toHaveText('6 of 9');
  errors.length = 0;
});

test('Plot is fetched while the reader looks at a chart, which redraws when its data change', async ({
  page,
}) => {
  await visit(page, ESSAY, 'lcg', 'lcg-distribution');
  const [charts] = await Promise.all([figure(page, 'lcg-distribution'), page.waitForRequest(/plot-library/)]);
  await charts.getByRole('spinbutton', { name: 'Draws' }).fill('12');
  await expect(charts.locator('.cloud')).toHaveAttribute('d', /^(M[^M]+){12}$/);
});

test('pointing at a term lights up the thing', async ({ page }) => {
  await visit(page, ESSAY, 'lcg', 'lcg-distribution');
  const hop = (await figure(page, 'lcg')).locator('.hop[data-concept="period"]').first();
  await expect(hop).toHaveCSS('filter', 'none');
  await page.locator('p .term[data-concept="period"]').first().hover();
  await expect(hop).toHaveCSS('filter', /drop-shadow/);
});
