import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { figureText } from '#figure/words.ts';
import { useEnvironment } from '#kit/context.ts';
import type { FigureStore } from './store.ts';

/** An answer that comes sooner needs no sign. */
const NOTICEABLE_MS = 200;

/** How far a worker has come, and the button that stops it. */
export function WorkerProgress({ store }: { store: FigureStore }): JSX.Element {
  const text = figureText[useEnvironment().language];
  const [isSlow, setSlow] = useState(false);
  const now = store.status.value;
  useEffect(() => {
    // Run again turns into Stop at once, and so keeps the focus.
    if (now !== 'working') return setSlow(now === 'stopped');
    const timer = setTimeout(setSlow, NOTICEABLE_MS, true);
    return () => clearTimeout(timer);
  }, [now]);
  const status = now === 'working' && !isSlow ? 'ready' : now;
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
