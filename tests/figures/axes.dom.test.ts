import { expect, test } from 'vitest';
import { drawChart } from '#kit/draw-chart.ts';
import { plot } from '#kit/plot-library.ts';

const numbersIn = (text) => (text?.match(/-?[\d.]+/g) ?? [0, 0]).map(Number);
const shiftOf = (element) => numbersIn(element.getAttribute('transform'));
const sum = (...places) => [0, 1].map((axis) => places.reduce((total, place) => total + place[axis], 0));
const data = [1, 2, 3].map((x) => ({ x, y: x * x }));

/** On a coarse screen Plot moves some parts by half a pixel. */
function expectNear(places, wanted) {
  expect(places).toHaveLength(wanted.length);
  for (const [at, part] of places.flat().entries())
    expect(Math.abs(part - wanted.flat()[at])).toBeLessThan(0.501);
}

test.each([
  ['bands', () => plot.barY(data, { x: 'x', y: 'y' })],
  ['a line', () => plot.line(data, { x: 'x', y: 'y' })],
])('the ticks and titles of a chart of %s are where Plot would put them', (_, mark) => {
  const frame = {
    document,
    width: 340,
    height: 200,
    marginTop: 30,
    marginRight: 20,
    marginBottom: 44,
    marginLeft: 62,
  };
  const ours = drawChart(plot, { ...frame, x: { label: 'Across' }, y: { label: 'Up' }, marks: [mark()] });
  const house = { tickSize: 4, labelArrow: 'none' };
  const theirs = plot.plot({
    ...frame,
    x: { ...house, label: 'Across', labelAnchor: 'center', labelOffset: 40 },
    y: { ...house, label: 'Up', labelAnchor: 'top' },
    marks: [mark()],
  });
  function placesOf(part) {
    const group = theirs.querySelector(`[aria-label="${part}"]`);
    return [...group.children].map((child) => sum(shiftOf(group), shiftOf(child)));
  }
  for (const axis of ['x', 'y']) {
    const ticks = ours.querySelector(`[data-part="${axis}-axis tick"]`);
    const strokes = ticks.getAttribute('d').split('M').slice(1).map(numbersIn);
    expectNear(
      strokes.map(([x, y, dx, dy]) => sum(shiftOf(ticks), [x, y], [dx, dy])),
      placesOf(`${axis}-axis tick`),
    );
    const title = ours.querySelector(`[data-part="${axis}-axis label"]`);
    expect(title.textContent).toBe(theirs.querySelector(`[aria-label="${axis}-axis label"]`).textContent);
    const place = ['x', 'y'].map((name) => Number(title.getAttribute(name)));
    expectNear([place], placesOf(`${axis}-axis label`));
  }
});
