import type { JSX } from 'preact';
import { figureText } from '#figure/words.ts';
import { useEnvironment } from '#kit/context.ts';
import type { FigureStore } from './store.ts';

/** How far a worker has come, and the button that stops it. */
export function WorkerProgress({ store }: { store: FigureStore }): JSX.Element {
  const text = figureText[useEnvironment().language];
  const status = store.status.value;
  const working = status === 'working';
  return (
    <div class="work" data-status={status}>
      {working && <progress aria-label={text.working} value={store.progress.value} />}
      <span role="status">{status === 'stopped' && text.stopped}</span>
      {(working || status === 'stopped') && (
        <button type="button" onClick={() => (working ? store.stop() : store.run())}>
          {working ? text.stop : text.runAgain}
        </button>
      )}
    </div>
  );
}
