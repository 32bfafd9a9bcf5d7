import type { JSX } from 'preact';
import { count, percent } from '#i18n/format.ts';
import { Button, Choice, Controls, Seed } from '#kit/Controls.tsx';
import { Die } from '#kit/Die.tsx';
import { Layouts } from '#kit/Layouts.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { ButtonGroup } from '../../shared/ButtonGroup.tsx';
import { Tabled } from '../../shared/Tabled.tsx';
import { Chest } from './Chest.tsx';
import words from './text.ts';

type Props = ViewProps<typeof words>;

const [BASE, TALLEST] = [178, 132];

const nameOf = ({ params, text }: Props, outcome: number): string =>
  params.game === 'chest' ? text.gems[outcome] : String(outcome);

/** Just above its bar, unless the expected line is in the way. */
const labelHeight = (bar: number, line: number): number => 6 + (line > bar && line < bar + 20 ? line : bar);

/** Drawn here, not with Plot, so that the essay's first tap costs no download. */
function Tally(props: Props & { width: number }): JSX.Element {
  const {
    params: { game, rolls },
    result: { bars, outcome: latest },
    text,
    width,
  } = props;
  const scale = TALLEST / Math.max(...bars.flatMap(({ share, exact }) => [share, 1.15 * exact]));
  const pitch = Math.min(120, width / bars.length);
  const inShares = rolls >= 1000;
  const title = inShares ? text.share(rolls) : text.times(rolls);
  const label = `${title}. ${bars.map((bar) => `${nameOf(props, bar.outcome)}: ${count(bar.count)}`).join('; ')}`;
  return (
    <svg viewBox={`0 0 ${width} 220`} role="img" aria-label={label} font-size="14" text-anchor="middle">
      <text y="14" text-anchor="start">
        {title}
      </text>
      <g data-concept="exact" transform={`translate(${width - 86} 14)`}>
        <path d="M0-5h20" stroke="var(--tone)" stroke-width="2.5" />
        <text x="26" text-anchor="start" fill="var(--tone)">
          {text.expected}
        </text>
      </g>
      {bars.map(({ outcome, count: times, share, exact }, index) => (
        <g
          key={`${game}${outcome}`}
          transform={`translate(${width / 2 + pitch * (index + 0.5 - bars.length / 2)} ${BASE})`}
        >
          <path
            class={outcome === latest ? 'toned latest' : 'toned'}
            data-concept="sample"
            d={`M${-0.38 * pitch} 0v${-share * scale}h${0.76 * pitch}V0`}
          />
          <path
            data-concept="exact"
            d={`M${-0.46 * pitch} ${-exact * scale}h${0.92 * pitch}`}
            stroke="var(--tone)"
            stroke-width="2.5"
          />
          <text class="ticks" y={-labelHeight(share * scale, exact * scale)}>
            {inShares ? percent(share, pitch > 40 ? 1 : 0) : rolls > 0 && times}
          </text>
          <text y="18" font-weight={outcome === latest ? 700 : undefined}>
            {nameOf(props, outcome)}
          </text>
        </g>
      ))}
      <path class="guide" d={`M0 ${BASE}H${width}`} />
      <text x={width / 2} y="216">
        {text.axes[game]}
      </text>
    </svg>
  );
}

function View(props: Props): JSX.Element {
  const {
    params: { game, rolls },
    result: { last, outcome, bars },
    fields,
    text,
  } = props;
  const more = (tries: number, label: string): JSX.Element => (
    <Button
      primary={tries === 1}
      disabled={rolls + tries > fields.rolls.kind.max}
      onClick={() => fields.rolls.set(rolls + tries)}
    >
      {label}
    </Button>
  );
  return (
    <>
      {/* Each try is a new drawing, and a new child has the browser restyle all that is in its parent. */}
      <div>
        <svg class="latest-try" key={`${game}${rolls}`} viewBox="0 0 140 64" aria-hidden="true">
          {game === 'chest' ? (
            <g transform="translate(30)">
              <Chest gem={outcome} />
            </g>
          ) : (
            (game === 'die' ? [42] : [8, 76]).map((x, index) =>
              rolls > 0 ? (
                <Die key={x} face={last[index]} x={x} y={4} size={56} />
              ) : (
                <rect
                  key={x}
                  class="guide"
                  x={x}
                  y="4"
                  width="56"
                  height="56"
                  rx="11"
                  stroke-dasharray="4 3"
                />
              ),
            )
          )}
        </svg>
      </div>
      <p class="visually-hidden" aria-live="polite">
        {outcome === undefined ? text.empty : text.latest(rolls, nameOf(props, outcome))}
      </p>
      <Tabled
        below
        label={text.times(rolls)}
        columns={[text.axes[game], text.times(rolls), text.expected]}
        items={bars}
        row={(bar) => [nameOf(props, bar.outcome), count(bar.count), count(bar.exact * rolls, 1)]}
      >
        <Layouts>{(narrow) => <Tally {...props} width={narrow ? 340 : 680} />}</Layouts>
      </Tabled>
      <Controls
        more={
          <>
            <Choice field={fields.game} names={text.games} />
            <Seed field={fields.seed} />
          </>
        }
      >
        <ButtonGroup label={text.labels.rolls}>
          {more(1, text.once[game])}
          {more(100, text.more(100))}
          {more(10_000, text.more(10_000))}
        </ButtonGroup>
        <Button disabled={rolls === 0} onClick={() => fields.rolls.set(0)}>
          {text.clear}
        </Button>
      </Controls>
    </>
  );
}

export default defineView(words, View);
