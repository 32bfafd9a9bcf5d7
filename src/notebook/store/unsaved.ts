// A write to the store may not finish once the tab is closing, so the last change is left in localStorage.
import { KEY_PREFIX } from '#storage/released.ts';
import { store, stored } from '#storage/web.ts';

const keyFor = (name: string): string => `${KEY_PREFIX}unsaved:${name}`;

export const leaveUnsaved = (name: string, change: unknown): void =>
  store('localStorage', keyFor(name), JSON.stringify(change));

export function takeUnsaved<T>(name: string): T | undefined {
  const left = stored('localStorage', keyFor(name));
  store('localStorage', keyFor(name), undefined);
  try {
    return JSON.parse(left ?? '');
  } catch {
    return undefined;
  }
}
