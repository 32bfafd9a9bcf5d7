// Makes one window of slides the wall of the class: it alone is connected, and its slide is the class's.
import { computed, effect, signal, untracked } from '@preact/signals';
import { shortHash } from '#assessment/hash.ts';
import type { Game } from '#assessment/kinds/kind.ts';
import { kindOf } from '#assessment/kinds/kinds.ts';
import { slideOf } from '#assessment/question.ts';
import { currentPage } from '#browser/current-page.ts';
import { formatQuery, isFigureKey } from '#figure/link.ts';
import type { Language } from '#i18n/languages.ts';
import { LIMITS, type PupilsPage } from '#relay/protocol.ts';
import { isAnswerShown, showAnswer } from '#runtime/answers.ts';
import { ATTEMPT, type ExerciseAttempt } from '#runtime/exercises/attempt.ts';
import type { PageState } from '#runtime/state.ts';
import type { FigureStore } from '#runtime/store.ts';
import type { Deck } from '#slides/deck.ts';
import { store, stored } from '#storage/web.ts';
import { newSecret } from '../codes.ts';
import type { Plan } from '../collections.ts';
import { topicKey } from '../keys.ts';
import { findRelay } from '../site.ts';
import { live } from './current.ts';
import type { Wall } from './host-class.ts';
import { questionsOn, roundOf, topicOf, type Start } from './plan.ts';
import { pupilsPage, thisAddress, thisLesson } from './pupils-page.ts';
import { answerOtherWindows } from './windows.ts';

/** In this tab's storage, the secret of the class that it was the wall of, and when it became so. */
const RESUMES = 'playable-math.wall';
/** A tab that is still open the next day is not still teaching yesterday's class. */
const RESUMES_FOR_MS = 3 * 60 * 60_000;
const thisWindow = newSecret();

/** The page is too long to send to the phones. */
export const isTooLong = signal(false);

export const isThisWall = (): boolean => live.plan?.wall === thisWindow;

const lastClassHere = (): string | null => stored('sessionStorage', RESUMES);

async function claimWall(): Promise<void> {
  const here = thisLesson.peek();
  if (!here) return;
  const [{ name, lesson }, address] = [here, thisAddress()];
  const relay = live.plan?.hasPhones ? (live.plan.relay ?? (await findRelay())) : undefined;
  await live.change((plan) => ({
    ...{ wall: thisWindow, lesson: name, address, relay },
    lessons: { ...plan.lessons, [name]: { ...lesson, date: plan.lessons[name]?.date ?? Date.now() } },
    slide: name === plan.lesson ? plan.slide : '?',
  }));
  store('sessionStorage', RESUMES, `${live.plan?.secret} ${Date.now()}`);
}

/** Puts the chosen figures back as the lesson prepared them, and covers their answers. */
function reset(state: PageState, isChosen: (key: string) => boolean): void {
  const query = new Map([...state.prepared].filter(([key]) => isChosen(key)));
  state.restore({ query, kept: new Map() }, isChosen);
}

/** Nothing that an earlier class was shown stays uncovered. Figures that were set up for the first class stay set. */
export async function startClass({ host: { state } }: Deck, start: Start): Promise<void> {
  const isUsed = lastClassHere() !== null || currentPage.peek()?.text !== undefined;
  reset(state, (key) => (isUsed ? isFigureKey(key) : key.endsWith('.shown') || key.endsWith(`.${ATTEMPT}`)));
  await live.start(start);
  await claimWall();
}

/** A page that the class has not had yet starts afresh too, but for what the link to it has set. */
export async function resumeClass({ host: { state } }: Deck): Promise<void> {
  const taught = Object.values(live.plan?.lessons ?? {});
  if (!taught.some(({ page }) => page === thisLesson.peek()?.lesson.page))
    reset(state, (key) => isFigureKey(key) && !state.arrived.has(key));
  await claimWall();
}

/** The figures as they stand, or as many of them as can be sent, the slide's own first. */
function handout({ host }: Deck, slide: HTMLElement): string {
  const entries = [...host.state.query.peek()].filter(([key]) => isFigureKey(key));
  const own = entries.filter(([key]) => key.startsWith(`${slide.dataset.live}.`));
  return (
    [entries, own]
      .map((some) => formatQuery(new Map(some)))
      .find((query) => query.length <= LIMITS.queryLength) ?? ''
  );
}

type Playing = { game: Game; store: FigureStore; slide: string };

function wallOf(deck: Deck, playing: () => Playing | undefined): Wall {
  const isUncovered = (slide: string): boolean =>
    deck.slides.some(({ element }) => element.id === slide && isAnswerShown(deck.host.state, element));
  const written = shortHash(currentPage.peek()?.text ?? '');
  const pages = new Map<Language, Promise<PupilsPage | undefined>>();

  function closedIn(plan: Plan): string[] {
    const closed = plan.lessons[plan.lesson].questions.filter((question) => {
      const [kind, now] = [kindOf(question), playing()];
      if (kind?.game) return now?.slide !== question.id || !kind.game.isClassToMove(now.store);
      return kind?.isVote && (plan.shown.includes(topicOf(plan, question)) || isUncovered(slideOf(question)));
    });
    return [...new Set(closed.map((question) => topicOf(plan, question)))];
  }

  return {
    edition: () => `${live.plan?.lesson} ${written}`,
    uncovered() {
      const [{ plan }, { state }, slide] = [live, deck.host, deck.slides[deck.current.value].element];
      const [question] = plan ? questionsOn(plan, slide.id) : [];
      if (!plan || !question) return;
      const work = state.kept.value.get(`${slide.dataset.live}.${ATTEMPT}`) as ExerciseAttempt | undefined;
      return work?.shown || isAnswerShown(state, slide) ? topicOf(plan, question) : undefined;
    },
    scene() {
      const { plan } = live;
      if (!plan?.lessons[plan.lesson]) return { closed: [] };
      const item = currentPage.peek()?.outline.items.find(({ id }) => id === plan.slide);
      const answer = item?.kind === 'question' && isUncovered(item.id) ? item.answer : undefined;
      return { closed: closedIn(plan), answer: answer?.slice(0, LIMITS.answerLength) };
    },
    async pageFor(language) {
      if (!pages.has(language)) pages.set(language, pupilsPage(language));
      const page = await pages.get(language)?.catch((error) => {
        pages.delete(language);
        throw error;
      });
      isTooLong.value = !page;
      return page;
    },
  };
}

function lead(deck: Deck): () => void {
  const slide = computed(() => deck.slides[deck.current.value].element);
  const handouts = computed(() => live.plan?.handouts);
  const round = computed(() => live.plan && roundOf(live.plan, topicKey(live.plan.lesson, slide.value.id)));
  const game = computed(() => {
    const [question] = live.plan ? questionsOn(live.plan, slide.value.id) : [];
    return question && kindOf(question)?.game;
  });
  const playing = signal<Playing | undefined>(undefined);
  let handedOut = handouts.peek();
  let voting = { on: slide.peek(), round: round.peek() };

  const { relay, secret } = live.plan as Plan;
  let stopHosting: (() => void) | undefined;
  let isLeading = true;
  async function host(relay: string): Promise<void> {
    const { hostClass } = await import('./host-class.ts');
    if (isLeading && live.plan?.secret === secret)
      stopHosting = hostClass(
        relay,
        live,
        wallOf(deck, () => playing.value),
      );
  }
  if (relay) void host(relay);

  const endings = [
    effect(() => {
      const [element, count] = [slide.value, handouts.value];
      untracked(() => {
        const turned = { spotlight: undefined, resultsPage: 0, isCounting: false };
        // After a reload, the phones keep what they were handed before it.
        if (element.id !== live.plan?.slide || count !== handedOut)
          void live.change({ ...turned, slide: element.id, query: handout(deck, element) });
        handedOut = count;
      });
    }),
    // A vote with its answer on show would be closed from the start.
    effect(() => {
      const before = voting;
      voting = { on: slide.value, round: round.value };
      if (before.on === voting.on && before.round !== voting.round)
        showAnswer(deck.host.state, voting.on, false);
    }),
    effect(() => {
      const [element, rules] = [slide.value, game.value];
      if (!rules) return;
      void untracked(() => deck.host.wake(element)).then((mounted) => {
        if (mounted) playing.value = { game: rules, store: mounted.store, slide: element.id };
      });
    }),
    effect(() => {
      const moves = playing.value?.game.movesIn(playing.value.store);
      if (moves !== undefined) void untracked(() => live.change({ game: moves }));
    }),
    answerOtherWindows((key) =>
      key === 'PageDown' ? deck.advance(1) : key === 'PageUp' ? deck.advance(-1) : deck.blank(!deck.isBlank),
    ),
  ];
  return () => {
    isLeading = false;
    stopHosting?.();
    endings.forEach((end) => end());
  };
}

/** Leads the class whenever this window is its wall, until the function that it returns is called. */
export function standBy(deck: Deck): () => void {
  // A page that has been edited, or another page in this tab, must be claimed before it is taught.
  const isClaimed = signal(false);
  const name = thisLesson.peek()?.name;
  const led = computed(
    () => isClaimed.value && isThisWall() && live.plan?.lesson === name && live.plan?.secret,
  );
  const { state } = deck.host;
  let isStopped = false;
  void live.ready.then(async () => {
    const isInvited = state.query.peek().get('class') === 'resume';
    state.setOption('class', undefined);
    const [secret, since] = lastClassHere()?.split(' ') ?? [];
    const wasJustHere = secret === live.plan?.secret && Date.now() - Number(since) < RESUMES_FOR_MS;
    if (isStopped) return;
    if (live.plan && (isInvited || wasJustHere)) await resumeClass(deck);
    else if (isThisWall()) await live.change({ wall: undefined });
    isClaimed.value = true;
  });
  const stop = effect(() => (led.value ? untracked(() => lead(deck)) : undefined));
  return () => {
    isStopped = true;
    stop();
  };
}
