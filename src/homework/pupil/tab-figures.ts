// A homework's address holds its page and not its figures, so the tab keeps those, for each pupil who uses it.
import { computed } from '@preact/signals';
import { plainName } from '#assessment/names.ts';
import { belongsToPage, formatSnapshot, isJobKey, parseSnapshot } from '#runtime/snapshot.ts';
import type { PageState } from '#runtime/state.ts';
import { KEY_PREFIX } from '#storage/released.ts';
import { saveOnLeaving, store, stored } from '#storage/web.ts';
import type { Session } from './session.ts';

export function keepFiguresInTab(state: PageState, { assignment, work }: Session): void {
  const asSet = state.snapshot(belongsToPage);
  const pupilsKey = computed(
    () => work.value && `${KEY_PREFIX}homework-figures:${assignment.seed}/${plainName(work.value.name)}`,
  );
  let shownKey: string | undefined;

  function save(): void {
    const figures = state.snapshot((key) => belongsToPage(key) && !isJobKey(key));
    if (shownKey) store('sessionStorage', shownKey, formatSnapshot(figures));
  }
  pupilsKey.subscribe((key) => {
    save();
    shownKey = key;
    state.restore((key && parseSnapshot(stored('sessionStorage', key) ?? '')) || asSet, belongsToPage);
  });
  saveOnLeaving(save);
}
