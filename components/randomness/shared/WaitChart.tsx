import type { JSX } from 'preact';
import { count, percent } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { filled, joinedBars } from '#kit/draw-chart.ts';
import type { Bar } from './bars.ts';

/** The exact chance of each wait. */
export function WaitChart({
  label,
  bars,
  x,
  y,
}: {
  label: string;
  bars: readonly Bar[];
  x: string;
  y: string;
}): JSX.Element {
  return (
    <Chart
      label={label}
      height={220}
      of={[bars]}
      draw={(plot, narrow) => ({
        x: {
          label: x,
          ticks: narrow ? 4 : 8,
          tickFormat: (wait) => (Number.isInteger(wait) ? count(wait) : ''),
        },
        y: { label: y, ticks: 4, tickFormat: (share) => percent(share, 2) },
        marks: [
          plot.rectY(bars, {
            x1: 'from',
            x2: 'to',
            y1: 0,
            y2: 'exact',
            ...filled('exact'),
            strokeWidth: 0.5,
            render: joinedBars,
          }),
          plot.baseline,
        ],
      })}
    />
  );
}
