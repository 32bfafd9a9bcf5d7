// What must hold for any exercise. To check one: npm run test:unit -- every-exercise -t gomoku/
import { describe, expect, test } from 'vitest';
import { questionFor } from '#figure/exercise/model.ts';
import { sheetSeed } from '#figure/exercise/sheet-seed.ts';
import { explainMistake, isTypingSlip } from '#figure/exercise/text.ts';
import { computeFrame, defaultsOf } from '#figure/model.ts';
import { LANGUAGES } from '#i18n/languages.ts';
import { asFigure, exercisePaths, loadExercise } from '#runtime/exercises/as-figure.tsx';
import { worksheetFigure } from '#runtime/exercises/worksheet.tsx';
import { renderFigure } from '#site/render.tsx';
import { brokenIn } from '../support/broken.ts';

const CHINESE = /\p{Script=Han}/u;
const SEEDS = [...Array(100).keys(), 2 ** 32 - 1];
const printed = (value) => JSON.stringify(value, (_, part) => (typeof part === 'bigint' ? `${part}` : part));

describe.each(await Promise.all(exercisePaths.map(async (path) => [path, await loadExercise(path)])))(
  '%s',
  (path, exercise) => {
    const { model, texts } = exercise;
    const questions = SEEDS.map((seed) => questionFor(model, seed));

    test('its own solution passes, and a blank answer does not', () => {
      for (const question of questions) {
        expect(model.check(question, model.solve(question)), printed(question)).toBeUndefined();
        expect(model.check(question, model.blank(question)), printed(question)).toBeDefined();
      }
    });

    test('a typical mistake fails, and is given a reason', () => {
      for (const question of questions) {
        const mistakes = model.typicalMistakes(question).map((answer) => model.check(question, answer));
        expect(mistakes.length, printed(question)).toBeGreaterThan(0);
        for (const mistake of mistakes) {
          expect(mistake && !isTypingSlip(mistake), printed(question)).toBe(true);
          const [english, chinese] = LANGUAGES.map((language) =>
            explainMistake(exercise, language, question, mistake),
          );
          expect(brokenIn(english + chinese)).toBeUndefined();
          expect(chinese).toMatch(CHINESE);
        }
      }
    });

    test('a seed always gives the same question, and seeds give many', () => {
      expect(questionFor(model, SEEDS[7])).toEqual(questions[7]);
      expect(new Set(questions.map(printed)).size).toBeGreaterThanOrEqual(15);
    });

    if (model.params)
      test('it says truly which values fix its question', () => {
        const defaults = defaultsOf(model);
        for (const [name, kind] of Object.entries(model.params)) {
          for (const values of [kind.initial, ...kind.samples].map((value) => ({
            ...defaults,
            [name]: value,
          }))) {
            const distinct = new Set([1, 2, 3].map((seed) => printed(questionFor(model, seed, values))));
            expect(model.isFixed?.(values) ?? false, printed(values)).toBe(distinct.size === 1);
          }
        }
      });

    test('it has graded hints and a worked solution in both languages', () => {
      for (const question of questions) {
        const [english, chinese] = LANGUAGES.map((language) => {
          const text = texts[language];
          return [text.title, text.prompt(question), text.solution(question), ...text.hints(question)];
        });
        expect(english.length).toBeGreaterThanOrEqual(5);
        expect(chinese).toHaveLength(english.length);
        expect(brokenIn([...english, ...chinese].join(' '))).toBeUndefined();
        expect(english.join(' ')).not.toMatch(CHINESE);
        for (const sentence of chinese) expect(sentence).toMatch(CHINESE);
      }
    });

    test('it is drawn on the screen, on a sheet and in a key', async () => {
      const onScreen = asFigure(path, exercise);
      const onPaper = await worksheetFigure('Title', path);
      for (const [figure, values] of [
        ...[1, 2, 3].map((seed) => [onScreen, { seed }]),
        [onPaper, { seed: 1, seat: 1, copies: 5, print: 'both', set: 'all', pick: '' }],
      ]) {
        const still = { id: 'x', figure, frame: computeFrame(figure.model, values) };
        for (const language of LANGUAGES) expect(brokenIn(renderFigure(still, language))).toBeUndefined();
      }
    });
  },
);

test('a sheet’s seed is the FNV-1a hash of its class, seat and exercise', () => {
  const fnv1a = (text) =>
    [...Buffer.from(text)].reduce(
      (hash, byte) => ((hash ^ BigInt(byte)) * 16777619n) % 2n ** 32n,
      2166136261n,
    );
  expect(fnv1a('foobar')).toBe(0xbf9cf968n);
  expect(sheetSeed(7, 30, 'a/b')).toBe(Number(fnv1a('7/30/a/b')));
});
