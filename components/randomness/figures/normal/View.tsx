import type { JSX } from 'preact';
import { count, percent } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { Controls, Seed, Slider, Toggle } from '#kit/Controls.tsx';
import { Select } from '#kit/Select.tsx';
import { filled, inked, joinedBars, type ChartOptions, type Plot } from '#kit/draw-chart.ts';
import { Legend } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Stats } from '../../shared/Panels.tsx';
import { EDGE } from './methods.ts';
import words from './text.ts';

type Props = ViewProps<typeof words>;

const ACROSS = { domain: [-EDGE, EDGE], ticks: 5 };
const HEIGHT = 240;

function outcome(plot: Plot, { params, result: { bars, curve }, text }: Props): ChartOptions {
  const floor = params.tails ? 0.3 / params.count : 0;
  const top = 1.05 * Math.max(...bars.map(({ share }) => share), ...curve.map(([, share]) => share));
  const decades = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2, 0.1].filter((share) => share > floor);
  return {
    marginLeft: params.tails ? 62 : 50,
    x: { ...ACROSS, label: text.x },
    y: {
      label: text.y,
      type: params.tails ? 'log' : 'linear',
      domain: [floor, top],
      ticks: params.tails ? decades : 4,
      tickFormat: (share) => percent(share, 4),
    },
    marks: [
      plot.rect(
        bars.filter(({ share }) => share > 0),
        {
          x1: 'from',
          x2: 'to',
          y1: floor,
          y2: 'share',
          ...filled('sample'),
          strokeWidth: 0.7,
          render: joinedBars,
        },
      ),
      plot.line(
        curve.filter(([, share]) => share > floor),
        { ...inked('exact'), strokeWidth: 2 },
      ),
    ],
  };
}

function View(props: Props): JSX.Element {
  const { params, result, fields, text } = props;
  const { far, further } = result;
  return (
    <>
      <Chart
        height={HEIGHT}
        label={text.results}
        of={[result.bars, params.tails]}
        draw={(plot) => outcome(plot, props)}
      />
      <Legend
        items={[
          { concept: 'sample', label: text.results },
          { concept: 'exact', label: text.curve, mark: 'line' },
        ]}
      />
      <Stats
        items={[
          { label: text.cost, value: count(result.cost, 2) },
          { label: text.far(far.due), value: count(far.found) },
          { label: text.further(further.due), value: text.oneIn(further.chance) },
        ]}
      />
      <Controls more={<Slider field={fields.count} />}>
        <Select field={fields.method} names={text.methods} />
        <Toggle field={fields.tails} />
        <Seed field={fields.seed} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
