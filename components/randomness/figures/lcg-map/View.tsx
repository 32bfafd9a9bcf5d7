import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Board } from '#kit/Board.tsx';
import { Controls, NumberField, Slider } from '#kit/Controls.tsx';
import { Legend, Readout } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { MyClockButton } from '../../shared/MyClockButton.tsx';
import { Tabled } from '../../shared/Tabled.tsx';
import words from './text.ts';

type Props = ViewProps<typeof words>;

const SIDE = 288;

function PeriodMap({ params, result: { periods }, set, text }: Props): JSX.Element {
  const { m } = params;
  const [a, c, size] = [params.a % m, params.c % m, SIDE / m];
  const rules = periods.flatMap((row, c) =>
    row.map((period, a) => ({ a, c, period, x: size * (a + 0.5), y: SIDE - size * (c + 0.5) })),
  );
  const squares = (full: boolean): string =>
    rules
      .filter(({ period }) => (period === m) === full)
      .map(({ x, y, period }) => {
        const side = (0.9 * size * Math.sqrt(period / m)).toFixed(1);
        return `M${(x - Number(side) / 2).toFixed(1)} ${(y - Number(side) / 2).toFixed(1)}h${side}v${side}h-${side}z`;
      })
      .join('');
  const ticks = rules.slice(0, m).filter((rule) => rule.a % Math.ceil(m / 9) === 0);
  return (
    <>
      <Tabled
        below
        label={text.map}
        columns={['a', 'c', text.period]}
        items={rules}
        row={(rule) => [rule.a, rule.c, rule.period]}
      >
        <Board
          label={text.map}
          viewBox={[-44 / size, -4 / size, 340 / size, 336 / size]}
          columns={m}
          start={c * m + a}
          cells={rules.map((rule) => ({
            x: rule.a + 0.5,
            y: m - rule.c - 0.5,
            label: text.cell(rule.a, rule.c, rule.period),
          }))}
          onPick={(index) => set({ a: rules[index].a, c: rules[index].c })}
        >
          {/* The board’s unit is one rule, so that a change of m moves none of its cells. */}
          <g transform={`scale(${1 / size})`}>
            <path class="toned" data-concept="common" stroke-width="0.6" d={squares(false)} />
            <path data-concept="loop" fill="var(--tone)" d={squares(true)} />
            <rect
              x={size * a - 1}
              y={SIDE - size * (c + 1) - 1}
              width={size + 2}
              height={size + 2}
              fill="none"
              stroke="var(--ink)"
              stroke-width="2"
            />
            <g class="ticks">
              {ticks.map(({ a: value, x }) => (
                <g key={value}>
                  <text x={x} y={SIDE + 17} text-anchor="middle">
                    {value}
                  </text>
                  <text x="-7" y={SIDE - x + 4.5} text-anchor="end">
                    {value}
                  </text>
                </g>
              ))}
            </g>
            <g font-size="14" text-anchor="middle">
              <text x={SIDE / 2} y={SIDE + 37}>
                {text.labels.a}
              </text>
              <text transform={`translate(-31 ${SIDE / 2}) rotate(-90)`}>{text.labels.c}</text>
            </g>
          </g>
        </Board>
      </Tabled>
      <Legend
        items={[
          { concept: 'loop', label: text.fullPeriod },
          { concept: 'common', label: text.shorter },
        ]}
      />
      <Readout>{text.cell(a, c, periods[c][a])}</Readout>
    </>
  );
}

function View(props: Props): JSX.Element {
  const { fields, params, result } = props;
  // The next figure's slider is among the parameters too, and changes nothing here.
  const map = useMemo(() => <PeriodMap {...props} />, [result, params.a, params.c]);
  return (
    <>
      {map}
      <Controls
        more={
          <>
            <NumberField field={fields.a} />
            <NumberField field={fields.c} />
          </>
        }
      >
        <Slider field={fields.m} />
        <MyClockButton />
      </Controls>
    </>
  );
}

export default defineView(words, View);
