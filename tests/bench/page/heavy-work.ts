import { partWith } from '../../support/essays.ts';
import { open } from './site.ts';

/** Each heavy figure at the far end of its controls: a page, a figure and its parameters. */
export const WORKLOADS = [
  ['gomoku', 'play', { you: 'white', depth: 7 }],
  ['gomoku', 'play', { you: 'white', opponent: 'master' }],
  ['gomoku', 'arena', { depth: 3 }],
  ['gomoku', 'tree', { depth: 7, breadth: 6 }],
  ['gomoku', 'pruning', { breadth: 6 }],
  ['gomoku', 'playouts', { count: 5000, method: 'tree' }],
  // Its own example is a forced win, which is found at once.
  ['gomoku/lab', 'lab', { nodes: 20_000_000, moves: 'h8i9' }],
  ['lights-out', 'atlas', { rows: 1000, columns: 1000 }],
  ['lights-out', 'atlas', { rows: 2000, columns: 2000 }],
  ['randomness', 'light', { rays: 500 }],
  ['randomness', 'normal', { count: 1_000_000 }],
  ['randomness/lab', 'generator-lab', { count: 10_000_000 }],
];
const LONGEST_WATCH = 8000;

/** In the page: waits for the work to begin, then presses Stop or watches it to its end. */
async function watch(figure, { press, milliseconds }) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const stop = () =>
    [...figure.querySelectorAll('button:not([aria-disabled="true"], :disabled)')].find(
      (button) => button.textContent === 'Stop',
    );
  const isWorking = () => figure.dataset.status === 'working' || stop();
  figure.closest('details')?.setAttribute('open', '');
  figure.scrollIntoView();
  for (const end = performance.now() + milliseconds; !isWorking(); await frame())
    if (performance.now() > end) throw new Error(`${figure.id} never began to work.`);
  // Stop appears only once the work has lasted a moment, and quicker work has none to press.
  while (press && isWorking() && !stop()) await frame();
  const start = performance.now();
  if (press) {
    stop()?.click();
    await frame();
    return stop() ? Infinity : performance.now() - start;
  }
  while (isWorking() && performance.now() < start + milliseconds) await frame();
  // Drawing the answer counts too.
  await new Promise((resolve) => setTimeout(resolve, 500));
  return Math.max(0, ...window.tasks.filter((task) => task.startTime >= start).map((task) => task.duration));
}

/** The longest main-thread task during the work, and how soon Stop is painted. */
export async function measureWork([path, id, parameters]) {
  const query = Object.entries(parameters)
    .map(([name, value]) => `${id}.${name}=${value}`)
    .join('&');
  async function run(press) {
    const { page } = await open(partWith(path, id), query);
    const figure = page.locator(`[data-figure="${id}"]`);
    const time = await figure.evaluate(watch, { press, milliseconds: LONGEST_WATCH });
    await page.close();
    return time;
  }
  return { name: query, longest: await run(false), stopping: await run(true) };
}
