// Plot's own axes are three marks each, and a mark costs the same however little it draws. These read Plot's scales.
import type { Dimensions, RenderFunction } from '@observablehq/plot';
import { count } from '#i18n/format.ts';
import { near, svgElement, type Axis, type ChartOptions } from './draw-chart.ts';

type Format = (value: unknown, index: number) => string;

/** As Plot hands it to a mark. Bands have a width, and numbers have ticks. */
interface Scale {
  (value: unknown): number | undefined;
  domain(): unknown[];
  range(): number[];
  bandwidth?(): number;
  ticks?(wanted: number): number[];
  tickFormat?(wanted: number | undefined, format: Axis['tickFormat']): Format;
}

/** Pixels between ticks, if a chart does not say how many it wants. */
const SPACING = { x: 80, y: 35 };

/** On a coarse screen Plot moves its rules by half a pixel, and these lines must meet them. */
const SHIFT = globalThis.devicePixelRatio <= 1 ? 0.5 : 0;
const SHIFTED = { transform: `translate(${SHIFT} ${SHIFT})` };

const isYear = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 1500 && Number(value) <= 2500;

function formatOf(scale: Scale, { tickFormat }: Axis, values: unknown[], wanted?: number): Format {
  if (typeof tickFormat === 'function') return tickFormat;
  if (!tickFormat && values.every(isYear)) return String;
  return (
    scale.tickFormat?.(wanted, tickFormat) ??
    ((value) => (typeof value === 'number' ? count(value, 3) : String(value)))
  );
}

function ticksOf(scale: Scale, axis: Axis, spacing: number): { at: number; label: string }[] {
  const [from, to] = scale.range();
  const { ticks = Math.abs(to - from) / spacing } = axis;
  const wanted = typeof ticks === 'number' ? ticks : undefined;
  const values = typeof ticks === 'number' ? (scale.ticks?.(ticks) ?? scale.domain()) : ticks;
  const format = formatOf(scale, axis, values, wanted);
  const middle = (scale.bandwidth?.() ?? 0) / 2;
  return values
    .map((value, index) => ({ at: near((scale(value) ?? NaN) + middle), label: format(value, index) }))
    .filter(({ at }) => Number.isFinite(at));
}

function drawAxis(
  name: 'x' | 'y',
  scale: Scale,
  axis: Axis,
  frame: Dimensions,
  document: Document,
): Element[] {
  const { width, height, marginLeft, marginRight, marginBottom } = frame;
  const [isAcross, foot] = [name === 'x', height - marginBottom];
  const placeOf = (at: number, out: number): string =>
    isAcross ? `${at} ${foot + out}` : `${marginLeft - out} ${at}`;
  const ticks = ticksOf(scale, axis, SPACING[name]);

  const d = ticks.map(({ at }) => `M${placeOf(at, 0)} ${placeOf(at, 4)}`).join('');
  const strokes = svgElement(document, 'path', {
    'data-part': `${name}-axis tick`,
    ...SHIFTED,
    stroke: 'currentColor',
    d,
  });

  const hangs = isAcross && !axis.tickRotate;
  const turn = axis.tickRotate ? ` rotate(${axis.tickRotate})` : '';
  const labels = svgElement(document, 'g', {
    'data-part': `${name}-axis tick label`,
    ...SHIFTED,
    'text-anchor': hangs ? 'middle' : 'end',
    'font-variant': scale.bandwidth ? 'normal' : 'tabular-nums',
  });
  for (const { at, label } of ticks) {
    const place = { y: hangs ? '0.71em' : '0.32em', transform: `translate(${placeOf(at, 9)})${turn}` };
    labels.append(svgElement(document, 'text', place, label));
  }

  if (!axis.label) return [strokes, labels];
  const place = isAcross
    ? { x: (marginLeft + width - marginRight) / 2, y: foot + 40 }
    : { x: 3, y: 3, dy: '0.71em', 'text-anchor': 'start' };
  const title = svgElement(document, 'text', { 'data-part': `${name}-axis label`, ...place }, axis.label);
  return [strokes, labels, title];
}

/** One mark for both axes. */
export const axes =
  (options: ChartOptions): RenderFunction =>
  (_index, scales, _values, frame, { document }) => {
    const group = svgElement(document, 'g', {});
    for (const name of ['y', 'x'] as const) {
      const scale = scales[name] as Scale | undefined;
      if (scale) group.append(...drawAxis(name, scale, options[name] ?? {}, frame, document));
    }
    return group;
  };

/** The line that bars stand on. It is a mark with no data, so it is in no table. */
export const baseline: RenderFunction = (_index, { y }, _values, frame, { document }) => {
  const level = near(y?.(0) + SHIFT);
  const d = `M${frame.marginLeft} ${level}H${frame.width - frame.marginRight}`;
  // A chart with no bars has no scale.
  return Number.isFinite(level) ? svgElement(document, 'path', { stroke: 'var(--line)', d }) : null;
};
