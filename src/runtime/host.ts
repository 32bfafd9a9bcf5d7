// Wakes the figures that the build has written into a page: loads and mounts each as it nears the screen.
import type { Language } from '#i18n/languages.ts';
import { all, on, languageOf } from '#browser/page.ts';
import { replay, takeEarlyInput } from './early-input.ts';
import type { Subject } from './load.ts';
import { mount, type Mounted } from './mount.tsx';
import type { PageState } from './state.ts';

/** What a feature needs of the page that it works on. */
export interface Host {
  readonly state: PageState;
  /** On a first visit, settles when the first figure is live. */
  readonly opened: Promise<unknown>;
  /** Wakes the figure that this element is in, or speaks of. Undefined if it could not be loaded. */
  wake(target: HTMLElement): Promise<Mounted | undefined>;
  /** For a figure or its prose that has been added to the page: wakes it as it nears the screen. */
  watch(target: HTMLElement): void;
  /** For one that is about to leave the page. */
  release(target: HTMLElement): void;
}

export function subjectOf(element: HTMLElement): Subject & { language: Language } {
  const { figure, path = '', state, worksheet, script } = element.dataset;
  const kind = figure ? 'figure' : worksheet === undefined ? 'exercise' : 'worksheet';
  return { kind, path, prepared: state, title: worksheet, script, language: languageOf(element) };
}

export const figureFor = (target: HTMLElement): HTMLElement | null =>
  target.dataset.of
    ? document.querySelector(`[data-figure="${target.dataset.of}"]`)
    : target.closest('[data-live]');

const bindProse = ({ store, bind }: Mounted): void => all(`[data-of="${store.id}"]`).forEach(bind);

/** Nothing wakes before `isRestored` settles, so that no figure starts on a state that is about to be replaced. */
export function hostFigures(state: PageState, isRestored?: Promise<unknown>): Host {
  const woken = new Map<HTMLElement, Promise<Mounted | undefined>>();

  async function start(element: HTMLElement): Promise<Mounted | undefined> {
    const key = element.dataset.live ?? '';
    try {
      await isRestored;
      const mounted = await mount(element, { ...subjectOf(element), key, state });
      bindProse(mounted);
      const early = takeEarlyInput(element);
      // It was aimed at the first frame, and would mean something else in any other state.
      if (!mounted.store.link()) replay(early);
      return mounted;
    } catch (error) {
      console.error(error);
      element.dataset.status = 'failed';
      all('.notice', element)[0].textContent = document.body.dataset.loadFailed ?? '';
    }
  }

  async function wake(target: HTMLElement): Promise<Mounted | undefined> {
    const element = figureFor(target);
    // A timer or an observer may still name one that has left the page, and nothing would release it again.
    if (!element?.isConnected) return;
    const waking = woken.get(element) ?? start(element);
    woken.set(element, waking);
    const mounted = await waking;
    if (target.dataset.of && woken.get(element) === waking) mounted?.bind(target);
    return mounted;
  }

  const [inSight, nearby] = ['0px', '100% 0px'].map(
    (rootMargin) =>
      new IntersectionObserver(
        (entries, observer) =>
          entries.forEach(async ({ target, isIntersecting }) => {
            // Each target costs a little in every frame.
            if (isIntersecting && (await wake(target as HTMLElement))) observer.unobserve(target);
          }),
        { rootMargin },
      ),
  );
  const watch = (target: HTMLElement): void => nearby.observe(target);

  function release(target: HTMLElement): void {
    nearby.unobserve(target);
    woken.get(target)?.then((mounted) => mounted?.dispose());
    woken.delete(target);
  }

  function wakeWhatShows(): void {
    const changed = [...state.query.peek().keys(), ...state.kept.peek().keys()].map(
      (key) => key.split('.')[0],
    );
    // Until the reader moves, only controls in sight are fetched: at the defaults, values are right as built.
    for (const target of all(`[data-live], [data-${changed.length > 0 ? 'of' : 'scrub'}]`))
      inSight.observe(target);
    for (const figure of all('[data-figure]')) {
      const { live = '', shares = '' } = figure.dataset;
      if ([live, ...shares.split(' ')].some((key) => changed.includes(key))) wake(figure);
    }
  }
  const [first] = window.wholePage ? all('[data-figure]') : [];
  const opened = Promise.resolve(first && wake(first));
  const isReady = Promise.all([isRestored, window.wholePage]);
  // Some of its prose may be in the part of the article that is parsed later.
  Promise.all([opened, isReady]).then(([mounted]) => mounted && bindProse(mounted));
  isReady.then(wakeWhatShows);
  addEventListener('scroll', () => isReady.then(() => all('[data-live], [data-of]').forEach(watch)), {
    once: true,
  });
  on('focusin', '[data-live], [data-of]', wake);

  return { state, opened, wake, watch, release };
}
