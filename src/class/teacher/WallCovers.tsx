// What a class puts over the slide. No name is here unless the teacher has asked for names.
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { renderSVG } from 'uqr';
import { kindText } from '#assessment/kinds/words.ts';
import { partOf } from '#assessment/question.ts';
import { Results } from '#assessment/views/Results.tsx';
import { Wording } from '#assessment/views/Wording.tsx';
import { AddressPicker, atPickedAddress, forOtherDevices } from '#browser/OtherDevices.tsx';
import { isAnswerShown } from '#runtime/answers.ts';
import type { Deck } from '#slides/deck.ts';
import { showCode } from '../codes.ts';
import type { Plan } from '../collections.ts';
import { topicKey } from '../keys.ts';
import { urlOf } from '../site.ts';
import { askingOf, resultsPages } from './answers.ts';
import { classDialog } from './ClassButton.tsx';
import { HandCount } from './HandCount.tsx';
import { language, live, text } from './current.ts';
import { PupilWork } from './PupilWork.tsx';
import { useClassName } from './StartClass.tsx';
import { Alarm, VoteAgain } from './Controls.tsx';
import { classHere } from './steps.ts';
import { useFitted } from './use-fitted.ts';
import { isThisWall, isTooLong } from './wall.ts';

/** A code that goes up again after this long is most likely for the next period. */
const PERIOD_MS = 25 * 60_000;

function Invitation({ plan }: { plan: Plan }): JSX.Element {
  const { code, room = '', showsNames, relay = '', isOwnRelay } = plan;
  const [found, setFound] = useState<URL>();
  useEffect(() => void forOtherDevices(urlOf('join/').href).then(setFound), []);
  const joinPage = found && atPickedAddress(found);
  const { pupils } = live;
  const names = useFitted<HTMLDivElement>();
  const link =
    joinPage &&
    room &&
    `${joinPage.href}?${new URLSearchParams({ code, room, ...(isOwnRelay && { relay }) })}`;
  const typed = isOwnRelay ? `?relay=${relay.replace(`${location.protocol}//`, '')}` : '';
  return (
    <section class="cover invitation" aria-label={text.invite}>
      <div
        class="qr"
        role="img"
        aria-label={link}
        dangerouslySetInnerHTML={{ __html: link ? renderSVG(link, { border: 3 }) : '' }}
      />
      <div>
        <p>{text.joinAt}</p>
        <p class="address">{joinPage && joinPage.host + joinPage.pathname + typed}</p>
        <p>{text.andType}</p>
        <p class="code">{room ? showCode(code) : '…'}</p>
        <p role="status">{text.joined(pupils.length)}</p>
        {joinPage && /^(localhost|127\.)/.test(joinPage.host) && <p class="notice">{text.unreachable}</p>}
        {showsNames && (
          <div class="joined" ref={names}>
            <p class="names">{pupils.map(({ name }) => name).join(kindText[language].comma)}</p>
          </div>
        )}
        <p class="names">{useClassName(plan)}</p>
        <div class="class-row">
          <button type="button" onClick={() => live.change({ isInviting: false })}>
            {text.close}
          </button>
          {isThisWall() && Date.now() - plan.started > PERIOD_MS && (
            <button type="button" class="primary" onClick={() => (classDialog.value = 'next')}>
              {text.next}
            </button>
          )}
        </div>
        {joinPage && <AddressPicker url={joinPage} />}
      </div>
    </section>
  );
}

function WallResults({ plan }: { plan: Plan }): JSX.Element | null {
  const body = useFitted<HTMLDivElement>();
  const pages = resultsPages(plan);
  const at = Math.min(plan.resultsPage, pages.length - 1);
  if (at < 0) return null;
  const { question, rounds, total } = pages[at];
  const [part, shown] = [partOf(question), rounds.flat().length];
  const turn = (by: number): JSX.Element => (
    <button
      type="button"
      aria-label={by > 0 ? text.laterResults : text.earlierResults}
      disabled={!pages[at + by]}
      onClick={() => live.change({ resultsPage: at + by })}
    >
      {by > 0 ? '→' : '←'}
    </button>
  );
  return (
    <section class="cover results" aria-label={text.results}>
      <h2>
        {question.stem && (
          <small>
            <Wording text={question.stem} />
          </small>
        )}
        <Wording text={part ? `${part}. ${question.wording}` : question.wording} />
      </h2>
      <div class="results-body" ref={body}>
        {shown > 0 || plan.isCounting ? (
          <Results {...askingOf(plan, question)} rounds={rounds} showsNames={plan.showsNames} />
        ) : (
          <p>{text.nothingYet}</p>
        )}
        {plan.isCounting && <HandCount {...{ plan, question }} />}
      </div>
      <div class="class-row">
        <span role="status">{shown < total && text.someOf(shown, total)}</span>
        {pages.length > 1 && (
          <span class="class-row">
            {turn(-1)}
            {`${at + 1} / ${pages.length}`}
            {turn(1)}
          </span>
        )}
        <VoteAgain plan={plan} />
      </div>
    </section>
  );
}

function Cover({ plan, deck }: { plan: Plan; deck: Deck }): JSX.Element | null {
  if (plan.isInviting) return <Invitation plan={plan} />;

  const { spotlight, showsNames } = plan;
  const pupil = live.pupils.find(({ id }) => id === spotlight?.pupil);
  const question = live.asked?.questions.find(({ id }) => id === spotlight?.question);
  if (pupil && question)
    return (
      <section class="cover spotlight">
        <h2>{showsNames ? pupil.name : text.someone}</h2>
        <PupilWork {...{ plan, question, pupil }} />
      </section>
    );

  const { element: slide } = deck.slides[deck.current.value];
  if (!plan.shown.includes(topicKey(plan.lesson, slide.id)) || isAnswerShown(deck.host.state, slide))
    return null;
  return <WallResults plan={{ ...plan, slide: slide.id }} />;
}

export function WallCovers({ deck }: { deck: Deck }): JSX.Element | null {
  const plan = classHere();
  if (!plan) return null;
  return (
    <>
      <Cover {...{ plan, deck }} />
      <Alarm also={isTooLong.value && text.tooLong} />
    </>
  );
}
