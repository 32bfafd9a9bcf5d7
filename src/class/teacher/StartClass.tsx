import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { groups } from '#assessment/collections.ts';
import { GroupPicker } from '#assessment/views/GroupPicker.tsx';
import { LANGUAGE_TAGS } from '#i18n/languages.ts';
import type { Deck } from '#slides/deck.ts';
import { useEntries } from '#storage/use-entries.ts';
import { store, stored } from '#storage/web.ts';
import type { Plan } from '../collections.ts';
import { NoRelay } from '../NoRelay.tsx';
import { findRelay, readRelay, urlOf } from '../site.ts';
import { endClass } from './ending.ts';
import { language, live, text } from './current.ts';
import { pupilsPage } from './pupils-page.ts';
import { resumeClass, startClass } from './wall.ts';

const RELAY_KEY = 'playable-math.relay';

function ownRelay(address?: string): string {
  if (address) store('localStorage', RELAY_KEY, address);
  return stored('localStorage', RELAY_KEY) ?? '';
}

/** Its group and when it began, by which a teacher tells this period's class from the last. */
export function useClassName({ group, started }: Plan): string {
  const name = useEntries(groups)?.get(group)?.name;
  const isToday = new Date(started).toDateString() === new Date().toDateString();
  const time = new Date(started).toLocaleString(LANGUAGE_TAGS[language], {
    ...(!isToday && { dateStyle: 'medium' }),
    timeStyle: 'short',
  });
  return [name, text.since(time)].filter(Boolean).join(' · ');
}

function Resume({ plan, onResume }: { plan: Plan; onResume(): void }): JSX.Element {
  return (
    <p class="class-row">
      <button type="button" onClick={onResume}>
        {text.resume(useClassName(plan))}
      </button>
    </p>
  );
}

interface StartClassProps {
  deck: Deck;
  /** False where this window is teaching the class already. */
  canResume: boolean;
  onStarted(): void;
}

export function StartClass({ deck, canResume, onStarted }: StartClassProps): JSX.Element | null {
  const [found, setFound] = useState<string | null>();
  const [group, setGroup] = useState('');
  const [typed, setTyped] = useState(ownRelay);
  const [problem, setProblem] = useState('');
  useEffect(() => void findRelay().then((relay) => setFound(relay ?? null)), []);
  if (found === undefined) return null;
  const { plan } = live;

  async function begin(relay?: string, isOwnRelay?: boolean): Promise<void> {
    if (relay && !(await pupilsPage(language))) return setProblem(text.tooLong);
    if (plan) await endClass();
    await startClass(deck, { group, hasPhones: Boolean(relay), relay, isOwnRelay });
    onStarted();
  }

  function beginWithOwn(event: Event): void {
    event.preventDefault();
    const relay = readRelay(typed, location.protocol);
    if (!relay.ok) return setProblem(text.relayProblems[relay.problem.code]);
    ownRelay(relay.value);
    void begin(relay.value, true);
  }

  return (
    <>
      {plan && canResume && <Resume plan={plan} onResume={() => resumeClass(deck).then(onStarted)} />}
      <p>{found ? text.about : text.aboutHands}</p>
      {plan && <p>{text.replaces}</p>}
      <p class="class-row">
        <GroupPicker value={group} onChange={setGroup} />
      </p>
      <p class="class-row">
        {found && (
          <button type="button" class="primary" onClick={() => begin(found)}>
            {text.start}
          </button>
        )}
        <button type="button" class={found ? undefined : 'primary'} onClick={() => begin()}>
          {text.startWithout}
        </button>
        <a href={urlOf('class/').href} target="_blank">
          {text.gradebook}
        </a>
      </p>
      <details open={!found && ownRelay() !== ''}>
        <summary>{found ? text.otherRelay : text.withPhones}</summary>
        {location.protocol !== 'file:' && (
          <form class="class-row" onSubmit={beginWithOwn}>
            <label>
              {text.relay}{' '}
              <input
                type="text"
                inputMode="url"
                placeholder="relay.school.example"
                value={typed}
                onInput={({ currentTarget }) => setTyped(currentTarget.value)}
              />
            </label>
            <button>{text.useRelay}</button>
          </form>
        )}
        {!found && <NoRelay language={language} />}
      </details>
      <p class="notice" role="alert">
        {problem || null}
      </p>
    </>
  );
}
