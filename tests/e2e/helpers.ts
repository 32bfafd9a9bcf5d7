import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { dirname, relative } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { siteServer } from '../../src/cli/site-server.ts';
import { partsOf } from '../support/essays.ts';

export { expect };

/** Every page that is in both languages, such as `gomoku/` and `gomoku/lab/`. */
export const pages = globSync('content/**/en.mdx')
  .filter((file) => existsSync(`${dirname(file)}/zh.mdx`))
  .map((file) => `${relative('content', dirname(file)).replaceAll('\\', '/')}/`);
export const essays = pages.filter((path) => path.split('/').length === 2);
/** Every part of every essay, such as `gomoku/` and `gomoku/pruning/`. */
export const parts = essays.flatMap((essay) => partsOf(essay.slice(0, -1))).map((path) => `${path}/`);

export const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** In the browser. The page is laid out and hit as ever, but what is transparent is never painted. */
export function stopPainting() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('html { opacity: 0 }');
  document.adoptedStyleSheets.push(sheet);
}

export const test = base.extend({
  // A touch screen is painted, since the compositor learns from the paint where a finger scrolls.
  async context({ context, hasTouch, headless }, use) {
    if (headless && !hasTouch) await context.addInitScript(stopPainting);
    await use(context);
  },
  /** Fails on any console error or request to another host. A test that expects errors empties it. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url()))
          errors.push(`Requested ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/**
 * Opens a page cut down to the figures, exercises, cells, sources and anchors with these ids, and the paragraphs that
 * speak of them. At an essay's address they may be in any of its parts, and asides and code are on show. Reloads stay
 * cut down. With no ids, it opens the whole page.
 */
export async function visit(page, address, ...ids) {
  await page.setExtraHTTPHeaders({ 'x-only': ids.join(' ') });
  await page.goto(address);
}

/** Picks Reset, Undo, Copy link or the like from a figure's menu. */
export async function fromMenu(figure, name) {
  const menu = figure.locator('.figure-menu');
  await menu.locator('summary').click();
  await menu.getByRole('button', { name, exact: true }).click();
}

/** Does work that looks at pixels or colours. */
export async function painted(page, work) {
  const setOpacity = (value) => page.evaluate((to) => (document.documentElement.style.opacity = to), value);
  await setOpacity('1');
  const result = await work();
  await setOpacity('');
  return result;
}

/** In the browser: keeps all work from the workers until `window.releaseWorkers` is called. */
export function holdWorkers() {
  const { postMessage } = Worker.prototype;
  const released = new Promise((resolve) => (window.releaseWorkers = resolve));
  Worker.prototype.postMessage = function (...given) {
    released.then(() => postMessage.apply(this, given));
  };
}

const axeSource = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
/** The costly rules whose findings are never serious, by how their ids begin. */
const MILD_RULES =
  /^(region|landmark-|aria-(allowed|deprecated)-role|presentation-role|form-field-multiple|heading-order|empty-|skip-link)/;

/** Without AxeBuilder, which loads axe twice for each run and sends the whole report out of the page. */
export async function seriousViolations(page, within = 'html') {
  await page.evaluate(`if (!window.axe) { ${axeSource} }; 0`);
  return page.evaluate(
    async ([within, mildRules]) => {
      // What is fading in has too little contrast, for a moment.
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      const mild = window.axe.getRules().filter(({ ruleId }) => mildRules.test(ruleId));
      const rules = Object.fromEntries(mild.map(({ ruleId }) => [ruleId, { enabled: false }]));
      // axe passes over the colours of what is transparent. Unlike `painted`, this leaves no time to paint.
      const { style } = document.documentElement;
      style.opacity = '1';
      const { violations } = await window.axe.run(within, { rules, reporter: 'no-passes' });
      style.opacity = '';
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.slice(0, 5).map((node) => `${id}: ${node.target} ${node.any[0]?.message ?? ''}`),
        );
    },
    [within, MILD_RULES],
  );
}

/** Turns to the part that has this anchor, and brings it out of any aside and from behind the switch for code. */
export async function reach(page, anchor) {
  const part = page.locator(`link[data-anchors~="${anchor}"]:not([rel="self"])`);
  if (await part.count())
    await page.goto(`${await part.evaluate(({ href }) => href)}${new URL(page.url()).search}#text`);
  await page.locator(`[id="${anchor}"]`).evaluateAll((all) =>
    all.forEach((one) => {
      one.parentElement.closest('.aside')?.setAttribute('open', '');
      if (one.matches('.notebook')) document.documentElement.dataset.code = '';
    }),
  );
}

/** Goes to a figure, wherever in the essay it is, and waits until it is live. */
export async function figure(page, id) {
  const element = page.locator(`figure[data-figure="${id}"]`);
  await reach(page, `figure-${id}`);
  await element.scrollIntoViewIfNeeded();
  // It catches up with the other figures on being seen, and its own observer hears of that before this newer one.
  await element.evaluate(
    (one) =>
      new Promise((resolve) =>
        new IntersectionObserver((_, self) => resolve(self.disconnect())).observe(one),
      ),
  );
  await expect(element).toHaveAttribute('data-status', 'ready');
  return element;
}

/** Brings each figure into sight in turn. It runs in the page, since a round trip a figure is most of the cost. */
export async function wakeAll(page) {
  const failed = await page.evaluate(async () => {
    const figures = [...document.querySelectorAll('figure[data-figure]')];
    for (const one of figures) {
      while (!/ready|failed/.test(one.dataset.status)) {
        one.closest('details')?.setAttribute('open', '');
        one.scrollIntoView();
        await new Promise(requestAnimationFrame);
      }
    }
    return figures.filter(({ dataset }) => dataset.status === 'failed').map(({ id }) => id);
  });
  expect(failed).toEqual([]);
}

export const queryOf = (page) =>
  page.evaluate(() =>
    Object.fromEntries(new URLSearchParams(`${location.search}&${location.hash.split('?')[1] ?? ''}`)),
  );

export const onWall = (page) => page.locator('.on-wall');

/** Waits until the slide on the wall is live, and gives its id. */
export async function settledSlide(page) {
  await expect(page.locator('.on-wall:is(:not([data-live]), [data-status="ready"])')).toBeVisible();
  return onWall(page).evaluate((slide) => slide.id);
}

/** Turns through a whole deck by keyboard. */
export async function eachSlide(page, visit) {
  const counter = page.locator('.slide-bar [role="status"]');
  const total = Number((await counter.evaluate((status) => status.firstChild.textContent)).split('/')[1]);
  for (let number = 1; number <= total; number++) {
    await expect(counter).toHaveText(new RegExp(`^${number} / `));
    await visit(await settledSlide(page));
    await page.evaluate(() => document.activeElement.blur());
    await page.keyboard.press('ArrowRight');
  }
  return total;
}

/** A server of the test's own, which it can stop. */
export async function ownServer(folder, lanOrigin, port = 0) {
  const server = siteServer(folder, lanOrigin);
  // On loopback, compression is all cost.
  server.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, port: server.address().port, stop };
}
