// Carries what the link does not hold across a reload, on pages that an essay's memory does not cover too.
import { isFigureKey } from '#figure/link.ts';
import { formatSnapshot, isJobKey, parseSnapshot } from '#runtime/snapshot.ts';
import type { PageState } from '#runtime/state.ts';
import { saveOnLeaving, store, stored } from '#storage/web.ts';
import { workKey } from './storage-keys.ts';

export function keepInTab(state: PageState, wasHere: boolean): void {
  const earlier = parseSnapshot(stored('sessionStorage', workKey) ?? '');
  // Someone's link shows exactly its own values.
  const isAsLeft = [...state.arrived].every(
    ([key, text]) => !isFigureKey(key) || earlier?.query.get(key) === text,
  );
  if (earlier && (wasHere || isAsLeft)) state.kept.value = new Map([...earlier.kept, ...state.kept.peek()]);

  saveOnLeaving(() => {
    const snapshot = state.snapshot((key) => !isJobKey(key));
    store('sessionStorage', workKey, snapshot.kept.size > 0 ? formatSnapshot(snapshot) : undefined);
  });
}
