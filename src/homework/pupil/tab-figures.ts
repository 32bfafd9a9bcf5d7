// A homework's address holds its page and not its figures, so the tab carries those across a reload.
import { formatQuery, parseQuery } from '#figure/link.ts';
import type { PageState } from '#runtime/state.ts';
import { KEY_PREFIX } from '#storage/released.ts';

const isValue = (key: string): boolean => key.includes('.');

export function keepFiguresInTab(state: PageState, seed: number): void {
  const key = `${KEY_PREFIX}homework-figures:${seed}`;
  function save(): void {
    try {
      sessionStorage.setItem(key, formatQuery(state.snapshot(isValue).query));
    } catch {
      // Blocked or full: the figures last as long as the page.
    }
  }
  try {
    state.query.value = new Map([...state.query.peek(), ...parseQuery(sessionStorage.getItem(key) ?? '')]);
  } catch {
    return;
  }
  addEventListener('pagehide', save);
  // A phone may discard a hidden tab without a word.
  document.addEventListener('visibilitychange', save);
}
