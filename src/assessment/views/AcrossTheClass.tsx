import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { pageLanguage } from '#browser/page.ts';
import { ignoreStorageError } from '#storage/trouble.ts';
import { useEntries } from '#storage/use-entries.ts';
import { questionnaires } from '../collections.ts';
import { countQuestion } from '../gradebook.ts';
import { kindText } from '../kinds/words.ts';
import { isMarked, scoreOf } from '../mark.ts';
import { isCounted, lastAttempt, type MarkedActivity, type Row } from '../marked.ts';
import { repliesTo, titleOf } from '../replies.ts';
import { askingIn } from '../sheets.ts';
import { marksText } from '../words.ts';
import { Check } from './Check.tsx';
import { Late } from './Late.tsx';
import { Response, RightAnswer } from './PupilAnswers.tsx';
import { CommonestMistake, Results } from './Results.tsx';
import { ScoreBar } from './ScoreBar.tsx';
import { Wording } from './Wording.tsx';

interface AcrossProps {
  marked: MarkedActivity;
  rows: readonly Row[];
  index: number;
}

function Answers({ marked, rows, index }: AcrossProps): JSX.Element {
  const language = pageLanguage();
  const question = marked.questions[index];
  if (question.kind === 'exercise') {
    const attempts = rows.flatMap(({ attempts }) => lastAttempt(marked.asked, question, attempts) ?? []);
    const { verdicts } = marksText[language];
    return (
      <>
        <CommonestMistake {...{ question, attempts, language }} />
        <dl class="by-name">
          {(['right', 'wrong', 'blank'] as const).map((verdict) => {
            const names = rows
              .filter(({ marks }) => marks[index].verdict === verdict)
              .map(({ name }) => name);
            return (
              names.length > 0 && (
                <div key={verdict}>
                  <dt data-mark={verdict}>{verdicts[verdict]}</dt>
                  <dd>{names.join(kindText[language].comma)}</dd>
                </div>
              )
            );
          })}
        </dl>
      </>
    );
  }
  const asking = askingIn(marked, question, language);
  const isWritten = question.kind === 'text';
  // Written answers are read by name below, which leaves only those that were called out to draw.
  const rounds = repliesTo(asking, marked.asked, isWritten ? [] : rows);
  return (
    <>
      <RightAnswer question={question} />
      {rounds.some(({ length }) => length > 0) && <Results {...asking} rounds={rounds} showsNames showsKey />}
      {isWritten && (
        <dl class="by-name">
          {rows
            .filter(({ marks }) => marks[index].verdict !== 'blank')
            .map((row) => (
              <div key={row.keys[0]}>
                <dt>{row.name}</dt>
                <dd>
                  <Response {...{ marked, row, index }} />
                </dd>
              </div>
            ))}
        </dl>
      )}
    </>
  );
}

/** It reads the store itself, since `marked` follows only once everybody is marked again. */
function CountsCheck({ marked, index }: Omit<AcrossProps, 'rows'>): JSX.Element {
  const question = marked.questions[index];
  const asked = useEntries(questionnaires, marked.id)?.get(marked.id) ?? marked.asked;
  return (
    <Check
      label={marksText[pageLanguage()].counts}
      isOn={isCounted(asked, question)}
      set={(isOn) => countQuestion(marked.id, question.id, isOn).catch(ignoreStorageError)}
    />
  );
}

/** One question, which unfolds to what the whole class made of it. */
export function AcrossTheClass({ marked, rows, index }: AcrossProps): JSX.Element {
  const language = pageLanguage();
  const say = marksText[language];
  const [isOpen, setOpen] = useState(rows.length === 0);
  const question = marked.questions[index];
  const marks = rows.map(({ marks }) => marks[index]);
  const answered = marks.filter(({ verdict }) => verdict !== 'blank').length;
  const byHands = answered === 0 && marked.activity.kind === 'class' && question.kind !== 'exercise';
  const isScored = isMarked(question) && !byHands && rows.length > 0;
  const late = rows.filter(({ late }) => late.includes(index)).map(({ name }) => name);
  const counts = isCounted(marked.asked, question);
  function summary(): string {
    if (byHands) return say.hands;
    if (!counts) return say.uncounted;
    return isScored ? say.right(scoreOf(marks), rows.length) : say.answered(answered);
  }
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <Wording text={`${index + 1}. ${titleOf(question, language)}`} />
        {isScored && counts && <ScoreBar share={scoreOf(marks) / rows.length} />}
        <small>
          {summary()}
          {late.length > 0 && <Late />}
        </small>
      </summary>
      {isOpen && late.length > 0 && <p>{say.lateFrom(late)}</p>}
      {isOpen && <Answers {...{ marked, rows, index }} />}
      {isOpen && isScored && <CountsCheck {...{ marked, index }} />}
    </details>
  );
}
