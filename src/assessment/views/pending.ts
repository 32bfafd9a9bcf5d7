import { useState } from 'preact/hooks';

/**
 * For a control of a stored value: it shows a choice while that is on its way, and then what was stored.
 * `store` settles once `stored` is what the store holds.
 */
export function usePending<T>(stored: T, store: (value: T) => Promise<unknown>): [T, (value: T) => void] {
  const [pending, setPending] = useState<{ value: T }>();

  function choose(value: T): void {
    const choice = { value };
    setPending(choice);
    void store(value).finally(() => setPending((latest) => (latest === choice ? undefined : latest)));
  }
  return [pending ? pending.value : stored, choose];
}
