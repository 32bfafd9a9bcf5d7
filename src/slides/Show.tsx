import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { formatQuery } from '#figure/link.ts';
import { slidesText } from './words.ts';
import { Dialog } from '#browser/Dialog.tsx';
import { isPlainClick, pageLanguage } from '#browser/page.ts';
import type { ClassViews } from './class-views.ts';
import { Covers } from './Covers.tsx';
import { keySentence, type Deck } from './deck.ts';
import { keepFitted } from './fit.ts';
import { listen } from './input.ts';
import { neighbouringPart, openPart, takeLostFullScreen } from './parts.ts';
import { followWall, leadPresenter } from './peer.ts';
import { putInAddress } from './place.ts';
import { Presenter } from './Presenter.tsx';
import { Thumbnail } from './Thumbnail.tsx';
import { useLoaded } from './use-loaded.ts';

const text = slidesText[pageLanguage()];

/** A browser may refuse, and the show then goes on in its window. */
function fillScreen(): void {
  if (document.fullscreenEnabled && !document.fullscreenElement)
    document.documentElement.requestFullscreen().catch(() => {});
}

const toggleFullScreen = (): unknown =>
  document.fullscreenElement ? document.exitFullscreen() : fillScreen();

/** Makes the essay's parts one show, until the signal aborts. */
function joinParts(deck: Deck, signal: AbortSignal): void {
  deck.onPastEnd = (by) => {
    const address = neighbouringPart(by, deck.host.state.query.peek());
    if (address) openPart(address);
  };
  signal.addEventListener('abort', () => (deck.onPastEnd = undefined));

  // The last slide's link is such a turn too, so that both windows go.
  function onLink(event: MouseEvent): void {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    deck.turn(1);
  }
  document.getElementById('next-part')?.querySelector('a')?.addEventListener('click', onLink, { signal });

  if (takeLostFullScreen()) addEventListener('keydown', fillScreen, { signal, capture: true, once: true });
}

/** Puts the current slide on the wall, and its prose in the notes. */
export function useWall({ slides, current }: Deck): void {
  const index = current.value;
  useLayoutEffect(() => {
    const { element, heading, notes } = slides[index];
    const mark = (shown: boolean): void => {
      element.classList.toggle('on-wall', shown);
      for (const note of notes) note.classList.toggle('in-notes', shown);
    };
    element.dataset.heading = heading;
    mark(true);
    putInAddress(element.id);
    scrollTo(0, 0);
    const stopFitting = keepFitted(element);
    return () => {
      stopFitting();
      mark(false);
    };
  }, [index]);
}

function Overview({
  deck: { slides, current, host },
  onClose,
}: {
  deck: Deck;
  onClose(): void;
}): JSX.Element {
  function choose(index: number): void {
    current.value = index;
    onClose();
  }
  return (
    <Dialog name="overview" title={text.overview} closeLabel={text.close} onClose={onClose}>
      <p>{text.keys}</p>
      <ol>
        {slides.map((slide, index) => (
          <li key={index}>
            <Thumbnail slide={slide} host={host} />
            <button
              type="button"
              aria-current={index === current.value}
              autofocus={index === current.value}
              onClick={() => choose(index)}
            >
              {`${index + 1}. ${keySentence(slide)}`}
            </button>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

interface ShowProps {
  deck: Deck;
  classViews: ClassViews;
  isPresenter: boolean;
}

export function Show({ deck, classViews, isPresenter }: ShowProps): JSX.Element {
  const { slides, current } = deck;
  const { state } = deck.host;
  const [overview, setOverview] = useState(false);
  const [blocked, setBlocked] = useState(false);
  const highContrast = state.query.value.get('contrast') === 'high';
  const liveClass = useLoaded(classViews.forTeacher);
  useWall(deck);

  useLayoutEffect(() => {
    const ending = new AbortController();
    function startShow(): void {
      deck.blank(false);
      if (!isPresenter) fillScreen();
    }
    const shortcuts = { o: () => setOverview(true), f: toggleFullScreen };
    listen(deck, { shortcuts, startShow }, ending.signal);
    joinParts(deck, ending.signal);
    (isPresenter ? followWall : leadPresenter)(deck, ending.signal);
    return () => ending.abort();
  }, []);

  function openPresenter(): void {
    const search = formatQuery(new Map([...state.query.value, ['view', 'presenter']]));
    setBlocked(!open(search + location.hash, 'presenter', 'popup,width=1200,height=720'));
  }

  return (
    <>
      {overview && <Overview deck={deck} onClose={() => setOverview(false)} />}
      {isPresenter && <Presenter deck={deck} />}
      {liveClass && <liveClass.Covers deck={deck} />}
      <Covers deck={deck} />
      <nav class="slide-bar" aria-label={text.bar}>
        <button type="button" aria-label={text.previous} onClick={() => deck.turn(-1)}>
          ←
        </button>
        <span role="status">
          {`${current.value + 1} / ${slides.length}`}
          <span class="visually-hidden">{keySentence(slides[current.value])}</span>
        </span>
        <button type="button" aria-label={text.next} onClick={() => deck.turn(1)}>
          →
        </button>
        <button type="button" onClick={() => setOverview(true)}>
          {text.overview}
        </button>
        <span class="for-projectors">
          {document.fullscreenEnabled && (
            <button type="button" onClick={toggleFullScreen}>
              {text.fullScreen}
            </button>
          )}
          <button
            type="button"
            aria-pressed={highContrast}
            onClick={() => state.setOption('contrast', highContrast ? undefined : 'high')}
          >
            {text.contrast}
          </button>
          {!isPresenter && (
            <button type="button" onClick={openPresenter}>
              {text.presenter}
            </button>
          )}
        </span>
        {!isPresenter && (
          <button type="button" onClick={() => deck.leave()}>
            {text.leave}
          </button>
        )}
        {liveClass && <liveClass.Button deck={deck} isPresenter={isPresenter} />}
        {blocked && (
          <p class="notice" role="alert">
            {text.blocked}
          </p>
        )}
      </nav>
    </>
  );
}
