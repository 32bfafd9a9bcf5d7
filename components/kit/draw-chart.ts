import type * as PlotLibrary from '@observablehq/plot';
import type { plot as library } from './plot-library.ts';

export type Plot = typeof library;

/** A scale, and how its axis is marked. Of Plot's options for an axis, only these are read. */
export type Axis = Omit<PlotLibrary.ScaleOptions, 'axis' | 'line' | `tick${string}` | `label${string}`> &
  Pick<PlotLibrary.ScaleOptions, 'label' | 'tickFormat'> & {
    ticks?: number | unknown[];
    tickRotate?: 0 | -90;
  };

export type ChartOptions = Omit<PlotLibrary.PlotOptions, 'x' | 'y'> & { x?: Axis; y?: Axis };

const MARGINS = { marginTop: 30, marginRight: 14, marginBottom: 44, marginLeft: 50 };

export function svgElement(document: Document, tag: string, attributes: object, text?: string): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  if (text) element.textContent = text;
  return element;
}

export const near = (pixels: number): number => Math.round(pixels * 100) / 100;

/** Draws with the house defaults, as one picture that its container describes. */
export function drawChart(plot: Plot, options: ChartOptions): Element {
  const marks = [plot.axes(options), options.marks];
  const chart = plot.plot({ ...MARGINS, className: 'plot', ...options, axis: null, marks });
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
      const round = (pixels: number): number => Math.round(pixels * 2) / 2;
      return svgElement(document, 'path', {
        d: Array.from(index, (i) => `M${round(x[i])} ${round(y[i])}h0`).join(''),
        class: `concept-${concept} cloud`,
        'stroke-width': diameter,
      });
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
    const d = Array.from(index, (at) => shape(at, values as Pixels, scales.scales.x?.bandwidth)).join('');
    group?.append(svgElement(context.document, 'path', { d }));
    return group;
  };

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
