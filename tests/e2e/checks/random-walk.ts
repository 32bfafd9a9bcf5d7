// Works every control of every figure and exercise in a seeded order, and looks for anything broken.
import { integerBelow } from '../../../src/engine/random/integers.ts';
import { xoshiro128 } from '../../../src/engine/random/xoshiro128.ts';
import { brokenIn } from '../../support/broken.ts';
import { expect } from '../helpers.ts';

/** A walk ends once every kind of control has had a turn and it has made this many moves. */
const LEAST_MOVES = Number(process.env.WALK_MOVES ?? 6);
const MOST_MOVES = Math.max(40, LEAST_MOVES);
const SEED = Number(process.env.WALK_SEED ?? 1);

/** Runs in the page, for speed. Gives the first fault, with the moves that led to it. */
async function walk(element, { draws, leastMoves }) {
  const TYPED = ['0', '1', '2', '7', '-3', '0.5', '99', '1e6', '', 'x'];
  const draw = (n) => draws.pop() % n;
  const send = (control, type, details) =>
    control.dispatchEvent(
      details ? new KeyboardEvent(type, { bubbles: true, ...details }) : new Event(type, { bubbles: true }),
    );
  const redrawn = () => new Promise((resolve) => setTimeout(resolve));
  const worked = new Set();
  const history = [];

  async function work(control) {
    const { type, tagName } = control;
    if (type === 'range') control.value = [0, control.max, draw(Number(control.max) + 1)][draw(3)];
    else if (tagName === 'SELECT') control.selectedIndex = draw(control.length);
    else if (type === 'text' || tagName === 'TEXTAREA') {
      const [least, most] = [control.ariaValueMin, control.ariaValueMax];
      control.value = [...TYPED, least, least, most, most][draw(TYPED.length + 4)] ?? '';
    } else return control.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    send(control, tagName === 'SELECT' ? 'change' : 'input');
    await redrawn();
    if (type === 'text') send(control, 'keydown', { key: 'Enter' });
  }

  const nameOf = (control) =>
    control.closest('.cells')
      ? 'a cell'
      : (control.ariaLabel ?? control.closest('label, button')?.textContent ?? control.tagName);
  // Its neighbours take their true heights as they come near, which may push it off the screen.
  element.scrollIntoView({ behavior: 'instant' });
  do {
    await new Promise(requestAnimationFrame);
    element.scrollIntoView({ behavior: 'instant' });
  } while (!/ready|failed/.test(element.dataset.status));
  for (let move = draws.length / 4; move > 0; move--) {
    const controls = [
      ...element.querySelectorAll('.figure-body :is(button, input, select, textarea, [role="button"])'),
    ].filter((control) => control.checkVisibility() && control.type !== 'file' && !control.disabled);
    // Every kind of control gets a turn before any gets a second; a board's cells count as one kind.
    const fresh = controls.filter((control) => !worked.has(nameOf(control)));
    if (fresh.length === 0 && history.length >= leastMoves) break;
    const kinds = Object.values(Object.groupBy(fresh.length > 0 ? fresh : controls, nameOf));
    const cells = controls.filter((control) => control.closest('.cells'));
    const kind = cells.length > 0 && move % 3 === 0 ? cells : kinds[draw(kinds.length)];
    // A figure may have no control at all, if it only shows another side of its neighbour.
    if (!kind) return history.length > 0 ? `no control is left after ${history.slice(-5)}` : undefined;
    const control = kind[draw(kind.length)];
    worked.add(nameOf(control));
    await work(control);
    history.push(`${nameOf(control)} ${control.value ?? ''}`);
    await redrawn();
    const phrases = [...document.querySelectorAll(`[data-of="${element.dataset.live}"]`)].map(
      (part) => part.textContent,
    );
    const broken = window.brokenIn(element.querySelector('.figure-body').innerHTML + phrases);
    if (broken || element.dataset.status === 'failed')
      return `${broken ?? 'failed'} at ${location.search} after ${history.slice(-5)}`;
  }
  // Leaves no heavy work running behind the next figure.
  element.querySelector('[data-action="reset"]')?.click();
}

export async function walkAtRandom(page) {
  const generator = xoshiro128(SEED);
  const parts = await page.$$('figure[id^="figure-"], section[id^="exercise-"]');
  expect(parts).not.toEqual([]);
  await page.evaluate(`void (window.brokenIn = ${brokenIn})`);
  // Each move would otherwise lay out the whole page, far beyond the screen, and tables of 20,000 rows with no control.
  await page.addStyleTag({
    content: `article > * { content-visibility: auto; contain-intrinsic-size: auto 300px }
      .chart-tables { content-visibility: hidden }`,
  });
  for (const part of parts) {
    const draws = Array.from({ length: 4 * MOST_MOVES }, () => integerBelow(generator, 1_000_000));
    const fault = await part.evaluate(walk, { draws, leastMoves: LEAST_MOVES });
    expect.soft(fault && `${await part.getAttribute('id')}: ${fault}`).toBeUndefined();
  }
}
