import type { JSX } from 'preact';
import { usePending } from './pending.ts';

interface CheckProps {
  label: string;
  isOn: boolean;
  /** Settles once `isOn` is what the store holds. */
  set(isOn: boolean): Promise<unknown>;
}

/** A checkbox for a stored value. */
export function Check({ label, isOn, set }: CheckProps): JSX.Element {
  const [isTicked, tick] = usePending(isOn, set);
  return (
    <label class="control">
      <input
        type="checkbox"
        checked={isTicked}
        onChange={({ currentTarget }) => tick(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
