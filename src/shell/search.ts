// Fills the search dialog from Pagefind's index, which holds each language apart.
import { one } from '#browser/page.ts';
import { store } from '#storage/web.ts';
import { showFound } from './found.ts';
import { foundKey } from './place-keys.ts';
import { byAptness, inOrder, type Page, type Section } from './search-order.ts';

interface Pagefind {
  debouncedSearch(text: string): Promise<{ results: { data(): Promise<Page> }[] } | null>;
}

const SECTIONS_A_PAGE = 5;
const dialog = one<HTMLDialogElement>('#search');
const input = one<HTMLInputElement>('input', dialog);
const status = one('[role="status"]', dialog);

/** Pagefind marks Chinese word breaks with zero-width spaces, and sets a weighted term between spaces. */
const withoutBreaks = (html: string): string =>
  html
    .replaceAll('\u200b', '')
    .replace(/ (?=[.,;:)。，；：、）])/g, '')
    .replace(/(\p{Script=Han}(?:<\/mark>)?) (?=(?:<mark>)?\p{Script=Han})/gu, '$1');

const plain = (html: string): string => html.replace(/<\/?mark>|\u200b/g, '');

/** An excerpt from the start of a section begins by repeating its heading. */
function withoutHeading({ title, excerpt }: Section): string {
  const [opening] = /^.*?[.?？](<\/mark>)?/.exec(excerpt) ?? [''];
  const isHeading = [title, `${title}.`].map(plain).includes(plain(opening));
  return isHeading ? excerpt.slice(opening.length) : excerpt;
}

function entry(page: Page, section: Section): Node {
  const item = one<HTMLTemplateElement>('template', dialog).content.cloneNode(true) as DocumentFragment;
  const link = one<HTMLAnchorElement>('a', item);
  const { pathname, hash } = new URL(section.url, location.href);
  // Within this page, a bare anchor leaves every figure as it stands.
  link.href = pathname === location.pathname ? hash || '#text' : section.url;
  one('strong', item).textContent = section.title;
  one('small', item).textContent = section.title === page.meta.title ? '' : page.meta.title;
  // Pagefind escapes the essay's text and adds only <mark>.
  one('span', item).innerHTML = withoutBreaks(withoutHeading(section));
  const word = /<mark>(.*?)<\/mark>/.exec(section.excerpt)?.[1].replace(/^\P{L}+|\P{L}+$/gu, '') ?? '';
  // The whole phrase if it is there, and else the first word that was matched.
  const sought = [input.value.trim(), word].filter(Boolean);
  link.onclick = () => {
    if (pathname === location.pathname) return void setTimeout(() => showFound(hash.slice(1), sought));
    store('sessionStorage', foundKey, JSON.stringify(sought));
  };
  return item;
}

/** Pagefind cuts a Chinese word that it does not know into characters, and finds those anywhere. */
function withWholeWords<T>(found: readonly T[], text: string, wordsOf: (one: T) => string): readonly T[] {
  const words = text.match(/\p{Script=Han}+/gu) ?? [];
  const whole = found.filter((one) => words.every((word) => plain(wordsOf(one)).includes(word)));
  return whole.length > 0 ? whole : found;
}

/** For a word that it does not have, Pagefind settles for any shorter one, such as the x of "xylophone". */
function resembles({ excerpt }: Section, text: string): boolean {
  const marked = plain(excerpt.match(/<mark>.*?<\/mark>/g)?.join(' ') ?? '').toLowerCase();
  const words = text.toLowerCase().split(/\s+/);
  return words.some((word) => !/^[a-z]+$/.test(word) || marked.includes(word.slice(0, 3)));
}

async function search(): Promise<void> {
  if (typeof WebAssembly === 'undefined') return void (status.textContent = status.dataset.unsupported ?? '');
  try {
    const pagefind: Pagefind = await import(
      /* @vite-ignore */ `${import.meta.env.BASE_URL}pagefind/pagefind.js`
    );
    // Read only now: keystrokes that waited for the download may resume in any order.
    const text = input.value.trim();
    const found = await pagefind.debouncedSearch(text);
    if (!found) return;
    const loaded = await Promise.all(found.results.map((result) => result.data()));
    const pages = inOrder(withWholeWords(loaded, text, ({ content }) => content));
    if (text !== input.value.trim()) return;
    const best = (page: Page): Section[] =>
      withWholeWords(page.sub_results, text, ({ title, excerpt }) => title + excerpt)
        .filter((section) => resembles(section, text))
        .toSorted(byAptness)
        .slice(0, SECTIONS_A_PAGE);
    const entries = pages.flatMap((page) => best(page).map((section) => entry(page, section)));
    one('ol', dialog).replaceChildren(...entries);
    status.textContent = text && entries.length === 0 ? (status.dataset.nothing ?? '') : '';
  } catch {
    status.textContent = status.dataset.failed ?? '';
  }
}

input.addEventListener('input', search);
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || (target as Element).closest('a, button')) dialog.close();
});
if (input.value) search();
