// How a release is looked at: once when its samples are taken, and then in every later build.
import { spawnSync } from 'node:child_process';

/** In the browser: wakes every figure, and gives the numbers, boards and pixels that each shows. */
export async function showings() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
  const seen = {};
  for (const figure of document.querySelectorAll('figure[data-figure]')) {
    const isStop = (button) => button.textContent === 'Stop' && !button.ariaDisabled;
    figure.closest('details')?.setAttribute('open', '');
    const deadline = Date.now() + 120_000;
    do {
      if (Date.now() > deadline)
        throw new Error(`${figure.id} did not settle. It is ${figure.dataset.status}.`);
      figure.scrollIntoView();
      await pause();
    } while (
      !/ready|failed/.test(figure.dataset.status) ||
      figure.querySelector('[aria-busy="true"]') ||
      [...figure.querySelectorAll('button')].some(isStop)
    );
    const body = figure.querySelector('.figure-body').cloneNode(true);
    const labels = [...body.querySelectorAll('[role="img"]')].map((part) => part.getAttribute('aria-label'));
    for (const part of body.querySelectorAll('.controls, .chart > *, .stepper-count')) part.remove();
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) labels.push(walker.currentNode.data);
    seen[figure.dataset.figure] = {
      notice: body.querySelector('.notice')?.textContent || undefined,
      numbers: [...new Set(labels.join(' ').match(/\d[\d,]*(\.\d+)?(?<!,)/g))],
      boards: [
        ...new Set(
          [...body.querySelectorAll('.cells')].map((board) =>
            [...board.children]
              .map(
                (cell) => /\b(lit|dark|black|white)\b/i.exec(cell.getAttribute('aria-label'))?.[0][0] ?? '.',
              )
              .join(''),
          ),
        ),
      ].filter((board) => /\w/.test(board)),
      // From a copy, since a canvas that a worker paints gives no context.
      pixels: [...figure.querySelectorAll('canvas')].map((canvas) => {
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
        copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
        return data.reduce((hash, byte) => (hash * 31 + byte) | 0);
      }),
    };
  }
  return seen;
}

export function runCommand(root, { args, input }) {
  const command = [`${root}/build/playable-math.js`, ...args.split(' ')];
  const { status, stdout } = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
  if (args.endsWith('--help')) return { status, flags: [...new Set(stdout.match(/--[a-z-]+/g))] };
  return args.includes('--json')
    ? { status, json: JSON.parse(stdout) }
    : { status, stdout: stdout.replace(/^MESSAGE.*\n/gm, '') };
}
