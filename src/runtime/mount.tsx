// Puts a figure or an exercise into any element.
import type { Figure } from '#kit/view.ts';
import { computed, effect, signal } from '@preact/signals';
import { hydrate, render } from 'preact';
import { phrase } from '#figure/text.ts';
import type { Language } from '#i18n/languages.ts';
import { FigureBody, type FigureEnvironment } from './FigureBody.tsx';
import { watchGestures } from './gestures.ts';
import { InlineNumber } from './InlineNumber.tsx';
import type { Subject } from './load.ts';
import { claim } from './shared-store.ts';
import type { PageState } from './state.ts';
import type { FigureStore } from './store.ts';
import { workerRunner } from './worker-runner.ts';

export interface Mounting extends Subject {
  /** Its name in links. Mounts with one key and one state are views of one store. */
  readonly key: string;
  readonly state: PageState;
  readonly language: Language;
  /** A second look at a figure that is elsewhere on the page: it has no controls, and claims no anchor. */
  readonly pictureOnly?: boolean;
  /** Laid out as on a phone, whatever the screen. */
  readonly narrow?: boolean;
}

export interface Mounted {
  readonly store: FigureStore;
  readonly figure: Figure;
  /** For whatever else is drawn from this store. */
  readonly environment: FigureEnvironment;
  /** Connects an inline number or value (`data-scrub`, `data-value`) to the store, until `dispose`. */
  bind(prose: HTMLElement): void;
  dispose(): void;
}

/** Keeps an inline number or a value current, until the function that it returns is called. */
function bindProse(prose: HTMLElement, figure: Figure, environment: FigureEnvironment): () => void {
  const { scrub, value } = prose.dataset;
  const { store } = environment.figure;
  if (scrub) {
    // Unlike hydrating, this brings the built input up to date, and it too keeps the focus there.
    render(<InlineNumber name={scrub} environment={environment} />, prose);
    const stopGestures = watchGestures(prose, store.beginGesture);
    return () => (stopGestures(), render(null, prose));
  }
  return effect(() => {
    if (!value) return;
    prose.classList.toggle('stale', store.status.value !== 'ready');
    try {
      const text = phrase(figure, environment.language, value, store.frame.value);
      // Even the same text would have its paragraph laid out again.
      if (prose.textContent !== text) prose.textContent = text;
    } catch (error) {
      store.fail(error);
    }
  });
}

let copies = 0;

/** Markup from the build is adopted as it stands. Otherwise the element gains a body. */
export async function mount(element: HTMLElement, mounting: Mounting): Promise<Mounted> {
  const { kind, path, key, state, language, pictureOnly, narrow } = mounting;
  const stored = element.querySelector('script[data-result]')?.textContent;
  const [shared, release] = await claim(state, key, mounting, stored);
  const { figure, store, views, showing } = shared;

  const built = element.querySelector<HTMLElement>(':scope > .figure-body');
  const body = built ?? Object.assign(document.createElement('div'), { className: 'figure-body' });
  // The build drew the first frame, and a store that is already running may be past it.
  const adopts = body.hasChildNodes() && !shared.disconnect;
  const onScreen = signal(false);
  const live = signal(!adopts);
  const environment: FigureEnvironment = {
    language,
    onScreen,
    live,
    narrow,
    fail: store.fail,
    figure: {
      store,
      text: figure.texts[language],
      name: adopts ? key : `${key} ${++copies}`,
      runsJobs: computed(() => state.runsJobs.value && views.value[0] === element),
      jobRunner: () => workerRunner(`${path}/job.ts`),
    },
  };

  const [essay, id] = path.split('/');
  Object.assign(element.dataset, { path, essay: essay === 'home' ? id : essay });
  if (narrow) element.classList.add('narrow-mount');
  if (pictureOnly) element.classList.add('picture-only');
  else
    Object.assign(
      element.dataset,
      { live: key },
      kind === 'figure' && { figure: key },
      kind === 'exercise' && { exercise: id },
    );
  if (!built) element.prepend(body);

  const tree = <FigureBody View={figure.View} environment={environment} />;
  if (adopts) hydrate(tree, body);
  else body.replaceChildren();
  live.value = true;
  shared.disconnect ??= store.connect(shared.runner);
  if (!adopts) render(tree, body);
  views.value = [...views.value, element];

  function noteSight(target: Element, isInSight: boolean): void {
    showing[isInSight ? 'add' : 'delete'](target);
    if (target === element) onScreen.value = isInSight;
    store.wanted.value = showing.size > 0;
  }
  const observer = new IntersectionObserver((entries) =>
    entries.forEach(({ target, isIntersecting }) => noteSight(target, isIntersecting)),
  );
  observer.observe(element);
  const texts = new MutationObserver(async (records) => {
    const isTextGone = records.some(({ removedNodes }) =>
      [...removedNodes].some((node) => node instanceof Text),
    );
    if (isTextGone) (await import('./translation.ts')).surviveTranslation(records);
  });
  texts.observe(body, { childList: true, subtree: true });
  const want = (): void => void (store.wanted.value = true);
  addEventListener('beforeprint', want);

  const stopStatus = effect(() => void (element.dataset.status = store.status.value));
  const stopGestures = watchGestures(body, store.beginGesture);
  const bound = new Map<HTMLElement, () => void>();

  function unbind(prose: HTMLElement): void {
    bound.get(prose)?.();
    bound.delete(prose);
    observer.unobserve(prose);
    noteSight(prose, false);
  }

  function bind(prose: HTMLElement): void {
    for (const earlier of bound.keys()) if (!earlier.isConnected) unbind(earlier);
    if (bound.has(prose)) return;
    observer.observe(prose);
    bound.set(prose, bindProse(prose, figure, environment));
  }

  let isDisposed = false;
  function dispose(): void {
    if (isDisposed) return;
    isDisposed = true;
    [...bound.keys()].forEach(unbind);
    observer.disconnect();
    texts.disconnect();
    removeEventListener('beforeprint', want);
    noteSight(element, false);
    stopStatus();
    stopGestures();
    render(null, body);
    if (!built) body.remove();
    delete element.dataset.status;
    views.value = views.value.filter((view) => view !== element);
    release();
  }

  return { store, figure, environment, bind, dispose };
}
