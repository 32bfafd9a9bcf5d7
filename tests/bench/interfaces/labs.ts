import { open, wake } from '../page/site.ts';
import { median } from '../support/report.ts';
import { bestTime } from '../support/timing.ts';
import { board, OPENING, rolls, samples, search } from './work.ts';

const RUNS = 3;

/** In the page: from the reader's last input to the paint of the last change, once nothing is at work. */
function watch(figure, sign) {
  let [asked, painted] = [0, 0];
  for (const type of ['change', 'keydown', 'click'])
    addEventListener(type, () => (asked = performance.now()), true);
  const afterPaint = () => requestAnimationFrame(() => setTimeout(() => (painted = performance.now())));
  new MutationObserver(afterPaint).observe(figure, { subtree: true, childList: true, characterData: true });
  const isWorking = () =>
    figure.dataset.status === 'working' ||
    [...figure.querySelectorAll('button:not([aria-disabled="true"], :disabled)')].some(
      (button) => button.textContent === 'Stop',
    );
  window.answered = () =>
    figure.textContent.includes(sign) &&
    !isWorking() &&
    painted > asked &&
    performance.now() > painted + 1000 &&
    painted - asked;
  window.isIdle = () => !isWorking();
}

async function timed(name, [path, id, query], work, act) {
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await open(path, query);
    const figure = page.locator(`[data-figure="${id}"]`);
    await wake(figure);
    await figure.evaluate(watch, work.sign ?? '');
    await page.waitForFunction(() => window.isIdle(), null, { polling: 100, timeout: 30_000 });
    await act(figure);
    const time = await page.waitForFunction(() => window.answered(), null, { polling: 100, timeout: 30_000 });
    times.push(await time.jsonValue());
    await page.close();
  }
  return { name: `${name}, ${work.size}`, whole: median(times), engine: bestTime(RUNS, work.engine) };
}

const openFile = (text) => (figure) =>
  figure
    .locator('[type=file]')
    .setInputFiles({ name: 'a.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });

const typeSamples = (count) => async (figure) => {
  const field = figure.getByRole('spinbutton', { name: 'Samples' });
  await field.focus();
  await field.fill(String(count));
  await field.press('Enter');
};

export async function timeLabs() {
  const rows = [];
  for (const work of [20, 200].map(board))
    rows.push(
      await timed('Lights Out lab', ['lights-out/lab', 'lab', 'lab.mode=paste'], work, openFile(work.text)),
    );
  for (const work of [50_000, 500_000].map(search)) {
    const query = `lab.nodes=${work.nodes}&lab.moves=${OPENING.slice(0, -1).join('')}`;
    const lastMove = (figure) => figure.locator(`[aria-label^="${OPENING.at(-1)},"]`).click();
    rows.push(await timed('Gomoku lab', ['gomoku/lab', 'lab', query], work, lastMove));
  }
  for (const work of [600, 6000, 6e6].map(rolls))
    rows.push(await timed('Is it fair?', ['randomness/lab', 'fair'], work, openFile(work.text)));
  for (const work of [1e6, 1e7].map(samples)) {
    const place = ['randomness/lab', 'generator-lab', 'generator-lab.generator=mt19937'];
    rows.push(await timed('Generator lab', place, work, typeSamples(work.count)));
  }
  return rows;
}
