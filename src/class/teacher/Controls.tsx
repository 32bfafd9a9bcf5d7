// The teacher's controls, which are the same on the wall and in the teacher's view.
import type { JSX } from 'preact';
import { hasKind, kindOf } from '#assessment/kinds/kinds.ts';
import { Check } from '#assessment/views/Check.tsx';
import { usePending } from '#assessment/views/pending.ts';
import { storageTrouble } from '#storage/trouble.ts';
import type { Plan } from '../collections.ts';
import { topicKey } from '../keys.ts';
import { downloadMarks, endClass } from './ending.ts';
import { live, text } from './current.ts';
import { MAX_ROUNDS, questionsOn, roundOf, toggled } from './plan.ts';
import { showResults } from './steps.ts';

/** What the teacher must know at once, wherever they are looking. */
export function Alarm({ also }: { also?: string | false }): JSX.Element {
  const status = live.status.value;
  const trouble = status?.trouble ?? storageTrouble.value;
  const words = [trouble && text.notStored(trouble === 'full'), status?.isOffline && text.outage, also];
  return (
    <p class="notice class-alarm" role="alert">
      {words.filter(Boolean).join(' ') || null}
    </p>
  );
}

export function VoteAgain({ plan }: { plan: Plan }): JSX.Element | null {
  const topic = topicKey(plan.lesson, plan.slide);
  const round = roundOf(plan, topic);
  if (!questionsOn(plan).some((question) => kindOf(question)?.isVote) || round >= MAX_ROUNDS) return null;
  // Hands are counted with the chart in sight, and phones vote with it hidden.
  const again = (): unknown =>
    live.change(({ rounds, shown, isCounting }) => ({
      rounds: { ...rounds, [topic]: round + 1 },
      shown: toggled(shown, topic, isCounting),
      resultsPage: 0,
    }));
  return (
    <button type="button" onClick={again}>
      {text.again}
    </button>
  );
}

export function HandsButton({ plan }: { plan: Plan }): JSX.Element | null {
  if (!questionsOn(plan).some(hasKind)) return null;
  const topic = topicKey(plan.lesson, plan.slide);
  const isOn = plan.isCounting && plan.shown.includes(topic);
  return (
    <button type="button" aria-pressed={isOn} onClick={() => showResults(topic, !isOn, !isOn)}>
      {text.hands}
    </button>
  );
}

function Phones({ plan }: { plan: Plan }): JSX.Element {
  const [chosen, choose] = usePending(plan.pace, (pace) => live.change({ pace }));
  return (
    <>
      <div class="class-row" role="radiogroup" aria-label={text.pace}>
        <span aria-hidden="true">{text.pace}</span>
        <span class="options">
          {(['follow', 'roam', 'pause'] as const).map((pace) => (
            <label key={pace}>
              <input type="radio" name="pace" checked={chosen === pace} onChange={() => choose(pace)} />
              {text.paces[pace]}
            </label>
          ))}
        </span>
      </div>
      <div class="class-row">
        <Check label={text.invite} isOn={plan.isInviting} set={(isInviting) => live.change({ isInviting })} />
        <Check label={text.lock} isOn={plan.isLocked} set={(isLocked) => live.change({ isLocked })} />
        <Check label={text.names} isOn={plan.showsNames} set={(showsNames) => live.change({ showsNames })} />
      </div>
    </>
  );
}

/** For the slide that is on the wall. */
function SlideControls({ plan }: { plan: Plan }): JSX.Element {
  const topic = topicKey(plan.lesson, plan.slide);
  const [question] = questionsOn(plan);
  const isAsked = question && hasKind(question);
  const kind = plan.hasPhones && !isAsked && question?.kind;
  return (
    <div class="class-row">
      {isAsked && (
        <>
          <Check
            label={text.results}
            isOn={plan.shown.includes(topic)}
            set={(isOn) => showResults(topic, isOn)}
          />
          <HandsButton plan={plan} />
          <VoteAgain plan={plan} />
        </>
      )}
      {kind === 'exercise' &&
        (['hints', 'solutions'] as const).map((help) => (
          <Check
            key={help}
            label={text.help[help]}
            isOn={plan[help].includes(topic)}
            set={(isOn) => live.change((now) => ({ [help]: toggled(now[help], topic, isOn) }))}
          />
        ))}
      {kind === 'figure' && (
        <button type="button" onClick={() => live.change(({ handouts }) => ({ handouts: handouts + 1 }))}>
          {text.handOut}
        </button>
      )}
    </div>
  );
}

export function ClassControls({ plan }: { plan: Plan }): JSX.Element {
  return (
    <>
      {plan.hasPhones && <Phones plan={plan} />}
      <SlideControls plan={plan} />
    </>
  );
}

export function EndButtons(): JSX.Element {
  return (
    <>
      <button type="button" onClick={downloadMarks}>
        {text.marks}
      </button>
      <button
        type="button"
        onClick={() => confirm(live.status.peek()?.trouble ? text.endingUnstored : text.ending) && endClass()}
      >
        {text.end}
      </button>
    </>
  );
}
