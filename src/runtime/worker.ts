import { homeOf } from '#figure/paths.ts';
import type { Report } from '#figure/model.ts';
import type { Reply, Request } from '#figure/runner.ts';

type Work = (input: unknown, report: Report) => unknown;

const modules = import.meta.glob<Work | { compute: Work }>('/components/*/figures/*/{model,job}.ts', {
  import: 'default',
});

const REPORT_EVERY_MS = 60;
const reply = (message: Reply): void => postMessage(message);

addEventListener('message', async ({ data: { file, input } }: MessageEvent<Request>) => {
  let lastReport = -Infinity;
  const report: Report = (fraction, partial) => {
    // A partial result is never dropped: it may be the last before a long silence.
    if (partial === undefined && performance.now() - lastReport < REPORT_EVERY_MS) return;
    lastReport = performance.now();
    reply({ type: 'progress', fraction, ...(partial !== undefined && { partial }) });
  };
  try {
    const module = await modules[homeOf('figures', file)]();
    const work = typeof module === 'function' ? module : module.compute;
    reply({ type: 'done', output: await work(input, report) });
  } catch (error) {
    reply({ type: 'failed', cause: String(error) });
  }
});
