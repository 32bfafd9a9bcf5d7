// The pupils in the teacher's view, each with how they stand on one question.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exerciseOf } from '#assessment/exercises.ts';
import { hasKind } from '#assessment/kinds/kinds.ts';
import { mark } from '#assessment/mark.ts';
import { byName } from '#assessment/names.ts';
import type { Question } from '#assessment/question.ts';
import { Late } from '#assessment/views/Late.tsx';
import { plainWording } from '#assessment/wording.ts';
import { Check } from '#assessment/views/Check.tsx';
import { LANGUAGE_TAGS } from '#i18n/languages.ts';
import type { Plan } from '../collections.ts';
import { answerOf, attemptOf } from './answers.ts';
import { language, live, text } from './current.ts';
import type { Pupil } from './live-class.ts';
import { pickKey, toggled } from './plan.ts';
import { PupilWork } from './PupilWork.tsx';
import { standingIn } from './standing.ts';

interface ListProps {
  plan: Plan;
  /** Absent on a slide that takes no answers. */
  question?: Question;
}

function standingOf({ plan, question }: ListProps, pupil: Pupil): [standing?: string, words?: string] {
  if (!question) return [];
  const [attempt, model] = [attemptOf(plan, question, pupil), exerciseOf(question)?.model];
  const standing = model && standingIn(question, attempt, model);
  if (standing) return [standing, text.standings[standing]];
  if (!hasKind(question)) return attempt ? ['working', text.hasFigure] : [];
  const answer = answerOf(plan, question, pupil);
  if (!answer) return [];
  const words = question.kind === 'choice' ? plainWording(answer) : answer;
  const { verdict } = mark(question, attempt);
  return verdict === 'noted'
    ? ['answered', words]
    : verdict === 'right'
      ? ['done', `✓ ${words}`]
      : ['stuck', `✗ ${words}`];
}

/** An answer is on at most one of the two lists. */
function WallChoice({
  plan,
  question,
  pupil,
  list,
}: Required<ListProps> & { pupil: Pupil; list: 'picked' | 'struck' }): JSX.Element {
  const key = pickKey(plan, pupil.id, question);
  const set = (isOn: boolean): Promise<void> =>
    live.change(({ picked, struck }) => ({
      picked: toggled(picked, key, isOn && list === 'picked'),
      struck: toggled(struck, key, isOn && list === 'struck'),
    }));
  return (
    <Check label={list === 'picked' ? text.pick : text.strike} isOn={plan[list].includes(key)} set={set} />
  );
}

function Chosen({ plan, question, pupil }: ListProps & { pupil: Pupil }): JSX.Element {
  const { id, name } = pupil;
  const isLit = plan.spotlight?.pupil === id && plan.spotlight.question === question?.id;
  return (
    <section class="chosen" aria-label={name}>
      <h3>{name}</h3>
      <div class="class-row">
        {question && (
          <Check
            label={text.spotlight}
            isOn={isLit}
            set={(isOn) =>
              live.change({
                spotlight: isOn ? { pupil: id, question: question.id } : undefined,
                isInviting: false,
              })
            }
          />
        )}
        {question && hasKind(question) && <WallChoice {...{ plan, question, pupil }} list="struck" />}
        <button type="button" onClick={() => confirm(text.freeing(name)) && live.freeSeat(id)}>
          {text.free}
        </button>
        <button type="button" onClick={() => confirm(text.removing(name)) && live.remove(id)}>
          {text.remove}
        </button>
      </div>
      {question && <PupilWork {...{ plan, question, pupil }} />}
    </section>
  );
}

/** Written answers are given whole, one under another, to be read and picked from. */
export function PupilList({ plan, question }: ListProps): JSX.Element {
  const [chosenId, choose] = useState<string>();
  const compare = byName(LANGUAGE_TAGS[language]);
  const pupils = live.pupils.toSorted((a, b) => compare(a.name, b.name));
  const chosen = pupils.find(({ id }) => id === chosenId);
  const present = live.status.value?.present;
  const isWritten = question?.kind === 'text' && !question.isAloud;
  return (
    <div class="class-pupils" data-written={isWritten || undefined}>
      <ul aria-label={text.pupils}>
        {pupils.map((pupil) => {
          const [standing, words] = standingOf({ plan, question }, pupil);
          const isLate = question && words && attemptOf(plan, question, pupil)?.late;
          const isChosen = pupil === chosen;
          return (
            <li key={pupil.id} data-standing={standing}>
              <button
                type="button"
                aria-pressed={isChosen}
                onClick={() => choose(isChosen ? undefined : pupil.id)}
              >
                <strong>
                  <bdi>{pupil.name}</bdi>
                  {present && !present.has(pupil.id) && <small>{` · ${text.away}`}</small>}
                </strong>
                <span>
                  {isLate && <Late />}
                  {words}
                </span>
              </button>
              {isWritten && words && <WallChoice {...{ plan, question, pupil }} list="picked" />}
            </li>
          );
        })}
      </ul>
      {chosen && <Chosen {...{ plan, question }} pupil={chosen} />}
    </div>
  );
}
