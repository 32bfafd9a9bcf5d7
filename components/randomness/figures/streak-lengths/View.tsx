import type { JSX } from 'preact';
import { Controls, Seed } from '#kit/Controls.tsx';
import { inked, type ChartOptions, type Plot } from '#kit/draw-chart.ts';
import { defineView, type ViewProps } from '#kit/view.ts';
import { tallest } from '../../shared/bars.ts';
import { Histogram, HistogramLegend } from '../../shared/Histogram.tsx';
import { LONGEST_SHOWN } from './model.ts';
import words from './text.ts';

function View({
  params: { flips },
  result: { fake, bars },
  fields,
  text,
}: ViewProps<typeof words>): JSX.Element {
  const at = flips.length > 0 ? [Math.min(fake.longest, LONGEST_SHOWN)] : [];
  function marker(plot: Plot): ChartOptions['marks'] {
    return [
      plot.ruleX(at, {
        y1: 0,
        y2: tallest(bars),
        ...inked('streak'),
        strokeWidth: 2,
        strokeDasharray: '4 3',
      }),
      plot.text(at, {
        x: (x) => x,
        y: tallest(bars),
        dy: -9,
        text: () => text.marker,
        fill: 'var(--orange)',
      }),
    ];
  }

  return (
    <>
      <Histogram
        label={text.chart}
        bars={bars}
        x={text.x}
        y={text.y}
        height={200}
        marks={marker}
        marked={at[0]}
      />
      <HistogramLegend simulated={text.simulated} />
      <Controls>
        <Seed field={fields.seed} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
