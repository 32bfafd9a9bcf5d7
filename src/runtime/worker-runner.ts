import type { Reply, Request, Runner } from '#figure/runner.ts';
import FigureWorker from './worker.ts?worker';

const IDLE_MS = 20_000;
/** Progress waits this long, so that a burst of it is drawn once, and not at all if the answer is close behind. */
const GATHER_MS = 40;

/** Work is cancelled by ending its worker, so the mathematics never has to check a flag. */
export function workerRunner(file: string): Runner {
  let worker: Worker | undefined;
  let busy = false;
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    clearTimeout(idleTimer);
    worker?.terminate();
    worker = undefined;
    busy = false;
  }

  function stop(): void {
    if (busy) end();
  }

  function start(input: unknown, onReply: (reply: Reply) => void): void {
    stop();
    clearTimeout(idleTimer);
    const mine = (worker ??= new FigureWorker());
    busy = true;
    let progress: Reply | undefined;
    function gather(reply: Reply): void {
      if (!progress) setTimeout(() => progress && receive(progress), GATHER_MS);
      progress = { ...progress, ...reply };
    }
    function receive(reply: Reply): void {
      progress = undefined;
      if (worker !== mine) return;
      // A worker remembers a failed import, so only a new one can try again.
      if (reply.type === 'failed') end();
      if (reply.type === 'done') {
        busy = false;
        idleTimer = setTimeout(end, IDLE_MS);
      }
      onReply(reply);
    }
    mine.onmessage = ({ data }: MessageEvent<Reply>) => (data.type === 'progress' ? gather : receive)(data);
    mine.onerror = ({ message }) => receive({ type: 'failed', cause: message ?? 'The worker did not load.' });
    mine.postMessage({ file, input } satisfies Request);
  }

  return { start, stop, dispose: end };
}
