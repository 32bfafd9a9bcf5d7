// The notebook's address shows the reader's list, one of their pages, or a pupil's copy of someone else's.
import { computed, effect, signal, untracked } from '@preact/signals';
import { render, type JSX } from 'preact';
import { followQuery } from '#browser/address.ts';
import { currentPage, givenPage, lessonText } from '#browser/current-page.ts';
import { readFront } from '#document/front.ts';
import { hashOf, identityOf } from '#document/identity.ts';
import { PAGE_LINK, readPageLink } from '#document/link.ts';
import { pupilsCopy } from '#document/pupils-copy.ts';
import { parseQuery } from '#figure/link.ts';
import { belongsToPage } from '#runtime/snapshot.ts';
import { storageTrouble } from '#storage/trouble.ts';
import { pages, pupilsWork } from '../collections.ts';
import { importedFrom, importPage, type Address } from '../store/import.ts';
import { OwnPage } from '../store/own-page.ts';
import { newId } from '../store/pages.ts';
import { PupilsPage, ShownPage } from '../store/shown-page.ts';
import { fetchFor } from '../view/catalogue.ts';
import { OwnScreen } from './OwnScreen.tsx';
import { PageList, type ListProblem } from './PageList.tsx';
import { PageProvider, type Services } from './PageProvider.tsx';
import { GivenScreen, PupilsScreen } from './PupilsScreen.tsx';
import { siteLanguage } from './words.ts';

/** `sent` is the text of a link that has led to the reader's changed copy of it. */
type Screen = { page: ShownPage; sent?: string } | { page?: undefined; problem?: ListProblem };

const ABSENT: Screen = { problem: { code: 'absent' } };

async function ownPage(id: string, sent?: string): Promise<Screen> {
  const stored = await pages.get(id);
  return stored ? { page: new OwnPage(id, stored), sent: stored.text === sent ? undefined : sent } : ABSENT;
}

async function pupilsPage(identity: string, text?: string): Promise<Screen> {
  const work = await pupilsWork.get(identity);
  const copy = text ?? work?.text;
  return copy === undefined ? ABSENT : { page: new PupilsPage(copy, identity, work) };
}

async function linkedPage(isGiven: boolean): Promise<Screen> {
  const link = readPageLink(location.hash);
  if (!link.ok) return { problem: link.problem };
  const text = link.value;
  // The first release sent a class and a homework the whole page.
  if (isGiven) return { page: new ShownPage(readFront(text).for ? text : pupilsCopy(text), {}) };
  const filed = await importedFrom(text);
  if (!filed && readFront(text).for) return pupilsPage(identityOf(text), text);
  const id = filed ?? (await importPage(text, { origin: hashOf(text), identity: identityOf(text) }));
  // With no storage, the link is all that a reload has.
  if (!storageTrouble.peek()) history.replaceState(null, '', location.pathname + location.search);
  return ownPage(id, filed && text);
}

async function addressed(): Promise<Screen> {
  const query = parseQuery(location.search);
  const [copy, id, pupil] = ['copy', 'page', 'pupil'].map((name) => query.get(name));
  if (location.hash.startsWith(PAGE_LINK))
    return linkedPage(query.has('homework') || query.get('view') === 'pupil');
  const lesson = copy && (await lessonText(copy, siteLanguage, newId()));
  if (lesson) return ownPage(await importPage(lesson));
  return id ? ownPage(id) : pupil ? pupilsPage(pupil) : {};
}

export async function openNotebook(place: HTMLElement, services: Services): Promise<void> {
  const { state } = services.host;
  const screen = signal<Screen | undefined>(undefined);
  const listTitle = document.title;
  let shownAt = '';
  const addressNow = (): string =>
    `${['page', 'pupil'].map((name) => parseQuery(location.search).get(name))}${location.hash.startsWith(PAGE_LINK) && location.hash}`;

  async function show(next: Screen): Promise<void> {
    screen.peek()?.page?.close();
    if (next.page) await fetchFor(next.page.page.value);
    else {
      state.setOption('view', undefined);
      delete document.documentElement.dataset.view;
      document.title = listTitle;
      currentPage.value = undefined;
    }
    const isFromFile = next.page instanceof PupilsPage && !location.hash;
    state.setOption('copy', undefined);
    state.setOption('page', next.page instanceof OwnPage ? next.page.id : undefined);
    state.setOption('pupil', isFromFile ? (next.page as PupilsPage).identity : undefined);
    place.dataset.notebook = next.page ? 'page' : 'list';
    document.documentElement.toggleAttribute('data-has-page', Boolean(next.page));
    screen.value = next;
    shownAt = addressNow();
  }

  async function go(address?: Address, tab?: string): Promise<void> {
    screen.peek()?.page?.close();
    const next = !address ? {} : await (address[0] === 'page' ? ownPage : pupilsPage)(address[1]);
    history.pushState(null, '', location.pathname);
    state.setOption('tab', tab);
    scrollTo(0, 0);
    await show(next);
  }

  function Notebook(): JSX.Element | null {
    const now = screen.value;
    if (!now) return null;
    if (!now.page) return <PageList key={now} problem={now.problem} onOpen={go} />;
    const { page, sent } = now;
    return (
      <PageProvider key={page} {...{ page, services }}>
        {page instanceof OwnPage ? (
          <OwnScreen {...{ page, sent, go }} picture={services.picture} />
        ) : page instanceof PupilsPage ? (
          <PupilsScreen {...{ page, go }} picture={services.picture} />
        ) : (
          <GivenScreen />
        )}
      </PageProvider>
    );
  }

  if (state.arrived.has('given')) {
    place.dataset.notebook = 'page';
    effect(() => {
      const text = givenPage.value;
      if (text === undefined) return;
      untracked(async () => {
        const page = new ShownPage(text, {});
        await fetchFor(page.page.value);
        if (givenPage.peek() !== text) return;
        // The same page with an answer shown keeps its elements.
        const shown = screen.peek()?.page;
        if (shown && identityOf(shown.text.peek()) === identityOf(text)) shown.change(text);
        else screen.value = { page };
      });
    });
  } else {
    await show(await addressed());
    addEventListener('popstate', async () => addressNow() !== shownAt && show(await addressed()));
  }
  followQuery(computed(() => new Map([...state.query.value].filter(([key]) => !belongsToPage(key)))));
  shownAt = addressNow();
  render(<Notebook />, place.appendChild(document.createElement('div')));
}
