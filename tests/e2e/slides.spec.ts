import { expect, figure, fromMenu, onWall, pages, parts, phone, queryOf } from './helpers.ts';
import { settledSlide, test, visit } from './helpers.ts';
import { clickThereAndBack, turnEverySlide } from './walk.ts';

const ESSAY = '/en/randomness/ghost/';
const LESSON = '/en/randomness/teach/';
const SLIDES = 'article > :is(figure, [data-exercise], [data-slide])';
/** The clock's scrubber, which counts its hops. */
const hops = (page) => page.locator('[data-figure="lcg"] .stepper input[type="range"]');
const idsOf = (locator) => locator.evaluateAll((all) => all.map(({ id }) => id));

test.use({ reducedMotion: 'reduce' });

/** The essay's slides, cut down to the clock and the exercise after it. */
async function openClock(page, query = '') {
  await visit(page, `${ESSAY}?view=slides${query}#figure-lcg`, 'lcg', 'lcg-hops');
  await settledSlide(page);
}

async function openPresenter(page) {
  const [presenter] = await Promise.all([
    page.waitForEvent('popup'),
    page.locator('.for-projectors button').last().click(),
  ]);
  await settledSlide(presenter);
  return presenter;
}

const lessons = pages.filter((path) => path.endsWith('/teach/'));
const everyLesson = pages.filter((path) => /\/teach[^/]*\/$/.test(path));
const WIDE = { width: 1280, height: 720 };
const SQUARE = { width: 1024, height: 768 };

for (const [path, viewport] of [
  ...[...parts, ...everyLesson].map((path) => [`/en/${path}`, WIDE]),
  ...parts.map((path) => [`/zh/${path}`, SQUARE]),
]) {
  test(`no slide of ${path} overflows at ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.goto(`${path}?view=slides`);
    await settledSlide(page);
    expect(await turnEverySlide(page)).toEqual({
      faults: [],
      total: 1 + (await page.locator(SLIDES).count()),
    });
  });
}

/** From its first step, minimax enters seven nodes, compares fourteen branches and gives the result. */
const CLICKS = {
  'gomoku/teach/': {
    'figure-minimax': 22,
    'figure-alpha-beta': 19,
    'ask-skip': 2,
    'figure-trap': 2,
    'figure-bounds': 2,
    'figure-best-case': 2,
  },
  'lights-out/teach/': { 'figure-order': 6, 'ask-tried': 2 },
  'randomness/teach/': { 'ask-due': 2 },
};

for (const path of lessons) {
  test(`/zh/${path} is given from the presenter’s window with two keys, fits, and can be read`, async ({
    page,
  }) => {
    await page.setViewportSize(SQUARE);
    await page.goto(`/zh/${path}`);
    await page.keyboard.press('F5');
    await settledSlide(page);
    const presenter = await openPresenter(page);
    const { faults, total, uncovered, clicks, back, stillOpen } = await clickThereAndBack(presenter);
    expect(faults).toEqual([]);
    expect(Object.keys(clicks)).toEqual(['', ...(await idsOf(page.locator(SLIDES)))]);
    expect(total).toBe(Object.keys(clicks).length);
    expect(clicks).toMatchObject(CLICKS[path]);
    const withAnswers = page.locator('article > :is(.ask:has(.answer), [data-exercise])');
    expect(uncovered).toEqual(await idsOf(withAnswers.filter({ hasNotText: '先猜一猜 ·' })));
    expect(back).toBeGreaterThanOrEqual(Object.values(clicks).reduce((sum, count) => sum + count));
    expect(stillOpen).toBe(0);
  });
}

test('figures keep their state between reading and slides, and each slide has a link', async ({ page }) => {
  await visit(page, ESSAY, 'lcg', 'lcg-hops');
  const lcg = await figure(page, 'lcg');
  await lcg.getByRole('button', { name: 'All nine' }).click();
  await lcg.evaluate((element) => element.scrollIntoView());
  await page.getByRole('link', { name: 'Slides', exact: true }).click();
  expect(await settledSlide(page)).toBe('figure-lcg');
  await expect(page.locator('article > p:visible')).toHaveCount(0);
  await expect(hops(page)).toHaveValue('9');

  await page.getByRole('button', { name: 'High contrast' }).click();
  await page.reload();
  expect(await settledSlide(page)).toBe('figure-lcg');
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(255, 255, 255)');

  await lcg.getByRole('button', { name: 'A loop of two' }).click();
  await page.getByRole('button', { name: 'Back to reading' }).click();
  await expect(lcg).toBeInViewport();
  await expect(hops(page)).toHaveValue('2');
  await expect.poll(() => queryOf(page)).not.toHaveProperty('view');
});

test('a link to the slide of a figure that is in an aside shows that figure', async ({ page }) => {
  await page.goto('/en/gomoku/');
  await expect(page.locator('.aside > #figure-minimax')).toBeAttached();
  await page.goto('/en/gomoku/?view=slides#figure-minimax');
  expect(await settledSlide(page)).toBe('figure-minimax');
});

test('a clicker goes through a stepper before it turns the slide', async ({ page }) => {
  await openClock(page, '&lcg.step=4');
  for (const [key, count] of [
    ['PageUp', 3],
    ['PageDown', 4],
    ['PageDown', 5],
    ['PageDown', 6],
  ]) {
    await page.keyboard.press(key);
    await expect(hops(page)).toHaveValue(String(count));
  }
  await expect(onWall(page)).toHaveId('figure-lcg');
  await page.keyboard.press('PageDown');
  await expect(onWall(page)).not.toHaveId('figure-lcg');
});

test('a clicker goes on to the next part and back, from either window, and both windows go', async ({
  page,
}) => {
  await page.goto('/en/randomness/?view=slides&contrast=high#next-part');
  await settledSlide(page);
  const presenter = await openPresenter(page);
  await presenter.keyboard.press('PageDown');
  await expect(page).toHaveURL(`${ESSAY}?view=slides&contrast=high`);
  await expect(presenter).toHaveURL(new RegExp(`${ESSAY}.*view=presenter`));
  await expect(onWall(presenter).locator('h1')).toBeVisible();
  await expect(onWall(page).locator('h1')).toBeVisible();

  await page.keyboard.press('PageUp');
  for (const window of [page, presenter]) await expect(window).toHaveURL(/randomness\/\?.*#next-part$/);
});

test('a control keeps its arrows, but a clicker’s keys are the deck’s whatever has the focus or is open', async ({
  page,
}) => {
  await openClock(page);
  await onWall(page).getByRole('slider').press('ArrowLeft');
  await expect(hops(page)).toHaveValue('5');
  await onWall(page).getByRole('slider').press('PageUp');
  await expect(hops(page)).toHaveValue('4');
  await onWall(page).getByRole('button', { name: 'More', exact: true }).click();
  await onWall(page).getByRole('spinbutton', { name: 'Modulus' }).press('PageUp');
  await expect(hops(page)).toHaveValue('3');
  await page.keyboard.press('o');
  await expect(page.locator('dialog[open]')).toHaveCount(1);
  await page.keyboard.press('PageDown');
  await expect(hops(page)).toHaveValue('4');
  await expect(page.locator('dialog[open]')).toHaveCount(0);
  await expect.poll(() => queryOf(page)).toEqual({ view: 'slides', 'lcg.step': '4' });
  await onWall(page).getByRole('spinbutton', { name: 'Modulus' }).press('ArrowUp');
  await expect(onWall(page)).toHaveId('figure-lcg');
  await expect.poll(() => queryOf(page)).toMatchObject({ 'lcg.m': '10' });

  // Esc drops a half-typed number, and gives the keys back to the slides.
  const modulus = onWall(page).getByRole('spinbutton', { name: 'Modulus' });
  await modulus.fill('1x');
  await modulus.press('Escape');
  await expect(modulus).toHaveValue('10');
  await page.keyboard.press('ArrowRight');
  await expect(onWall(page)).not.toHaveId('figure-lcg');
});

test('B and the full stop blank the wall unless they are being typed, and F5 loses nothing', async ({
  page,
}) => {
  await visit(page, `${LESSON}?lcg.a=2`, 'lcg', 'pity', 'world', 'ask-due');
  await page.evaluate(() => {
    document
      .querySelector('article')
      .insertAdjacentHTML('beforeend', '<a href="?view=slides&lcg.a=4&pity.hard=200#figure-pity"></a>');
    window.isSameLoad = true;
  });
  await page.keyboard.press('F5');
  expect(await settledSlide(page)).toBe('figure-pity');
  await expect.poll(() => queryOf(page)).toEqual({ view: 'slides', 'lcg.a': '2', 'pity.hard': '200' });

  const blank = page.locator('.blank-wall');
  const number = onWall(page).getByRole('spinbutton').first();
  await number.click();
  await page.keyboard.type('70.0');
  await expect(number).toHaveValue('70.0');
  await page.keyboard.press('Enter');
  for (const [key, count] of [
    ['.', 1],
    ['b', 0],
    ['B', 1],
    ['PageDown', 0],
    ['b', 1],
    ['F5', 0],
  ]) {
    await page.keyboard.press(key);
    await expect(blank, key).toHaveCount(count);
  }
  await expect(onWall(page)).toHaveId('figure-pity');
  await expect
    .poll(() => page.evaluate(() => Boolean(document.fullscreenElement) && window.isSameLoad))
    .toBe(true);

  await page.evaluate(() => (location.hash = 'figure-world'));
  await expect(page.locator('#figure-world.on-wall[data-status="ready"]')).toBeVisible();
  await onWall(page).getByRole('textbox').selectText();
  await page.keyboard.type('b.b');
  await expect(onWall(page).getByRole('textbox')).toHaveValue('b.b');
});

test('the overview leads to a slide, and F fills the screen', async ({ page }) => {
  await visit(page, `${ESSAY}?view=slides#figure-lcg`, 'lcg', 'lcg-hops', 'wreath');
  await settledSlide(page);
  const caption = await onWall(page).locator('.caption').innerText();
  await page.keyboard.press('End');
  await page.keyboard.press('o');
  await expect(page.locator('.overview li > button').filter({ hasText: /^\d+\. *$/ })).toHaveCount(0);
  await expect(page.locator('.overview')).toContainText(caption);
  await page.locator('.overview li:has([data-path="randomness/lcg"]) > button').click();
  await expect(onWall(page)).toHaveId('figure-lcg');
  await page.keyboard.press('f');
  await expect.poll(() => page.evaluate(() => Boolean(document.fullscreenElement))).toBe(true);
});

test('the presenter’s window has the notes, and keeps in step both ways and after a reload', async ({
  page,
}) => {
  await page.goto(`${ESSAY}?view=slides#figure-lcg`);
  await settledSlide(page);
  const presenter = await openPresenter(page);
  expect(await settledSlide(presenter)).toBe('figure-lcg');
  await expect(presenter.locator('article > p:visible').first()).toBeVisible();
  await expect(presenter.getByRole('timer')).not.toHaveText('0:00');
  await expect(presenter.locator('.presenter .thumbnail figure')).toBeVisible();

  await onWall(presenter).getByRole('button', { name: 'All nine' }).click();
  await expect(hops(page)).toHaveValue('9');

  await fromMenu(onWall(presenter), 'Share');
  await expect(page.locator('.shared-link .qr')).toBeVisible();
  expect(await page.locator('.shared-link .qr').innerHTML()).toBe(
    await presenter.locator('dialog .qr').innerHTML(),
  );
  await presenter.keyboard.press('Escape');
  await expect(page.locator('.shared-link')).toHaveCount(0);
  await presenter.keyboard.press('b');
  await expect(page.locator('.blank-wall')).toHaveCSS('height', '720px');

  await page.reload();
  await settledSlide(page);
  await page.keyboard.press('Home');
  await expect(presenter.locator('header.on-wall')).toBeVisible();
});

test.describe(() => {
  test.use(phone);

  test('a swipe turns the slide', async ({ page, context }) => {
    await visit(page, `${ESSAY}?view=slides`, 'lcg');
    await settledSlide(page);
    const touch = await context.newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 300, y: 300 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 100, y: 310 }] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.locator('.slide-bar [role="status"]')).toHaveText(/^2 \//);
  });
});

test('an unknown view is the essay', async ({ page }) => {
  await visit(page, `${ESSAY}?view=cinema`, 'lcg');
  await figure(page, 'lcg');
  await expect(page.locator('html')).not.toHaveAttribute('data-view');
});
