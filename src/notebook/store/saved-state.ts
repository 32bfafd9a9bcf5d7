// What a reader has done on a page without changing its text: figures played with, answers given, sliders set.
import { effect, untracked } from '@preact/signals';
import { fingerprintOf, type Question } from '#assessment/question.ts';
import { isFigureKey } from '#figure/link.ts';
import { belongsToPage, changedKeys, formatSnapshot, isJobKey, parseSnapshot } from '#runtime/snapshot.ts';
import { PageState } from '#runtime/state.ts';
import type { ShownPage } from './shown-page.ts';

/** A drag changes the state at every frame. */
const PAUSE_MS = 50;

const isWork = (key: unknown): boolean => typeof key === 'string' && isFigureKey(key) && !isJobKey(key);

/** An answer is kept under its question's words too, so that it is never shown against others. */
export const answerKey = (question: Question): string => `${question.id}.answer-${fingerprintOf([question])}`;

export const workIn = (state: PageState): string => formatSnapshot(state.snapshot(isWork));

export function stateFrom(work = ''): PageState {
  const state = new PageState();
  const { query = [], kept = [] } = parseSnapshot(work) ?? {};
  state.restore({
    query: new Map([...query].filter(([key, text]) => isWork(key) && typeof text === 'string')),
    kept: new Map([...kept].filter(([key]) => isWork(key))),
  });
  return state;
}

export const clearState = (state: PageState, chosen = belongsToPage): void =>
  state.restore({ query: new Map(), kept: new Map() }, chosen);

/** For a figure that the author has prepared anew. */
export function forgetWork(page: ShownPage, key: string): void {
  const isItsOwn = (name: string): boolean => name.startsWith(`${key}.`);
  const { query, kept } = stateFrom(page.work.peek().work).snapshot(isItsOwn);
  if (query.size + kept.size === 0) return;
  page.keep(({ work }) => {
    const state = stateFrom(work);
    clearState(state, isItsOwn);
    return { work: workIn(state) };
  });
}

/** Puts the stored work on the page and saves each change. The function that it returns takes the work off again. */
export function syncWork(state: PageState, page: ShownPage): () => void {
  // What the address says of a figure outranks what was done with it last time.
  const linked = state.snapshot(belongsToPage).query;
  state.restore(stateFrom(page.work.peek().work).snapshot(), belongsToPage);
  let saved = state.snapshot(isWork);
  state.query.value = new Map([...state.query.peek(), ...linked]);

  // Only what has changed here is written, so that what another tab has saved stays.
  function save(): void {
    const now = state.snapshot(isWork);
    const changed = new Set(changedKeys(saved, now));
    saved = now;
    if (changed.size === 0) return;
    const isChanged = (key: string): boolean => changed.has(key);
    const changes = state.snapshot(isChanged);
    page.keep(({ work }) => {
      const merged = stateFrom(work);
      merged.restore(changes, isChanged);
      return { work: workIn(merged) };
    });
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = effect(() => {
    state.snapshot();
    timer ??= setTimeout(() => ((timer = undefined), save()), PAUSE_MS);
  });
  return () =>
    untracked(() => {
      stop();
      clearTimeout(timer);
      save();
      clearState(state);
    });
}
