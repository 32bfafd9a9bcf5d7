import type { JSX } from 'preact';
import { count } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { cloud, filled, inked, type ChartOptions, type Plot } from '#kit/draw-chart.ts';
import { Legend } from '#kit/Readout.tsx';
import type { OutputOf } from '../sandbox/outputs.ts';

type Series = OutputOf<'chart'>['series'][number];
type Point = Series['points'][number];

const LEGEND_MARKS = { bars: 'box', line: 'line', dots: 'dot' } as const;
const MAX_NAMES = 24;
const conceptOf = (index: number): string => `series-${index}`;

function smallestGap(points: readonly Point[]): number {
  const xs = [...new Set(points.map(([x]) => Number(x)))].sort((a, b) => a - b);
  return xs.length > 1 ? Math.min(...xs.slice(1).map((x, index) => x - xs[index])) : 1;
}

function byNumber(plot: Plot, { mark, points }: Series, concept: string): ChartOptions['marks'] {
  if (mark === 'line') return [plot.line(points, { ...inked(concept), strokeWidth: 2.5 })];
  if (mark === 'dots') return [plot.dot(points, cloud(concept, Math.min(7, 100 / Math.sqrt(points.length))))];
  const half = smallestGap(points) / 2;
  const sides = { x1: ([x]: Point) => Number(x) - half, x2: ([x]: Point) => Number(x) + half };
  return [plot.rectY(points, { ...sides, y1: 0, y2: '1', ...filled(concept) })];
}

function byName(plot: Plot, { mark, points }: Series, concept: string): ChartOptions['marks'] {
  const x = ([name]: Point): string => String(name);
  if (mark === 'bars') return [plot.barY(points, { x, y1: 0, y2: '1', ...filled(concept) })];
  if (mark === 'line') return [plot.tickY(points, { x, y: '1', ...inked(concept), strokeWidth: 2.5 })];
  return [plot.dot(points, { x, y: '1', r: 4, ...filled(concept) })];
}

export function ChartOutput({ series, x, y, label }: OutputOf<'chart'> & { label: string }): JSX.Element {
  const xs = series.flatMap(({ points }) => points.map(([along]) => along));
  const isNamed = xs.some((along) => typeof along === 'string');
  const names = [...new Set(xs.map(String))];
  const stride = Math.ceil(names.length / MAX_NAMES);
  const ticks = names.filter((_, index) => index % stride === 0);
  const isScatter = !isNamed && series.every(({ mark }) => mark === 'dots');
  const legend = series
    .map(({ label, mark }, index) => ({ concept: conceptOf(index), label, mark: LEGEND_MARKS[mark] }))
    .filter((item) => item.label);
  return (
    <>
      <Chart
        label={label}
        half={isScatter}
        height={isScatter ? 350 : 260}
        of={[JSON.stringify([series, x, y])]}
        draw={(plot, narrow) => ({
          x: isNamed
            ? {
                label: x ?? null,
                type: 'band',
                domain: names,
                ticks,
                tickRotate: narrow && ticks.length > 8 ? -90 : 0,
              }
            : { label: x ?? null, ticks: narrow ? 5 : 10 },
          y: { label: y ?? null, ticks: 5, nice: true },
          marks: [
            isScatter && plot.frame({ stroke: 'var(--line)' }),
            series.some(({ mark }) => mark === 'bars') && plot.baseline,
            series.map((one, index) => (isNamed ? byName : byNumber)(plot, one, conceptOf(index))),
          ].filter(Boolean) as ChartOptions['marks'],
        })}
      />
      {legend.length > 0 && <Legend items={legend} />}
    </>
  );
}

export function HeatOutput({ rows, x, y, label }: OutputOf<'heat'> & { label: string }): JSX.Element {
  const squares = rows.flatMap((row, down) => row.map((value, across) => ({ across, down, value })));
  const values = rows.flat();
  const [least, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const place = { x: 'across', y: 'down' };
  const ticks = (length: number): number[] =>
    [...Array(length).keys()].filter((n) => length <= 16 || n % 4 === 0);
  return (
    <Chart
      half
      height={350}
      label={label}
      of={[JSON.stringify([rows, x, y])]}
      draw={(plot) => ({
        padding: 0.04,
        x: { label: x ?? null, ticks: ticks(rows[0].length) },
        y: { label: y ?? null, ticks: ticks(rows.length) },
        opacity: { domain: [least, most], range: [0, 1] },
        marks: [
          plot.cell(squares, { ...place, fill: 'var(--blue-fill)', fillOpacity: 'value' }),
          rows[0].length <= 8 && rows.length <= 12
            ? plot.text(squares, { ...place, text: ({ value }) => count(value, 2), fontSize: 12 })
            : null,
        ],
      })}
    />
  );
}
