// Reads a chart's data back from its marks, for a reader who cannot see it.
import type { Markish, RenderFunction, ScaleOptions } from '@observablehq/plot';
import { count, percent } from '#i18n/format.ts';
import { bilingual, type Language } from '#i18n/languages.ts';
import type { DataTable } from './ChartData.tsx';
import type { ChartOptions } from './draw-chart.ts';

const words = bilingual({
  en: {
    extremes: (name: string, highest: string, lowest: string): string =>
      `${name} is highest at ${highest}, and lowest at ${lowest}.`,
    point: (x: string, y: string): string => `${x} (${y})`,
  },
  zh: {
    extremes: (name, highest, lowest) => `${name}在 ${highest}最高，在 ${lowest}最低。`,
    point: (x, y) => `${x}（${y}）`,
  },
});

/** A place on one axis, or the two ends of a stretch of it. */
type Extent = readonly unknown[];

export interface Series {
  readonly concept?: string;
  readonly points: readonly { readonly x: Extent; readonly y: Extent }[];
}

interface PlotMark {
  ariaLabel?: string;
  className?: string;
  render: RenderFunction;
}

const DECORATION = /grid|frame|text/;

/** Gives a list that fills as the marks are drawn. */
export function recordSeries(marks: readonly Markish[] = []): Series[] {
  const series: Series[] = [];
  for (const mark of (marks as unknown[]).flat(3) as (PlotMark | undefined)[]) {
    if (!mark?.ariaLabel || DECORATION.test(mark.ariaLabel)) continue;
    const { render } = mark;
    mark.render = function (index, scales, values, ...rest) {
      const { channels } = values as unknown as {
        channels: Partial<Record<string, { value: ArrayLike<unknown> }>>;
      };
      function extentAlong(axis: string): (at: number) => Extent {
        const [starts, stops] = (channels[`${axis}1`] ? [`${axis}1`, `${axis}2`] : [axis]).map(
          (name) => channels[name]?.value,
        );
        return (at) => {
          const from = (starts?.[at] ?? stops?.[at]) as number | undefined;
          const to = (stops?.[at] ?? from) as number;
          if (from === undefined) return [];
          if (from === to) return [from];
          // A bar from 2.5 to 3.5 stands for 3.
          return to - from === 1 && Number.isInteger(from + 0.5) ? [from + 0.5] : [from, to];
        };
      }
      const [xAt, yAt] = ['x', 'y'].map(extentAlong);
      const points = Array.from(index, (at) => ({ x: xAt(at), y: yAt(at) }));
      const drawn = render.call(this, index, scales, values, ...rest);
      series.push({
        concept: /concept-(\S+)/.exec(mark.className ?? drawn?.getAttribute('class') ?? '')?.[1],
        points,
      });
      return drawn;
    };
  }
  return series;
}

/** An axis rounds its ticks, so its format is followed only for names and for the per cent sign. */
function write(value: unknown, { tickFormat }: ScaleOptions = {}): string {
  const tick = typeof tickFormat === 'function' ? String(tickFormat(value, 0) ?? '') : '';
  if (typeof value !== 'number' || /^\D+$/.test(tick)) return tick || String(value);
  const decimals = (size: number): number =>
    Math.min(12, Math.max(0, 3 - Math.floor(Math.log10(Math.abs(size) || 1))));
  return tick.endsWith('%') ? percent(value, decimals(value * 100)) : count(value, decimals(value));
}

/** Bars that all stand on 0 are given by their other ends. */
function column(extents: readonly Extent[], axis?: ScaleOptions): string[] {
  const standOnZero = extents.length > 1 && extents.every(([from]) => from === 0);
  return extents.map((ends) =>
    (standOnZero ? ends.slice(-1) : ends).map((end) => write(end, axis)).join(' – '),
  );
}

const labelOf = (options: ChartOptions, axis: 'x' | 'y'): string => options[axis]?.label ?? axis;

export function tablesOf(series: readonly Series[], options: ChartOptions): DataTable[] {
  return series
    .filter(({ points }) => points.length > 0)
    .map(({ concept, points }) => {
      const axes = (['x', 'y'] as const).filter((axis) => points[0][axis].length > 0);
      const columns = axes.map((axis) =>
        column(
          points.map((point) => point[axis]),
          options[axis],
        ),
      );
      return {
        concept,
        columns: axes.map((axis) => labelOf(options, axis)),
        rows: points.map((_, row) => columns.map((cells) => cells[row])),
      };
    });
}

/** Where the longest series that has one height for each place peaks and dips. */
export function describe(
  series: readonly Series[],
  options: ChartOptions,
  language: Language,
): string | undefined {
  const heightOf = ({ y }: Series['points'][number]): number => Number(y.at(-1));
  const [main] = series
    .filter(
      ({ points }) =>
        points.length > 1 && points.every((point) => point.x.length > 0 && Number.isFinite(heightOf(point))),
    )
    .sort((a, b) => b.points.length - a.points.length);
  if (!main) return;
  const heights = main.points.map(heightOf);
  const at = (height: number): string => {
    const { x } = main.points[heights.indexOf(height)];
    return words[language].point(x.map((end) => write(end, options.x)).join(' – '), write(height, options.y));
  };
  return words[language].extremes(labelOf(options, 'y'), at(Math.max(...heights)), at(Math.min(...heights)));
}
