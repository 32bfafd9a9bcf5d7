// Joins a page to the memory of its essay, and tells the reader what that has done.
import { action, make, offer } from '#browser/offer.ts';
import { all, pageLanguage } from '#browser/page.ts';
import { paced } from '#browser/paced.ts';
import { isFigureKey, parseAddress } from '#figure/link.ts';
import { bilingual } from '#i18n/languages.ts';
import { figureOf, Memory } from '#runtime/memory.ts';
import type { PageState, Snapshot } from '#runtime/state.ts';
import { store, stored } from '#storage/web.ts';

const words = bilingual({
  en: {
    recalled: 'The figures are as you left them.',
    afresh: 'Start afresh',
    cleared: 'Every figure of this essay is as new.',
    undo: 'Undo',
    linked: 'This link has values of its own. Yours are kept.',
    own: 'Show mine',
    adopt: 'Keep these',
  },
  zh: {
    recalled: '图还是你上次离开时的样子。',
    afresh: '从头开始',
    cleared: '这篇文章的图已全部复原。',
    undo: '撤销',
    linked: '现在显示的是链接里的设置，你自己的还留着。',
    own: '看我的',
    adopt: '改用这些',
  },
})[pageLanguage()];

const note = (text: string): HTMLElement => make('p', {}, text);
const withOwners = ({ dataset }: HTMLElement): string[] => [
  dataset.live ?? '',
  ...(dataset.shares?.split(' ') ?? []),
];

const visitKey = (essay: string): string => `playable-math.visit:${essay}`;

/** The figures that the address gives values to, the one that it names, and those that they share parameters with. */
function linkedFigures(state: PageState): string[] {
  const named = [...state.arrived.keys()].filter(isFigureKey).map((key) => key.split('.')[0]);
  const { anchor } = parseAddress(location);
  const shown = all('[data-live]').filter(
    ({ id, dataset }) => id === anchor || named.includes(dataset.live ?? ''),
  );
  return named.length > 0 ? [...named, ...shown.flatMap(withOwners)] : [];
}

/** Notes those figures in the browser's history, so that a reload or Back treats them the same way. */
const noteLinked = ({ setByLink, onlyInLink }: Memory): void =>
  history.replaceState({ ...history.state, setByLink: [...setByLink], onlyInLink: [...onlyInLink] }, '');

export async function startAfresh(memory: Memory): Promise<void> {
  const undo = await memory.startAfresh();
  noteLinked(memory);
  const takeBack = action(words.undo, () => undo().then(() => noteLinked(memory)));
  // The reader may have to scroll far to see what has gone.
  offer('afresh', [note(words.cleared), takeBack], Infinity);
}

async function recall(memory: Memory, state: PageState, essay: string, wasHere: boolean): Promise<void> {
  for (const figure of history.state?.setByLink ?? []) memory.setByLink.add(figure);
  for (const figure of history.state?.onlyInLink ?? []) memory.onlyInLink.add(figure);
  // After a reload the tab's own state stands, whatever another tab has done since.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const inTab = [...state.query.peek().keys(), ...state.kept.peek().keys()].map(figureOf);
  const hasRecalled = await memory.recall(
    wasHere ? [] : linkedFigures(state),
    navigation?.type === 'reload' ? inTab : [],
  );

  const settle = (winner: 'own' | 'linked'): unknown => memory.settle(winner).then(() => noteLinked(memory));
  if (memory.setByLink.size > 0)
    offer(
      'set-by-link',
      [
        note(words.linked),
        action(words.own, () => settle('own')),
        action(words.adopt, () => settle('linked')),
      ],
      2,
    );
  else if (hasRecalled && !stored('sessionStorage', visitKey(essay)))
    offer('afresh', [note(words.recalled), action(words.afresh, () => startAfresh(memory))]);
}

/** `since` is the state that the page opened with, where there was nothing to recall. */
export async function remember(
  state: PageState,
  essay: string,
  wasHere: boolean,
  since?: Snapshot,
): Promise<Memory> {
  await window.wholePage;
  const memory = new Memory(state, essay, new Set(all('[data-live]').flatMap(withOwners)), since);
  if (!since) await recall(memory, state, essay, wasHere);
  else for (const figure of linkedFigures(state)) memory.onlyInLink.add(figure);
  noteLinked(memory);
  memory.follow(paced);
  // Back may return to a page that the browser has kept alive, while another part changed what they share.
  addEventListener('pageshow', ({ persisted }) => persisted && memory.recall());
  store('sessionStorage', visitKey(essay), 'begun');
  return memory;
}
