import { expect, test } from 'vitest';
import { drawChart } from '#kit/draw-chart.ts';
import { plot } from '#kit/plot-library.ts';

const numbersIn = (text) => (text?.match(/-?[\d.]+/g) ?? [0, 0]).map(Number);
const shiftOf = (element) => numbersIn(element.getAttribute('transform'));
const sum = (...places) => [0, 1].map((axis) => places.reduce((total, place) => total + place[axis], 0));
const data = [1, 2, 3].map((x) => ({ x, y: x * x }));

function expectNear(places, wanted) {
  expect(places).toHaveLength(wanted.length);
  // Plot leaves some parts off the half pixel that it gives the rest on a coarse screen.
  for (const [at, part] of places.flat().entries())
    expect(Math.abs(part - wanted.flat()[at])).toBeLessThan(0.501);
}

const bars = (rows) => () => plot.barY(rows, { x: 'x', y: 'y' });
const line = (rows) => () => plot.line(rows, { x: 'x', y: 'y' });
const years = data.map(({ x, y }) => ({ x: 1990 + 10 * x, y: 5000 * y }));
const named = data.map(({ x, y }) => ({ x: `No. ${x}`, y: -y / 100 }));

test.each([
  ['bands', bars(data), {}, {}],
  ['some bands, one of them missing', bars(data), { ticks: [1, 3, 7] }, { ticks: 2 }],
  ['names on their side', bars(named), { tickRotate: -90 }, { nice: true }],
  ['a line', line(data), {}, {}],
  ['years and thousands', line(years), { ticks: 3 }, { ticks: 5 }],
  ['formats', line(data), { tickFormat: (x) => (Number.isInteger(x) ? `${x}!` : '') }, { tickFormat: 'd' }],
  ['logarithms', line(data), { type: 'log' }, { type: 'log', ticks: [1, 2, 5], tickFormat: String }],
])('the axes of a chart of %s are as Plot would draw them', (_, mark, x, y) => {
  const frame = {
    document,
    width: 340,
    height: 200,
    marginTop: 30,
    marginRight: 20,
    marginBottom: 44,
    marginLeft: 62,
  };
  const ours = drawChart(plot, {
    ...frame,
    x: { ...x, label: 'Across' },
    y: { ...y, label: 'Up' },
    marks: [mark()],
  });
  const house = { tickSize: 4, labelArrow: 'none' };
  const theirs = plot.plot({
    ...frame,
    x: { ...x, ...house, label: 'Across', labelAnchor: 'center', labelOffset: 40 },
    y: { ...y, ...house, label: 'Up', labelAnchor: 'top' },
    marks: [mark()],
  });
  const placesIn = (group) => [...group.children].map((child) => sum(shiftOf(group), shiftOf(child)));
  const placesOf = (part) => placesIn(theirs.querySelector(`[aria-label="${part}"]`));
  const read = (group) =>
    [...group.children].map((text) => [
      text.textContent,
      text.getAttribute('y'),
      text.closest('[text-anchor]').getAttribute('text-anchor'),
      text.getAttribute('transform').split('rotate')[1],
    ]);
  for (const axis of ['x', 'y']) {
    const labels = ours.querySelector(`[data-part="${axis}-axis tick label"]`);
    const wanted = theirs.querySelector(`[aria-label="${axis}-axis tick label"]`);
    expect(read(labels)).toEqual(read(wanted));
    expectNear(placesIn(labels), placesIn(wanted));

    // A tick stands beside each label, from the frame's edge outwards.
    const ticks = ours.querySelector(`[data-part="${axis}-axis tick"]`);
    const strokes = ticks.getAttribute('d').split('M').slice(1);
    expectNear(
      strokes.map((stroke) => sum(shiftOf(ticks), numbersIn(stroke))),
      placesIn(wanted).map((place) => sum(place, axis === 'x' ? [0, -9] : [9, 0])),
    );
    const title = ours.querySelector(`[data-part="${axis}-axis label"]`);
    expect(title.textContent).toBe(theirs.querySelector(`[aria-label="${axis}-axis label"]`).textContent);
    const place = ['x', 'y'].map((name) => Number(title.getAttribute(name)));
    expectNear([place], placesOf(`${axis}-axis label`));
  }
});

test('the baseline lies on a rule at zero, and a chart with no bars has none', () => {
  const draw = (rows, ...more) =>
    drawChart(plot, { document, width: 340, height: 200, marks: [bars(rows)(), plot.baseline, ...more] });
  const chart = draw([...data, { x: 4, y: -3 }], plot.ruleY([0]));
  const rule = chart.querySelector('line');
  const [left, level, right] = ['x1', 'y1', 'x2'].map((name) => Number(rule.getAttribute(name)));
  const wanted = [left, level + shiftOf(rule.parentElement)[1], right];
  expect(numbersIn(chart.querySelector(':scope > path').getAttribute('d'))).toEqual(
    wanted.map((pixels) => expect.closeTo(pixels, 1)),
  );
  expect(draw([]).outerHTML).not.toContain('NaN');
});
