import { signal } from '@preact/signals';
import { act, render } from '@testing-library/preact';
import { expect, onTestFinished, test, vi } from 'vitest';
import { EnvironmentContext } from '#kit/context.ts';
import { WorkerProgress } from '#runtime/WorkerProgress.tsx';

test('Stop appears only for work that lasts, and stays one button through Run again', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const store = { status: signal('ready'), progress: signal(0) };
  const { container } = render(
    <EnvironmentContext.Provider value={{ language: 'en' }}>
      <WorkerProgress store={store} />
    </EnvironmentContext.Provider>,
  );
  function after(status, milliseconds) {
    act(() => void (store.status.value = status));
    act(() => void vi.advanceTimersByTime(milliseconds));
    return container.querySelector('button');
  }
  expect([after('working', 150), after('ready', 500), after('working', 150)]).toEqual([null, null, null]);
  const button = after('working', 50);
  expect(button.textContent).toBe('Stop');
  expect(after('stopped', 0)).toBe(button);
  expect(after('working', 0)).toBe(button);
  expect(after('ready', 0)).toBeNull();
});
