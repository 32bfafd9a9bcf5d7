import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { workerRunner } from '#runtime/worker-runner.ts';

const workers = vi.hoisted(() => []);
vi.mock('#runtime/worker.ts?worker', () => ({
  default: class {
    constructor() {
      workers.push(this);
    }
    postMessage() {}
    terminate() {}
  },
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function start() {
  const [runner, heard] = [workerRunner('any/model.ts'), []];
  runner.start({}, (reply) => heard.push(reply));
  return { runner, heard, say: (data) => workers.at(-1).onmessage({ data }) };
}

test('a burst of progress is told once, with its last partial result', () => {
  const { heard, say } = start();
  say({ type: 'progress', fraction: 0.1, partial: 'a' });
  say({ type: 'progress', fraction: 0.2, partial: 'b' });
  say({ type: 'progress', fraction: 0.3 });
  vi.runAllTimers();
  expect(heard).toEqual([{ type: 'progress', fraction: 0.3, partial: 'b' }]);
});

test('no progress is told after the answer, or after Stop', () => {
  const answered = start();
  answered.say({ type: 'progress', fraction: 0.5, partial: 'a' });
  answered.say({ type: 'done', output: 'b' });
  const stopped = start();
  stopped.say({ type: 'progress', fraction: 0.5, partial: 'a' });
  stopped.runner.stop();
  vi.runAllTimers();
  expect([answered.heard, stopped.heard]).toEqual([[{ type: 'done', output: 'b' }], []]);
});
