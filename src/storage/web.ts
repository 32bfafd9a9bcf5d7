// Web storage, for what can be done without. Where it is blocked or full, a value lasts as long as the page.
type Area = 'localStorage' | 'sessionStorage';

export function stored(area: Area, key: string): string | null {
  try {
    return globalThis[area].getItem(key);
  } catch {
    return null;
  }
}

/** Undefined forgets. */
export function store(area: Area, key: string, value: string | undefined): void {
  try {
    if (value === undefined) globalThis[area].removeItem(key);
    else globalThis[area].setItem(key, value);
  } catch {
    // Nothing depends on it.
  }
}

export function saveOnLeaving(save: () => void): void {
  addEventListener('pagehide', save);
  // A phone may discard a hidden tab without a word.
  document.addEventListener('visibilitychange', save);
}
