// What must hold for any figure. To check one: npm run test:unit -- every-figure -t gomoku/tree
import { basename } from 'node:path';
import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { formatQuery, keyOf, parseQuery, readLink, writeLink } from '#figure/link.ts';
import { computeFrame, defaultsOf, frameOf, inputsOf } from '#figure/model.ts';
import { phrase } from '#figure/text.ts';
import { LANGUAGES } from '#i18n/languages.ts';
import { build, renderFigure } from '#site/render.tsx';
import { brokenIn } from '../../support/broken.ts';
import { figures } from '../all-figures.ts';

const ESSAYS = import.meta.glob('/content/*/essay.ts', { eager: true, import: 'default' });
const CHINESE = /\p{Script=Han}/u;

/** The defaults, each preset, and each parameter at each of its samples. */
function statesOf(model) {
  const samples = Object.entries(model.params).flatMap(([name, kind]) =>
    kind.samples.map((value) => ({ [name]: value })),
  );
  return [{}, ...Object.values(model.presets ?? {}), ...samples]
    .map((changes) => ({ ...defaultsOf(model), ...changes }))
    .filter((values) => !model.misfit?.(values));
}

function wordsIn(html) {
  const { document } = parseHTML(`<html><body>${html}</body></html>`);
  const labels = [...document.querySelectorAll('[aria-label]')].map((element) =>
    element.getAttribute('aria-label'),
  );
  return [document.body.textContent, ...labels].join(' ');
}

/** It is drawn by Plot, or has axes, a cloud of dots, or samples beside what theory expects. */
function isChart(svg) {
  const has = (selector) => svg.querySelector(selector) !== null;
  const dots = [...svg.querySelectorAll('.dots')].map((path) => path.getAttribute('d')?.split('h0').length);
  return (
    svg.closest('.chart, .comb') !== null ||
    has('.plot-frame, .plot-words, .bars') ||
    dots.some((count) => count > 100) ||
    (has('[data-concept="sample"]') && has('[data-concept="exact"]'))
  );
}

function checkFigure({ group, id, figure, model }) {
  const defaults = defaultsOf(model);
  const link = (values) => formatQuery(writeLink(new Map(), id, model, values));

  // Some results take seconds, so each is worked out once for all these tests.
  const results = new Map();
  afterAll(() => results.clear());
  function frameAt(values) {
    const inputs = link({ ...defaults, ...inputsOf(model, values) });
    if (!results.has(inputs)) results.set(inputs, computeFrame(model, values).result);
    return frameOf(model, values, results.get(inputs));
  }

  test('its defaults and presets fit together, and the defaults need no link', () => {
    for (const preset of [{}, ...Object.values(model.presets ?? {})]) {
      expect(model.misfit?.({ ...defaults, ...preset })).toBeUndefined();
    }
    expect(link(defaults)).toBe('');
    for (const kind of Object.values(model.params)) {
      expect(kind.parse(kind.format(kind.initial))).toEqual({ ok: true, value: kind.initial });
    }
  });

  test('every state comes back from its link', () => {
    for (const values of statesOf(model)) {
      expect(readLink(parseQuery(link(values)), id, model)).toEqual({ values, ignored: [] });
    }
  });

  test('junk in a link is either a value or named and ignored', async () => {
    const junk = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^[-\d._/a-o]{0,40}$/),
      fc.constantFrom('', '-1', '1e99', 'NaN', '__proto__', '9'.repeat(5000)),
    );
    const names = fc.constantFrom(...Object.keys(model.params));
    const property = fc.property(names, junk, (name, text) => {
      const key = keyOf(id, model, name);
      const { values, ignored } = readLink(new Map([[key, text]]), id, model);
      if (ignored.length > 0) expect(values).toEqual(defaults);
      else expect(readLink(parseQuery(link(values)), id, model).values).toEqual(values);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('its result is the same every time, and can leave a worker if it must', () => {
    const { result } = frameAt(defaults);
    const again = computeFrame(model, defaults).result;
    expect(model.heavy ? structuredClone(again) : again).toEqual(result);
  });

  test('it draws and speaks at every extreme, in both languages', () => {
    // Packing a picture that is not read takes longer than drawing it. The first frames below are packed.
    vi.spyOn(build, 'pngUrl').mockImplementation((pixels, width, height) => {
      expect([width, height].every((side) => Number.isInteger(side) && side > 0)).toBe(true);
      expect(pixels.length).toBe(4 * width * height);
      return 'data:image/png;base64,';
    });
    for (const values of statesOf(model)) {
      const frame = frameAt(values);
      for (const language of LANGUAGES) {
        const html = renderFigure({ id, figure, frame }, language);
        const phrases = Object.keys(figure.texts[language].values ?? {}).map((name) =>
          phrase(figure, language, name, frame),
        );
        expect(brokenIn(`${html} ${phrases.join(' ')}`), link(values)).toBeUndefined();
        // A concept that the essay does not declare has no colour, and draws nothing.
        const concepts = new Set([...html.matchAll(/data-concept="([^"]+)"/g)].map(([, name]) => name));
        const { concepts: declared } = ESSAYS[`/content/${group === 'home' ? id : group}/essay.ts`];
        expect(
          [...concepts].filter((name) => !(name in declared)),
          link(values),
        ).toEqual([]);
      }
    }
  });

  test('each of its charts offers its data as a table', () => {
    const html = renderFigure({ id, figure, frame: frameAt(defaults) }, 'en');
    const drawings = [...parseHTML(html).document.querySelectorAll('svg')];
    const bare = drawings.filter((svg) => isChart(svg) && !svg.closest('.charted'));
    expect(bare.map((svg) => svg.getAttribute('aria-label'))).toEqual([]);
  });

  test('its first frame is in the language asked for', () => {
    const frame = frameAt(defaults);
    const [english, chinese] = LANGUAGES.map((language) =>
      wordsIn(renderFigure({ id, figure, frame }, language)),
    );
    expect(english).not.toMatch(CHINESE);
    expect(chinese).toMatch(CHINESE);
    expect(chinese).not.toMatch(/\b[a-z]{3,} [a-z]{2,} [a-z]{3,}\b/i);
  });

  test('a parameter that it shares is the same in its owner', () => {
    for (const [name, kind] of Object.entries(model.params).filter(([, { owner }]) => owner)) {
      const original = figures.find(({ path }) => path === `${group}/${kind.owner}`)?.model.params[
        kind.ownersName ?? name
      ];
      expect([original?.initial, original?.samples], `${kind.owner}.${name}`).toEqual([
        kind.initial,
        kind.samples,
      ]);
    }
  });
}

/** A file runs on one worker, so each test file in this folder takes its share of the figures. */
export function checkShare(file) {
  const files = Object.keys(import.meta.glob('./*.test.ts'));
  const mine = files.indexOf(`./${basename(file)}`);
  for (const entry of figures.filter((_, index) => index % files.length === mine))
    describe(entry.path, () => checkFigure(entry));
}
