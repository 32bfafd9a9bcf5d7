// Keeps the wall and the presenter's window in step. Messages work from file:// too, as channels do not.
// The wall holds the state and does the searching. The presenter sends it each change, and shows what comes back.
import { batch, effect } from '@preact/signals';
import { changedKeys, formatSnapshot, parseSnapshot } from '#runtime/snapshot.ts';
import type { Snapshot } from '#runtime/state.ts';
import type { Deck } from './deck.ts';
import { partAt } from './parts.ts';
import type { Way } from './steps.ts';

interface Message {
  /** The sender's path. It differs from the receiver's once the wall has gone on to another part. */
  readonly page: string;
  readonly slide?: number;
  readonly snapshot: string;
  /** From the presenter: the only entries that the snapshot speaks of. */
  readonly changed?: readonly string[];
  /** From the presenter: a turn past the first or the last slide. */
  readonly pastEnd?: Way;
  /** How many changes the presenter has sent, or the wall has heard. */
  readonly count: number;
}

const GREET_EVERY_MS = 1000;
const origin = location.protocol === 'file:' ? '*' : location.origin;
const isShared = (key: string): boolean => key !== 'view';

function send(peer: Window | null, message: Omit<Message, 'page'>): void {
  peer?.postMessage({ playableMath: { ...message, page: location.pathname } }, origin);
}

function receive(
  signal: AbortSignal,
  isPeer: (source: Window) => boolean,
  hear: (message: Message, source: Window) => void,
): void {
  function onMessage(event: MessageEvent<{ playableMath?: Message } | null>): void {
    const source = event.source as Window | null;
    const message = event.data?.playableMath;
    if (message && source && isPeer(source) && (origin === '*' || event.origin === origin))
      batch(() => hear(message, source));
  }
  addEventListener('message', onMessage, { signal });
}

function apply({ slide, snapshot, changed }: Message, { host, slides, current }: Deck): void {
  const parsed = changed?.length === 0 ? undefined : parseSnapshot(snapshot);
  if (parsed) host.state.restore(parsed, (key) => changed?.includes(key) ?? isShared(key));
  if (slide !== undefined && slides[slide]) current.value = slide;
}

export function leadPresenter(deck: Deck, signal: AbortSignal): void {
  let presenter: Window | null = null;
  let count = 0;
  function report(): void {
    const [slide, snapshot] = [deck.current.value, deck.host.state.snapshot(isShared)];
    if (presenter && !presenter.closed) send(presenter, { slide, snapshot: formatSnapshot(snapshot), count });
  }
  signal.addEventListener('abort', effect(report));
  receive(
    signal,
    (source) => source.opener === window,
    (message, source) => {
      presenter = source;
      count = message.count;
      if (message.page === location.pathname) {
        apply(message, deck);
        if (message.pastEnd) deck.onPastEnd?.(message.pastEnd);
      }
      report();
    },
  );
}

export function followWall(deck: Deck, signal: AbortSignal): void {
  const { state } = deck.host;
  const wall: Window | null = opener;
  const now = (): { slide: number; snapshot: Snapshot } => ({
    slide: deck.current.value,
    snapshot: state.snapshot(isShared),
  });
  let agreed = now();
  let count = 0;
  let shown = '';
  let isLeaving = false;

  function tell(changed: string[], slide?: number, pastEnd?: Way): void {
    const snapshot = formatSnapshot(state.snapshot((key) => changed.includes(key)));
    send(wall, { slide, snapshot, changed, pastEnd, count: ++count });
  }

  const alone = deck.onPastEnd;
  deck.onPastEnd = (by) => (wall && !wall.closed ? tell([], undefined, by) : alone?.(by));

  function followTo(page: string): void {
    const part = partAt(page);
    if (!part || isLeaving) return;
    isLeaving = true;
    location.replace(`${part}?view=presenter`);
  }

  const stopSending = effect(() => {
    const { slide, snapshot } = now();
    const changed = changedKeys(agreed.snapshot, snapshot);
    const hasTurned = slide !== agreed.slide;
    agreed = { slide, snapshot };
    if (!hasTurned && changed.length === 0) return;
    shown = '';
    tell(changed, hasTurned ? slide : undefined);
  });

  receive(
    signal,
    (source) => source === wall,
    (message) => {
      if (message.page !== location.pathname) return followTo(message.page);
      // Passes over what is no news, and what the wall said before it heard our latest change.
      if (message.count !== count || message.snapshot + message.slide === shown) return;
      shown = message.snapshot + message.slide;
      apply(message, deck);
      agreed = now();
    },
  );

  // The wall forgets this window when it reloads. Without a wall, this window must do its own searching.
  function greet(): void {
    state.runsJobs.value = !wall || wall.closed;
    tell([]);
  }
  const greeting = setInterval(greet, GREET_EVERY_MS);
  greet();
  signal.addEventListener('abort', () => {
    stopSending();
    clearInterval(greeting);
    state.runsJobs.value = true;
  });
}
