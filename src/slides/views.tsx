// The other ways to see a page, chosen by `?view=`. Each is the same elements under other CSS.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import { render, type JSX } from 'preact';
import { placeId } from '#browser/reading.ts';
import { parseQuery, type Query } from '#figure/link.ts';
import type { Host } from '#runtime/host.ts';
import type { ClassViews } from './class-views.ts';
import { Deck } from './deck.ts';
import { slideInAddress } from './place.ts';
import { holdTopLine, Script } from './Script.tsx';
import { Show, useWall } from './Show.tsx';
import { useLoaded } from './use-loaded.ts';

function Alone({ deck }: { deck: Deck }): null {
  useWall(deck);
  return null;
}

function Pupil({ deck, classViews }: { deck: Deck; classViews: ClassViews }): JSX.Element {
  const View = useLoaded(classViews.forPupil);
  return (
    <>
      {deck.slides.length > 0 && <Alone deck={deck} />}
      {View && <View deck={deck} />}
    </>
  );
}

function viewOf(name: string | undefined, deck: Deck, classViews: ClassViews): JSX.Element | undefined {
  // A phone has no slides until its teacher has sent them.
  if (name === 'pupil') return <Pupil deck={deck} classViews={classViews} />;
  if (deck.slides.length === 0) return;
  if (name === 'slides' || name === 'presenter')
    return <Show key={name} deck={deck} classViews={classViews} isPresenter={name === 'presenter'} />;
  if (name === 'figure') return <Alone deck={deck} />;
  if (name === 'script') return <Script deck={deck} />;
}

function readDeck(host: Host, place: string): Deck {
  const start = document.querySelector<HTMLAnchorElement>('article a[href^="?view=slides"]');
  host.state.prepared = parseQuery(start?.search ?? '');
  // An aside stays off the wall, but a link to a slide must show its figure wherever the essay keeps it.
  const named = document.getElementById(place);
  if (document.documentElement.dataset.view && named?.matches('[data-part] > .aside > figure'))
    named.parentElement?.before(named);
  const deck = new Deck(document.querySelector('article'), host);
  deck.turnTo(place);
  return deck;
}

function followView(host: Host, classViews: ClassViews): ReadonlySignal<Deck> {
  const { state } = host;
  const deck = signal(readDeck(host, slideInAddress()));
  const root = document.documentElement;
  // First in the page, so that a thumbnail's gradients resolve to its own, not to a hidden original's.
  const stage = document.body.insertBefore(document.createElement('div'), document.body.firstChild);
  const view = computed(() => state.query.value.get('view'));

  addEventListener('hashchange', () => deck.value.turnTo(slideInAddress()));
  addEventListener('popstate', () => history.state?.isReading && view.value && deck.value.leave());
  // A reader's own page arrives after the script does, and changes as it is edited.
  document.addEventListener('pagechange', () => {
    const place = slideInAddress();
    render(null, stage);
    deck.value = readDeck(host, place);
  });
  effect(() => void root.classList.toggle('high-contrast', state.query.value.get('contrast') === 'high'));
  effect(() => {
    const shown = viewOf(view.value, deck.value, classViews);
    const [was, wasOnWall] = [root.dataset.view, document.querySelector('.on-wall')];
    const returnToLine = was === 'script' && !shown ? holdTopLine() : undefined;
    if (shown) root.dataset.view = view.value;
    else delete root.dataset.view;
    untracked(() => render(shown, stage));
    if (!shown) wasOnWall?.scrollIntoView();
    returnToLine?.();
    // The link to the script is at the page's foot.
    if (root.dataset.view === 'script' && was !== 'script') scrollTo(0, 0);
  });
  return deck;
}

/** The entries for figures that the reader has not changed. */
function untouched(prepared: Query, query: Query): Query {
  const figureOf = (key: string): string => key.split('.')[0];
  const touched = new Set([...query.keys()].map(figureOf));
  return new Map([...prepared].filter(([key]) => !touched.has(figureOf(key))));
}

let deck: ReadonlySignal<Deck> | undefined;

/** Shows the view in the address. A link to a view is followed without reloading, so every figure stays as it is. */
export function showViews(host: Host, classViews: ClassViews, link?: HTMLElement): void {
  const isFirst = !deck;
  deck ??= followView(host, classViews);
  if (!(link instanceof HTMLAnchorElement)) return;
  const { query } = host.state;
  // F5 follows a lesson's link too, but must not undo what has been done.
  const resumes = link.hasAttribute('data-resume');
  link.removeAttribute('data-resume');
  const linked = parseQuery(link.search);
  const added = !resumes ? linked : isFirst ? untouched(linked, query.value) : [['view', 'slides'] as const];
  // Back returns to reading.
  if (!query.value.has('view')) {
    history.replaceState({ ...history.state, isReading: true }, '');
    history.pushState({ ...history.state, isReading: false }, '');
  }
  deck.value.turnTo(link.hash.slice(1) || placeId());
  query.value = new Map([...query.value, ...added]);
}
