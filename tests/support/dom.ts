// What happy-dom lacks of a browser, and the tidying between tests. It runs before each `*.dom.test.ts`.
import { cleanup, configure } from '@testing-library/preact';
import { afterEach, vi } from 'vitest';
import { homeOf } from '#figure/paths.ts';

// A failed query would otherwise print the whole figure.
process.env.DEBUG_PRINT_LIMIT ??= '0';
// This only catches hangs. The default of one second is too short on a busy machine.
configure({ asyncUtilTimeout: 60_000 });

// A worker's work is done here, a moment later.
vi.mock('#runtime/worker-runner.ts', () => ({
  workerRunner(file) {
    let run = 0;
    const stop = () => void run++;
    async function start(input, onReply) {
      const mine = ++run;
      const { default: module } = await import(homeOf('figures', file));
      if (mine !== run) return;
      const output = await (module.compute ?? module)(structuredClone(input), () => {});
      if (mine === run) onReply({ type: 'done', output: structuredClone(output) });
    }
    return { start, stop, dispose: stop };
  },
}));

globalThis.IntersectionObserver = class {
  constructor(notify) {
    this.observe = (target) => notify([{ target, isIntersecting: true }], this);
  }
  unobserve() {}
  disconnect() {}
};
// Movements end at once.
globalThis.matchMedia = (media) =>
  Object.assign(new EventTarget(), { media, matches: media.includes('reduce') });

afterEach(() => {
  cleanup();
  document.body.replaceChildren();
});
