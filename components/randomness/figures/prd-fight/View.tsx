import type { JSX } from 'preact';
import { percent } from '#i18n/format.ts';
import { Controls, Seed, Slider } from '#kit/Controls.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Panel, Panels } from '../../shared/Panels.tsx';
import { Tabled } from '../../shared/Tabled.tsx';
import type { Fight } from '../prd/model.ts';
import words from './text.ts';

type Props = ViewProps<typeof words>;

type AttacksProps = Pick<Fight, 'attacks'> & Pick<Props, 'text'> & { title: string };

const [LEFT, RIGHT, BASE, TALLEST] = [50, 326, 136, 94.6];
const [PITCH, BAR] = [13, 10];
const [NUMBERED, CHANCES] = [
  [1, 5, 10, 15, 20],
  [0, 0.5, 1],
];

const xOf = (number: number): number => LEFT + 1 + PITCH * number;
const yOf = (chance: number): number => Math.round(10 * (BASE - TALLEST * chance)) / 10;

const AXES = (
  <g class="scales">
    <path
      d={
        NUMBERED.map((number) => `M${xOf(number)} ${BASE}v4`).join('') +
        CHANCES.map((chance) => `M${LEFT} ${yOf(chance)}h-4`).join('')
      }
    />
    {NUMBERED.map((number) => (
      <text key={number} x={xOf(number)} y={BASE + 9} dy="0.71em">
        {number}
      </text>
    ))}
    {CHANCES.map((chance) => (
      <text key={percent(chance)} x={LEFT - 9} y={yOf(chance)} dy="0.32em" text-anchor="end">
        {percent(chance)}
      </text>
    ))}
  </g>
);

/** Not with Plot: its scales never change, and one slider moves these two and the two histograms that follow. */
function Attacks({ attacks, title, text }: AttacksProps): JSX.Element {
  const numbered = attacks.map((attack, index) => ({ ...attack, number: index + 1 }));
  const critical = numbered.filter((attack) => attack.critical);
  const ordinary = numbered.filter((attack) => !attack.critical);
  const bars = (some: typeof numbered): string =>
    some
      .map(({ number, chance }) => `M${xOf(number) - BAR / 2} ${BASE}V${yOf(chance)}h${BAR}V${BASE}z`)
      .join('');
  return (
    <Tabled
      label={title}
      columns={[text.attack, text.chance]}
      items={numbered}
      row={({ number, chance, critical }) => [critical ? `★ ${number}` : number, percent(chance, 2)]}
    >
      <svg
        class="attacks"
        viewBox="0 0 340 180"
        role="img"
        aria-label={text.fight(critical.map(({ number }) => number))}
        text-anchor="middle"
      >
        <text x="3" y="3" dy="0.71em" text-anchor="start">
          {text.chance}
        </text>
        <text x={(LEFT + RIGHT) / 2} y={BASE + 40}>
          {text.attack}
        </text>
        {AXES}
        <path class="toned" data-concept="common" d={bars(ordinary)} />
        <path class="toned" data-concept="prize" d={bars(critical)} />
        <g class="stars">
          {critical.map(({ number, chance }, index) => (
            <text key={index} x={xOf(number)} y={yOf(chance) - 9} dy="0.32em">
              ★
            </text>
          ))}
        </g>
        <path d={`M${LEFT} ${BASE}H${RIGHT}`} stroke="var(--line)" />
      </svg>
    </Tabled>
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
