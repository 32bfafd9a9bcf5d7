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

const BAR = {
  x1: ({ number }: { number: number }) => number - 0.4,
  x2: ({ number }: { number: number }) => number + 0.4,
  y1: 0,
  y2: 'chance',
  render: joinedBars,
};

type AttacksProps = Pick<Fight, 'attacks'> & Pick<Props, 'text'> & { title: string };

function Attacks({ attacks, title, text }: AttacksProps): JSX.Element {
  const numbered = attacks.map((attack, index) => ({ ...attack, number: index + 1 }));
  const critical = numbered.filter((attack) => attack.critical);
  const ordinary = numbered.filter((attack) => !attack.critical);

  return (
    <Chart
      half
      height={180}
      label={text.fight(critical.map(({ number }) => number))}
      of={[attacks]}
      table={{
        title,
        read: () => ({
          columns: [text.attack, text.chance],
          rows: numbered.map(({ number, chance, critical }) => [
            `${critical ? '★ ' : ''}${number}`,
            percent(chance, 2),
          ]),
        }),
      }}
      draw={(plot) => ({
        x: { label: text.attack, domain: [0, attacks.length + 1], ticks: [1, 5, 10, 15, 20] },
        y: { label: text.chance, domain: [0, 1.12], ticks: [0, 0.5, 1], tickFormat: (p) => percent(p) },
        marks: [
          plot.rectY(ordinary, { ...BAR, ...filled('common') }),
          plot.rectY(critical, { ...BAR, ...filled('prize') }),
          plot.text(critical, { x: 'number', y: 'chance', text: () => '★', dy: -9, fill: 'var(--orange)' }),
          plot.baseline,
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
            <Attacks attacks={result[rule]} title={text[rule]} text={text} />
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
