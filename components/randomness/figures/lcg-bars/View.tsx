import type { JSX } from 'preact';
import { Chart } from '#kit/Chart.tsx';
import { Controls, Slider } from '#kit/Controls.tsx';
import { filled, inked, joinedBars, joinedRules } from '#kit/draw-chart.ts';
import { Legend } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { LcgFields } from '../../shared/LcgFields.tsx';
import { MyClockButton } from '../../shared/MyClockButton.tsx';
import words from './text.ts';

function View({ result: { bins }, fields, text }: ViewProps<typeof words>): JSX.Element {
  const counts = bins.map((bin) => bin.count);
  return (
    <>
      <Chart
        height={220}
        label={text.histogram(Math.min(...counts), Math.max(...counts))}
        of={[bins]}
        draw={(plot) => ({
          x: { domain: [0, 1], ticks: 5, label: text.draw },
          y: {
            label: text.howMany,
            domain: [0, 1.2 * Math.max(...counts, ...bins.map((bin) => bin.fair))],
            ticks: 5,
          },
          marks: [
            plot.rectY(bins, {
              x1: 'from',
              x2: 'to',
              y1: 0,
              y2: 'count',
              ...filled('sample'),
              render: joinedBars,
            }),
            plot.ruleY(bins, {
              x1: 'from',
              x2: 'to',
              y: 'fair',
              ...inked('exact'),
              strokeWidth: 2.5,
              render: joinedRules,
            }),
          ],
        })}
      />
      <Legend
        items={[
          { concept: 'sample', label: text.drawn },
          { concept: 'exact', label: text.fair, mark: 'line' },
        ]}
      />
      <Controls>
        <LcgFields fields={fields} />
        <Slider field={fields.count} />
        <MyClockButton />
      </Controls>
    </>
  );
}

export default defineView(words, View);
