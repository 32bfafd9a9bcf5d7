import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Problem, Result } from '#engine/result.ts';
import { bilingual } from '#i18n/languages.ts';
import { useEnvironment } from '#kit/context.ts';

const words = bilingual({
  en: { stale: 'Out of date: this belongs to earlier settings.' },
  zh: { stale: '这是旧结果，与现在的设置不符。' },
});

/** Settings pass through impossible combinations on the way to possible ones, so the last good result is kept. */
export function useLastGood<T>(result: Result<T, Problem>): T | undefined {
  const last = useRef<T>();
  if (result.ok) last.current = result.value;
  return last.current;
}

interface OutcomeProps {
  /** Why the present settings have no result. */
  problem?: string | false;
  children: ComponentChildren;
}

/** A result, which fades under a notice when it is stale: refused settings, a refused number, or work stopped. */
export function Outcome({ problem, children }: OutcomeProps): JSX.Element {
  const { language } = useEnvironment();
  return (
    <div class="outcome" data-stale={problem ? '' : undefined}>
      <div class="outcome-body" aria-hidden={problem ? true : undefined}>
        {children}
      </div>
      <p class="stale">
        <strong>{words[language].stale}</strong> <span role="alert">{problem}</span>
      </p>
    </div>
  );
}
