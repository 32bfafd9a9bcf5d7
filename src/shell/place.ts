// Remembers how far the reader has come in an essay, and offers to go back there.
import { make, offer } from '#browser/offer.ts';
import { all, one, pageLanguage } from '#browser/page.ts';
import { bilingual } from '#i18n/languages.ts';
import { saveOnLeaving, store } from '#storage/web.ts';
import { doneKey, placeKey } from './place-keys.ts';

const words = bilingual({
  en: { resume: 'Continue where you left off' },
  zh: { resume: '接着上次读' },
});

/** The last of these parts of the article that has come this near the top of the screen. */
export const lastPassed = (selector: string, line = innerHeight / 2): HTMLElement | undefined =>
  all(`article > :is(${selector})`).findLast((part) => part.getBoundingClientRect().top < line);

export function rememberPlace(): void {
  const part = one('article').dataset.part ?? '';
  const end = document.querySelector('#next-part, .more-essays');
  const sight = new IntersectionObserver(
    (entries) =>
      entries.some(({ isIntersecting }) => isIntersecting) && store('localStorage', doneKey(part), 'yes'),
  );
  if (end) sight.observe(end);

  saveOnLeaving(() => {
    // A look at the opening does not lose the place.
    const id =
      !document.documentElement.dataset.view && lastPassed('h2') && lastPassed('[id]', innerHeight / 5)?.id;
    if (id) store('localStorage', placeKey, id);
  });
}

export function offerPlace(id: string): void {
  const target = document.getElementById(id);
  const part = all<HTMLLinkElement>('link[data-anchors]').find(({ dataset }) =>
    dataset.anchors?.split(' ').includes(id),
  );
  // Someone who has turned to a further part means to read that one.
  const isWanted = target ?? (part && !document.querySelector('link[rel="prev"]'));
  if (!isWanted || scrollY > 0) return;
  const say = words[pageLanguage()];
  const heading = all('article > :is(h2, h3)').findLast(
    (title) => target && !(title.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING),
  );
  const where = make('small', {}, heading?.textContent ?? part?.title ?? '');
  offer('resume', [make('a', { href: `${target ? '' : part?.href}#${id}` }, say.resume, where)], 0.5);
}
