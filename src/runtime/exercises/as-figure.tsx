// To the host, an exercise is a figure whose parameters are a seed and whatever a teacher may give.
import { homeOf, pathOf } from '#figure/paths.ts';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { questionFor } from '#figure/exercise/model.ts';
import { defineFigure } from '#figure/model.ts';
import { seed } from '#figure/numbers.ts';
import { defineText } from '#figure/text.ts';
import { exerciseText } from './words.ts';
import { useFigure, useKept } from '#kit/context.ts';
import type { Exercise } from '#kit/exercise-view.ts';
import { defineView, type Figure, type ViewProps } from '#kit/view.ts';
import { ExerciseBody } from './ExerciseBody.tsx';
import { endingOf, ATTEMPT, type ExerciseAttempt } from './attempt.ts';
import { progressOf, recordSolved } from './progress.ts';

const views = import.meta.glob<Exercise>('/components/*/exercises/*/View.tsx', { import: 'default' });

/** Each as `<essay>/<id>`. */
export const exercisePaths = Object.keys(views).map(pathOf);

export const loadExercise = (path: string): Promise<Exercise> =>
  views[`${homeOf('exercises', path)}/View.tsx`]();

export function asFigure(path: string, exercise: Exercise): Figure {
  const model = defineFigure({
    params: { ...exercise.model.params, seed: seed() },
    compute: (inputs) => questionFor(exercise.model, inputs.seed, inputs),
  });
  const words = defineText(
    model,
    { labels: { seed: exerciseText.en.seed } },
    { labels: { seed: exerciseText.zh.seed } },
  );

  function View({ params, result, set }: ViewProps<typeof words>): JSX.Element {
    const { language, live, store } = useFigure();
    const say = exerciseText[language];
    const solved = live.value ? progressOf(path).solved.length : 0;
    const [kept, setAttempt] = useKept<ExerciseAttempt | undefined>(ATTEMPT, undefined);
    const attempt: ExerciseAttempt = kept?.seed === params.seed ? kept : { seed: params.seed, hints: 0 };
    const title = useRef<HTMLParagraphElement>(null);
    const asked = useRef(false);
    // The button that asked for this question went with the last one.
    useLayoutEffect(
      () => void (asked.current && title.current?.focus({ preventScroll: true })),
      [params.seed],
    );

    function another(): void {
      asked.current = true;
      const isHalfDone = attempt.answer !== undefined && !endingOf(exercise, result, attempt);
      const next = { seed: (params.seed + 1) % 2 ** 32 };
      if (isHalfDone) store.replace(next, true);
      else set(next);
    }

    return (
      <>
        <p class="exercise-title" ref={title} tabIndex={-1}>
          <strong>{`${exercise.model.prediction ? say.prediction : say.exercise} · ${exercise.texts[language].title}`}</strong>
          {solved > 0 ? (
            <small>{`✓ ${say.solved(solved)}`}</small>
          ) : (
            <small class="optional">{say.optional}</small>
          )}
        </p>
        <ExerciseBody
          key={params.seed}
          exercise={exercise}
          question={result}
          attempt={attempt}
          setAttempt={setAttempt}
          onSolved={() => recordSolved(path, params.seed)}
          onAnother={another}
          isOnlyOne={exercise.model.isFixed?.(params)}
        />
      </>
    );
  }

  return defineView(words, View);
}

export const loadAsFigure = async (path: string): Promise<Figure> => asFigure(path, await loadExercise(path));
