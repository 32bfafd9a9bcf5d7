// Puts off the page's own controls, on a first visit, until the reader stirs.
import { isPlainClick } from '#browser/page.ts';
import type { Host } from '#runtime/host.ts';

const IDLE_MS = 2000;
const STIRRINGS = ['pointerover', 'focusin', 'scroll', 'hashchange'];
/** A click on one of these waits for the controls' script, and is then made again. */
const CONTROLS = '[data-action]:not(input), [data-preset], [href^="?view="], [rel="next"], summary';

export function deferChrome(host: Host, isNewVisit: boolean): void {
  let starting: Promise<void> | undefined;
  const begin = (): Promise<void> => (starting ??= start());
  // A resting mouse or a slow store must not put this ahead of the first figure.
  const beginInTurn = (): Promise<void> => host.opened.then(begin);

  async function start(): Promise<void> {
    // Leaving the page cuts a download short, which is no fault.
    const chrome = await import('./chrome.ts').catch(console.warn);
    await window.wholePage;
    removeEventListener('click', holdBack, true);
    chrome?.startChrome(host, isNewVisit);
  }

  function holdBack(event: MouseEvent): void {
    const control = (event.target as Element).closest<HTMLElement>(CONTROLS);
    if (!control || !isPlainClick(event)) return;
    event.preventDefault();
    event.stopPropagation();
    begin().then(() => control.click());
  }

  addEventListener('click', holdBack, true);
  if (location.search || !window.wholePage) return void begin();
  for (const type of STIRRINGS) addEventListener(type, beginInTurn, { once: true });
  addEventListener('load', () => setTimeout(beginInTurn, IDLE_MS));
}
