// A figure on its own page fits the frame that it is embedded in, and links back with its state.
import { one } from '#browser/page.ts';
import { formatAddress, isFigureKey } from '#figure/link.ts';
import type { PageState } from '#runtime/state.ts';

/** Any smaller and it could not be read or tapped: the frame scrolls instead. */
const SMALLEST = 0.6;

export function fitFrame(state: PageState): void {
  const [page, link] = [one('.figure-page'), one<HTMLAnchorElement>('.figure-page .source a')];
  const { pathname, hash } = link;
  state.query.subscribe((query) => {
    const values = new Map([...query].filter(([key]) => isFigureKey(key)));
    link.href = pathname + formatAddress({ query: values, anchor: hash.slice(1) });
  });
  if (window === top) return;

  function fit(): void {
    const scale = Math.max(SMALLEST, Math.min(1, innerHeight / page.offsetHeight));
    page.style.scale = String(scale);
    Object.assign(document.body.style, {
      height: `${Math.floor(page.offsetHeight * scale)}px`,
      overflow: 'clip',
    });
  }
  new ResizeObserver(fit).observe(page);
  addEventListener('resize', fit);
}
