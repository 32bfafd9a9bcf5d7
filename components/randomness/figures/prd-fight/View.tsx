import type { JSX } from 'preact';
import { percent } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { Controls, Seed, Slider } from '#kit/Controls.tsx';
import { filled, joinedBars } from '#kit/draw-chart.ts';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Panel, Panels } from '../../shared/Panels.tsx';
import type { Fight } from '../prd/model.ts';
import words from './text.ts';

type Props = ViewProps<typeof words>;

function Attacks({ attacks, text }: Pick<Fight, 'attacks'> & Pick<Props, 'text'>): JSX.Element {
  const numbered = attacks.map((attack, index) => ({ ...attack, number: index + 1 }));
  const critical = numbered.filter((attack) => attack.critical);
  const ordinary = numbered.filter((attack) => !attack.critical);
  const bar = { x: 'number', y: 'chance' };
  return (
    <Chart
      half
      height={180}
      label={text.fight(critical.map(({ number }) => number))}
      of={[attacks]}
      draw={(plot) => ({
        x: { label: text.attack, ticks: [1, 5, 10, 15, 20], padding: 0.2 },
        y: { label: text.chance, domain: [0, 1.12], ticks: [0, 0.5, 1], tickFormat: (p) => percent(p) },
        marks: [
          plot.barY(ordinary, { ...bar, ...filled('common'), render: joinedBars }),
          plot.barY(critical, { ...bar, ...filled('prize'), render: joinedBars }),
          plot.text(critical, { ...bar, text: () => '★', dy: -9, fill: 'var(--orange)' }),
          plot.ruleY([0], { stroke: 'var(--line)' }),
        ],
      })}
    />
  );
}

function View({ result, fields, text }: Props): JSX.Element {
  return (
    <>
      <Panels>
        {(['plain', 'bent'] as const).map((rule) => (
          <Panel key={rule} title={text[rule]}>
            <Attacks attacks={result[rule]} text={text} />
          </Panel>
        ))}
      </Panels>
      <Controls more={<Seed field={fields.seed} />}>
        <Slider field={fields.rate} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
