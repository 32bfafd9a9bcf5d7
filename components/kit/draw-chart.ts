import type * as PlotLibrary from '@observablehq/plot';
import type { plot as library } from './plot-library.ts';

export type Plot = typeof library;
export type ChartOptions = PlotLibrary.PlotOptions;

const MARGINS = { marginTop: 30, marginRight: 14, marginBottom: 44, marginLeft: 50 };

/** From where Plot anchors a number, in the frame of its axis's numbers, to the stroke beside it. */
const TICKS = { x: 'm0-9v4', y: 'm9 0h-4' };

/** Plot would make a mark of each axis's ticks and another of its title, and a mark costs the same however little it draws. */
function finishAxes(chart: Element, options: ChartOptions & typeof MARGINS): void {
  const { width = 0, height = 0, marginLeft, marginRight, marginBottom } = options;
  const titles = {
    x: { x: (marginLeft + width - marginRight) / 2, y: height - marginBottom + 40 },
    y: { x: 3, y: 3, dy: '0.71em', 'text-anchor': 'start' },
  };
  function make(tag: string, attributes: object, text = ''): Element {
    const element = chart.ownerDocument.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    element.textContent = text;
    return element;
  }
  for (const axis of ['x', 'y'] as const) {
    const numbers = chart.querySelector(`[aria-label="${axis}-axis tick label"]`);
    if (!numbers) continue;
    const places = Array.from(numbers.children, (text) =>
      text.getAttribute('transform')?.slice('translate('.length, -1),
    );
    const d = places.map((place) => `M${place}${TICKS[axis]}`).join('');
    const transform = numbers.getAttribute('transform');
    numbers.before(make('path', { 'data-part': `${axis}-axis tick`, stroke: 'currentColor', transform, d }));
    const title = options[axis]?.label;
    if (title) numbers.after(make('text', { 'data-part': `${axis}-axis label`, ...titles[axis] }, title));
  }
}

/** Draws with the house defaults, as one picture that its container describes. */
export function drawChart(plot: Plot, given: ChartOptions): Element {
  const options = { ...MARGINS, className: 'plot', ...given };
  const bare = { label: null, tickSize: 0 };
  const chart = plot.plot({ ...options, x: { ...options.x, ...bare }, y: { ...options.y, ...bare } });
  finishAxes(chart, options);
  chart.querySelector('style')?.remove();
  for (const name of ['font-family', 'font-size']) chart.removeAttribute(name);
  chart.setAttribute('aria-hidden', 'true');
  for (const group of chart.querySelectorAll('[aria-label]')) {
    group.setAttribute('data-part', group.getAttribute('aria-label') ?? '');
    group.removeAttribute('aria-label');
  }
  // Plot passes classes through, but no data attributes.
  for (const mark of chart.querySelectorAll('[class^="concept-"]')) {
    mark.setAttribute('data-concept', /^concept-(\S+)/.exec(mark.getAttribute('class') ?? '')?.[1] ?? '');
  }
  return chart;
}

/** Mark options that give a line, dot or text its concept's colour. */
export function inked(concept: string): { className: string; stroke: string } {
  return { className: `concept-${concept}`, stroke: 'var(--tone)' };
}

/** The same for bars and areas: a flat fill with a darker outline. */
export function filled(concept: string): { className: string; stroke: string; fill: string } {
  return { ...inked(concept), fill: 'var(--tone-fill)' };
}

/** Options for `plot.dot` that draw thousands of points as one path, quickly and in few bytes. */
export function cloud(concept: string, diameter: number): PlotLibrary.DotOptions {
  return {
    render(index, _scales, { x = [], y = [] }, _dimensions, { document }) {
      const path = document.createElementNS('http://www.w3.org/2000/svg', 'path');
      const round = (pixels: number): number => Math.round(pixels * 2) / 2;
      path.setAttribute('d', Array.from(index, (i) => `M${round(x[i])} ${round(y[i])}h0`).join(''));
      path.setAttribute('class', `concept-${concept} cloud`);
      path.setAttribute('stroke-width', String(diameter));
      return path;
    },
  };
}

/** A mark's channels, of which it has only some. */
type Pixels = Record<'x' | 'x1' | 'x2' | 'y' | 'y1' | 'y2', number[]>;

/** Draws a mark's shapes as one path, so that a change to the data restyles one element and not one for each. */
const asOnePath =
  (shape: (at: number, pixels: Pixels, band?: number) => string): PlotLibrary.RenderFunction =>
  (index, scales, values, dimensions, context, next) => {
    const group = next?.([], scales, values, dimensions, context) ?? null;
    const path = context.document.createElementNS('http://www.w3.org/2000/svg', 'path');
    path.setAttribute(
      'd',
      Array.from(index, (at) => shape(at, values as Pixels, scales.scales.x?.bandwidth)).join(''),
    );
    group?.append(path);
    return group;
  };

const near = (pixels: number): number => Math.round(pixels * 100) / 100;

/** The `render` option of a `plot.rectY` or `plot.barY` whose bars are all of one colour. */
export const joinedBars = asOnePath((at, { x, x1, x2, y1, y2 }, band) => {
  // An empty bar has no outline either.
  if (y1[at] === y2[at]) return '';
  const [left, right] = band ? [x[at], x[at] + band] : [x1[at], x2[at]];
  return `M${near(left)} ${near(y1[at])}V${near(y2[at])}H${near(right)}V${near(y1[at])}z`;
});

/** The same for a `plot.ruleY` whose rules have both ends. */
export const joinedRules = asOnePath(
  (at, { x1, x2, y }) => `M${near(x1[at])} ${near(y[at])}H${near(x2[at])}`,
);
