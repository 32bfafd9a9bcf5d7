import type { JSX } from 'preact';
import { useState } from 'preact/hooks';

interface CheckProps {
  label: string;
  isOn: boolean;
  /** Settles once `isOn` is what the store holds. */
  set(isOn: boolean): Promise<unknown>;
}

/** A checkbox for a stored value. It keeps its tick while that is on its way, and then shows what was stored. */
export function Check({ label, isOn, set }: CheckProps): JSX.Element {
  const [pending, setPending] = useState<{ checked: boolean }>();

  function onChange({ currentTarget: { checked } }: JSX.TargetedEvent<HTMLInputElement>): void {
    const click = { checked };
    setPending(click);
    void set(checked).finally(() => setPending((latest) => (latest === click ? undefined : latest)));
  }
  return (
    <label class="control">
      <input type="checkbox" checked={pending?.checked ?? isOn} onChange={onChange} />
      {label}
    </label>
  );
}
