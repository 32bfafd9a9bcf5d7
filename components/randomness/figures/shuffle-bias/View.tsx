import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { percent } from '#i18n/format.ts';
import { Controls, Seed, Slider } from '#kit/Controls.tsx';
import { Legend } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { Panel, Panels } from '../../shared/Panels.tsx';
import { Tabled } from '../../shared/Tabled.tsx';
import words from './text.ts';

type Props = ViewProps<typeof words>;

const SIDE = 168;
/** Further from a fair share than sampling alone is likely to stray. */
const NOTABLE = 0.12;

const LEANINGS = [
  { concept: 'flaw', holds: (ratio: number): boolean => ratio > 1, sign: 'm.3.5h.4m-.2-.2v.4' },
  { concept: 'sample', holds: (ratio: number): boolean => ratio <= 1, sign: 'm.3.5h.4' },
];

/** One path for all the squares that look alike. */
const pathOf = (squares: readonly { corner: string }[], shape: string): string =>
  squares.map(({ corner }) => corner + shape).join('');

function Places({
  ratios,
  label,
  text,
}: {
  ratios: readonly number[][];
  label: string;
  text: Props['text'];
}): JSX.Element {
  const size = SIDE / ratios.length;
  const squares = ratios.flatMap((row, card) =>
    row.map((ratio, place) => ({
      ratio,
      corner: `M${place} ${card}`,
      shade: Math.min(1, 3 * Math.abs(ratio - 1)).toFixed(1),
    })),
  );
  return (
    <Tabled
      below
      label={label}
      columns={[text.from, ...ratios.map((_, place) => `${text.to} ${place + 1}`)]}
      items={ratios}
      row={(row, card) => [card + 1, ...row.map((ratio) => percent(ratio / ratios.length))]}
    >
      <svg
        viewBox={`-22 -2 ${SIDE + 24} ${SIDE + 24}`}
        role="img"
        aria-label={label}
        font-size="14"
        text-anchor="middle"
      >
        <g transform={`scale(${size})`}>
          {LEANINGS.map(({ concept, holds, sign }) => {
            const some = squares.filter(({ ratio }) => holds(ratio));
            return (
              <g key={concept} data-concept={concept}>
                {[...new Set(some.map(({ shade }) => shade))].sort().map((shade) => (
                  <path
                    key={shade}
                    d={pathOf(
                      some.filter((square) => square.shade === shade),
                      'h1v1h-1z',
                    )}
                    fill="var(--tone-fill)"
                    opacity={shade}
                  />
                ))}
                <path
                  class="sign"
                  d={pathOf(
                    some.filter(({ ratio }) => Math.abs(ratio - 1) > NOTABLE),
                    sign,
                  )}
                />
              </g>
            );
          })}
        </g>
        <rect class="guide" width={SIDE} height={SIDE} />
        <text x={SIDE / 2} y={SIDE + 17}>{`${text.to} →`}</text>
        <text transform={`translate(-8 ${SIDE / 2}) rotate(-90)`}>{`← ${text.from}`}</text>
      </svg>
    </Tabled>
  );
}

function View({ result, fields, text }: Props): JSX.Element {
  // The slider moves before the worker answers, and the old squares need not be drawn again meanwhile.
  const panels = useMemo(
    () => (
      <Panels small>
        {result.map(({ name, ratios, least, most }) => {
          const spread = text.spread(least, most);
          return (
            <Panel key={name} title={text.methods[name]} note={spread}>
              <Places ratios={ratios} label={spread} text={text} />
            </Panel>
          );
        })}
      </Panels>
    ),
    [result, text],
  );
  return (
    <>
      {panels}
      <Legend
        items={[
          { concept: 'flaw', label: text.more },
          { concept: 'sample', label: text.fewer },
        ]}
      />
      <Controls more={<Seed field={fields.seed} />}>
        <Slider field={fields.cards} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
