// Charts follow their controls, and those that are drawn by hand offer their data.
import { expect, test } from 'vitest';
import { computeFrame } from '#figure/model.ts';
import fight from '../../components/randomness/figures/prd-fight/model.ts';
import fightWords from '../../components/randomness/figures/prd-fight/text.ts';
import prdWords from '../../components/randomness/figures/prd/text.ts';
import { fireEvent, mountFigure } from '../support/mount.ts';

const open = (id, query = '', state) => mountFigure(`randomness/${id}`, { query, state });
const lastChart = ({ element }) => [...element.querySelectorAll('.chart')].at(-1);

test('prd: the constant, the phrase and the charts follow the rate', async () => {
  const prd = await open('prd');
  fireEvent.input(prd.getByRole('slider'), { target: { value: '45' } });
  expect(prd.element.textContent).toContain('C = 0.3021');
  expect(prdWords.texts.en.values.worst(prd.store.frame.value)).toBe('4');
  const rules = () =>
    lastChart(prd).querySelector('[data-concept="exact"] path')?.getAttribute('d').match(/M/g);
  await expect.poll(rules).toHaveLength(4);
}, 30_000);

test('prd-fight: the sentence tells of a fall only if one is drawn, at every rate', () => {
  const seen = new Set();
  for (let percent = 5; percent <= 95; percent++) {
    for (const seed of [1, 2, 3]) {
      const frame = computeFrame(fight, { rate: percent / 100, seed });
      const hits = frame.result.bent.map(({ critical }) => (critical ? '*' : 'o')).join('');
      // A bar is raised by the ordinary hit before it, and a fall needs one more attack after its star.
      const [en, zh] = /o\*./.test(hits)
        ? ['after every star', '每颗星之后']
        : /o./.test(hits)
          ? ['ends before they can fall', '还没来得及落回']
          : ['stay level', '始终一样高'];
      expect(fightWords.texts.en.values.course(frame)).toContain(en);
      expect(fightWords.texts.zh.values.course(frame)).toContain(zh);
      seen.add(en);
    }
  }
  expect(seen.size).toBe(3);
});

test('streak-lengths: the marker follows the reader’s longest streak', async () => {
  const lengths = await open('streak-lengths', 'streaks.flips=HHT');
  const marker = () => lastChart(lengths).querySelector('[data-concept="streak"] line')?.getAttribute('x1');
  await expect.poll(marker).toBeDefined();
  const before = Number(marker());
  lengths.store.set({ flips: [...'HHTTT'] });
  await expect.poll(() => Number(marker())).toBeGreaterThan(before);
});

test('normal: every method draws', async () => {
  const sketch = await open('normal-method');
  const normal = await open('normal', '', sketch.state);
  for (const [method, axis] of [
    ['Inverse', 'Probability of a smaller value'],
    ['Box–Muller', 'Second value'],
    ['Sum', 'Steps taken'],
    ['Ziggurat', 'Height'],
  ]) {
    fireEvent.change(sketch.getByRole('combobox'), {
      target: { value: sketch.getByRole('option', { name: method }).value },
    });
    await expect.poll(() => lastChart(sketch).textContent).toContain(axis);
  }
  await expect.poll(() => normal.getByRole('combobox').value).toBe('ziggurat');
  fireEvent.click(normal.getByRole('checkbox'));
  await expect.poll(() => lastChart(normal).textContent).toContain('0.01%');
}, 60_000);

test.each([
  ['rolls', 20],
  ['evenings', 10],
  ['purses', 101],
  ['full-pack', 3],
  ['prd-fight', 20],
  ['quota', 30],
  ['shuffle-bias', 8],
  ['playlist', 10],
  ['wide', 60],
  ['low-bits', 17],
  ['planes', 1200],
  ['disc', 10],
  ['floats', 33],
  ['lcg', 7],
  ['lcg-map', 256],
])('%s gives its %i rows as a table', async (id, rows) => {
  const figure = await open(id);
  fireEvent.click(figure.getAllByRole('button', { name: 'Data as a table' })[0]);
  const shown = () => figure.element.querySelectorAll('tbody tr').length;
  await expect.poll(shown).toBeGreaterThan(0);
  for (const table of figure.element.querySelectorAll('tbody'))
    expect(table.children.length).toBeLessThanOrEqual(25);
  const more = figure.element.querySelector('.more-rows button');
  while (more && !more.hasAttribute('aria-disabled')) await figure.press('More rows');
  expect(shown()).toBe(rows);
});

test('the pair plot says how many lines its dots lie on', async () => {
  // With a = 1 the next number is this one plus 7, less 1,000 if that is too large: two lines.
  expect((await open('lcg-distribution', 'lcg-distribution.a=1')).readout()).toBe(
    'The dots lie on 2 parallel lines.',
  );
  const good = await open('lcg-distribution');
  await good.press('Good: MMIX');
  expect(good.readout()).toBe('No lines show at this size.');
});
