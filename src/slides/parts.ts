// A show goes on from one part of an essay to the next, which is another page.
import { all } from '#browser/page.ts';
import { store, stored } from '#storage/web.ts';
import type { Way } from './steps.ts';

const FULL_SCREEN = 'playable-math.full-screen';

/** The address of the neighbouring part's nearest slide, in the view and contrast of this one. */
export function neighbouringPart(by: Way, query: ReadonlyMap<string, string>): string | undefined {
  const link = document.querySelector<HTMLLinkElement>(`link[rel="${by > 0 ? 'next' : 'prev'}"]`);
  const options = new URLSearchParams([...query].filter(([key]) => key === 'view' || key === 'contrast'));
  return link ? `${link.href}?${options}${by > 0 ? '' : '#next-part'}` : undefined;
}

/** The part of this essay that has this path, if any has. */
export const partAt = (path: string): string | undefined =>
  all<HTMLLinkElement>('link[data-anchors]').find(({ href }) => new URL(href).pathname === path)?.href;

export function openPart(address: string): void {
  if (document.fullscreenElement) store('sessionStorage', FULL_SCREEN, 'yes');
  location.assign(address);
}

/** A browser leaves full screen with the page, and returns to it only for a key or a click. True once after that. */
export function takeLostFullScreen(): boolean {
  const wasLost = stored('sessionStorage', FULL_SCREEN) !== null;
  store('sessionStorage', FULL_SCREEN, undefined);
  return wasLost;
}
