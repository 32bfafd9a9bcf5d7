// A search leads to a heading. This goes on from there to the words themselves.
import { store, stored } from '#storage/web.ts';
import { foundKey } from './place-keys.ts';

function* matchesAfter(start: Element, words: string): Generator<Range> {
  const texts = document.createTreeWalker(document.querySelector('article') ?? start, NodeFilter.SHOW_TEXT);
  texts.currentNode = start;
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement?.closest('h2, h3') && !start.contains(text) && start.matches('h2, h3')) return;
    const at = text.textContent?.toLowerCase().indexOf(words.toLowerCase()) ?? -1;
    if (at < 0 || text.parentElement?.closest('[data-pagefind-ignore], script')) continue;
    const range = new Range();
    range.setStart(text, at);
    range.setEnd(text, at + words.length);
    yield range;
  }
}

/** Selects the first of these phrases that the section has: where it is defined, if it is. */
export function showFound(anchor: string, sought: readonly string[]): void {
  const start = document.getElementById(anchor) ?? document.querySelector('article');
  const matches =
    (start && sought.map((words) => [...matchesAfter(start, words)]).find(({ length }) => length)) ?? [];
  const range =
    matches.find(({ startContainer }) => startContainer.parentElement?.closest('dfn')) ?? matches.at(0);
  const holder = range?.startContainer.parentElement;
  if (!range || !holder) return;
  for (let fold = holder.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  scrollBy(0, range.getBoundingClientRect().top - innerHeight / 3);
  getSelection()?.removeAllRanges();
  getSelection()?.addRange(range);
}

export function showFoundOnArrival(): void {
  const sought: string[] = JSON.parse(stored('sessionStorage', foundKey) ?? '[]');
  store('sessionStorage', foundKey, undefined);
  showFound(decodeURIComponent(location.hash.slice(1)), sought);
}
