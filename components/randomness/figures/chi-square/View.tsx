import type { JSX } from 'preact';
import { count } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { filled, inked, joinedBars } from '#kit/draw-chart.ts';
import { NumberInput } from '#kit/NumberInput.tsx';
import { Legend, Readout } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Table } from '../../shared/Table.tsx';
import { COUNT, TOP_SCORE } from './model.ts';
import words from './text.ts';

function View({ params: { counts }, result, set, text }: ViewProps<typeof words>): JSX.Element {
  const bars = result.fairDiceByScore.map((dice, from) => ({ dice, from, to: from + 1 }));
  const inputs = counts.map((value, face) => (
    <NumberInput
      key={face}
      field={{
        kind: COUNT,
        label: text.countOf(face + 1),
        value,
        set: (changed) => set({ counts: counts.with(face, changed) }),
      }}
    />
  ));
  return (
    <>
      <Table
        caption={text.caption(result.rolls, result.expected)}
        columns={[text.face, 1, 2, 3, 4, 5, 6]}
        rows={[
          [text.labels.counts, ...inputs],
          [text.term, ...result.terms.map((term) => count(term, term < 10 ? 2 : 0))],
        ]}
      />
      <Chart
        height={190}
        label={text.y}
        of={[result]}
        draw={(plot) => ({
          x: { label: text.x, domain: [0, TOP_SCORE], ticks: 5 },
          y: { label: text.y, ticks: 3 },
          marks: [
            plot.rectY(bars, {
              x1: 'from',
              x2: 'to',
              y1: 0,
              y2: 'dice',
              ...filled('sample'),
              strokeWidth: 0.8,
              render: joinedBars,
            }),
            plot.ruleX([result.criticalValue], { ...inked('exact'), strokeWidth: 2, strokeDasharray: '4 3' }),
            plot.ruleX([Math.min(TOP_SCORE, result.score)], { ...inked('loop'), strokeWidth: 3 }),
          ],
        })}
      />
      <Legend
        items={[
          { concept: 'loop', label: text.yours, mark: 'line' },
          { concept: 'exact', label: `${text.mark} ${result.criticalValue}`, mark: 'dashes' },
        ]}
      />
      <Readout lines={1.5}>{text.score(result.score, result.asHigh) + text.verdicts[result.verdict]}</Readout>
    </>
  );
}

export default defineView(words, View);
