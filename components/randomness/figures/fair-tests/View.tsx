import type { JSX } from 'preact';
import { fairnessWords, limitsOf, pValue } from '#formats/judgements/fairness.ts';
import { cellNames } from '#formats/tallies/words.ts';
import { count } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { useEnvironment } from '#kit/context.ts';
import { filled, inked } from '#kit/draw-chart.ts';
import { Legend, Readout } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Outcome, useLastGood } from '../../shared/Outcome.tsx';
import { Table } from '../../shared/Table.tsx';
import type { Finding } from '../fair/model.ts';
import words from './text.ts';

type Props = ViewProps<typeof words>;

const MAX_NAME = 12;
const brief = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

const pixelsFor = (name: string): number => 7.5 * name.replace(/\p{Script=Han}/gu, 'xx').length;

function Counts({ finding, text }: { finding: Finding; text: Props['text'] }): JSX.Element {
  const { language } = useEnvironment();
  const { claim, counts, odds, fairness } = finding;
  // A bin is marked by where it starts.
  const names = cellNames(claim, language).map((name) => {
    const start = claim.kind === 'chances' ? name : name.split(/[–…]/)[0];
    return start.length > MAX_NAME + 2 ? `${start.slice(0, MAX_NAME)}…` : start;
  });
  // Misses would dwarf the drops.
  const cells = claim.kind === 'drop' ? [0] : [...counts.keys()];
  const width = Math.max(...names.map(pixelsFor)) + 12;
  return (
    <Chart
      label={text.chart}
      height={210}
      of={[finding]}
      draw={(plot, narrow) => {
        const every = Math.ceil((cells.length * width) / (narrow ? 280 : 620));
        return {
          x: {
            label: text.x,
            type: 'band',
            domain: cells,
            paddingOuter: cells.length > 2 ? 0.1 : 1,
            ticks: cells.filter((cell) => cell % every === 0),
            tickFormat: (cell) => names[cell],
          },
          y: { label: text.y, ticks: 4, nice: true, tickFormat: (times) => brief.format(times) },
          marks: [
            plot.barY(cells, {
              x: (cell) => cell,
              y: (cell) => counts[cell],
              ...filled('sample'),
              strokeWidth: 0.8,
            }),
            plot.baseline,
            plot.tickY(cells, {
              x: (cell) => cell,
              y: (cell) => odds[cell] * fairness.results,
              ...inked('exact'),
              strokeWidth: 2.5,
            }),
          ],
        };
      }}
    />
  );
}

function View({ result, text }: Props): JSX.Element {
  const { language } = useEnvironment();
  const finding = useLastGood(result);
  return (
    <Outcome problem={!result.ok && text.explain(result.problem)}>
      {finding && (
        <>
          <Counts finding={finding} text={text} />
          <Legend
            items={[
              { concept: 'sample', label: text.seen },
              { concept: 'exact', label: text.expected, mark: 'line' },
            ]}
          />
          <Table
            columns={text.columns}
            rows={finding.fairness.tests.map(({ name, statistic, degrees, p }) => [
              fairnessWords[language].tests[name],
              statistic === undefined ? '–' : `${count(statistic, statistic < 100 ? 2 : 0)} (${degrees})`,
              pValue(p),
            ])}
          />
          <Readout quiet>
            {limitsOf(finding.fairness, cellNames(finding.claim, language), language).join(
              language === 'en' ? ' ' : '',
            )}
          </Readout>
        </>
      )}
    </Outcome>
  );
}

export default defineView(words, View);
