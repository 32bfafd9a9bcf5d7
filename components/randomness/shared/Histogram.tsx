import type { JSX } from 'preact';
import { count, percent } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { useEnvironment } from '#kit/context.ts';
import { filled, inked, joinedBars, joinedRules, type ChartOptions, type Plot } from '#kit/draw-chart.ts';
import { Legend } from '#kit/Readout.tsx';
import { tallest, type Bar } from './bars.ts';
import { common } from './words.ts';

interface HistogramProps {
  label: string;
  bars: readonly Bar[];
  x: string;
  y: string;
  /** The top of the scale, for charts that are to be compared. */
  top?: number;
  half?: boolean;
  height?: number;
  /** Drawn over the bars. */
  marks?(plot: Plot): ChartOptions['marks'];
  /** What `marks` reads, besides the bars. */
  marked?: unknown;
}

const stepOf = ({ from, to, exact }: Bar): number[][] => [
  [from, exact],
  [to, exact],
];

/** Samples as bars, with the exact chances drawn over them. */
export function Histogram({
  label,
  bars,
  x,
  y,
  top = tallest(bars),
  half,
  height = 220,
  marks,
  marked,
}: HistogramProps): JSX.Element {
  const span = { x1: 'from', x2: 'to' };
  const domain = [bars[0].from, bars[bars.length - 1].to];
  function draw(plot: Plot, narrow: boolean): ChartOptions {
    const crowded = bars.length > (narrow ? 45 : 100);
    const concepts = new Set(bars.map(({ concept }) => concept));
    const ticks = domain[1] < 2 ? 5 : Math.min(bars.length, domain[1] > 999 ? 4 : 8);
    return {
      x: { label: x, domain, ticks: domain[1] === 1.5 ? [1] : ticks, tickFormat: (value) => count(value, 2) },
      y: {
        label: y,
        domain: [0, 1.08 * top],
        ticks: height < 170 ? 3 : 4,
        tickFormat: (share) => percent(share, 2),
      },
      marks: [
        [...concepts].map((concept) =>
          plot.rectY(
            bars.filter((bar) => bar.concept === concept && bar.observed > 0),
            {
              ...span,
              y1: 0,
              y2: 'observed',
              ...filled(concept ?? 'sample'),
              strokeWidth: crowded ? 0.3 : 0.8,
              render: joinedBars,
            },
          ),
        ),
        plot.baseline,
        bars.length > 45
          ? plot.line(bars.flatMap(stepOf), { ...inked('exact'), strokeWidth: 1.6 })
          : plot.ruleY(
              bars.filter(({ exact }) => exact > 0),
              { ...span, y: 'exact', ...inked('exact'), strokeWidth: 2.5, render: joinedRules },
            ),
        marks?.(plot),
      ],
    };
  }
  return <Chart label={label} of={[bars, top, marked]} half={half} height={height} draw={draw} />;
}

export function HistogramLegend({ simulated }: { simulated?: string }): JSX.Element {
  const text = common[useEnvironment().language];
  return (
    <Legend
      items={[
        { concept: 'sample', label: simulated ?? text.simulated },
        { concept: 'exact', label: text.exact, mark: 'line' },
      ]}
    />
  );
}
