import type { JSX } from 'preact';
import { percent } from '#i18n/format.ts';
import { ChartData } from '#kit/ChartData.tsx';
import { Button } from '#kit/Controls.tsx';
import { Readout } from '#kit/Readout.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import words from './text.ts';

const TICKS = [0.1, 0.3, 0.5, 0.7, 0.9];

function View({ params, result: { rungs }, fields, text }: ViewProps<typeof words>): JSX.Element {
  const chosen = rungs.find(({ name }) => name === params.rung) ?? rungs[0];
  const from = Math.min(0.24, ...rungs.map(({ low }) => low));
  const to = Math.max(0.9, ...rungs.map(({ high }) => high));
  const at = (share: number): string => percent((share - from) / (to - from));
  const ticks = TICKS.filter((tick) => tick >= from);
  const rows = rungs.map(({ name, share, low, high }) => [
    text.names[name],
    ...[share, low, high].map((part) => percent(part, 0)),
  ]);
  return (
    <>
      <ChartData label={text.axis} of={[]} tables={async () => [{ columns: text.columns, rows }]}>
        <div class="rungs" role="group" aria-label={text.labels.rung}>
          {rungs.toReversed().map(({ name, share, low, high, verdict }) => (
            <Button key={name} pressed={name === chosen.name} onClick={() => fields.rung.set(name)}>
              <span>{text.names[name]}</span>
              <svg aria-hidden="true" data-concept={verdict === 'gain' ? 'best' : 'plain'}>
                {ticks.map((tick) => (
                  <line
                    key={tick}
                    class={tick === 0.5 ? 'even' : 'tick'}
                    x1={at(tick)}
                    x2={at(tick)}
                    y2="100%"
                  />
                ))}
                <line class="interval" x1={at(low)} x2={at(high)} y1="50%" y2="50%" />
                <circle cx={at(share)} cy="50%" r="6" />
              </svg>
              <b>{percent(share, 0)}</b>
            </Button>
          ))}
          <div class="axis" aria-hidden="true">
            <span>{text.ground}</span>
            <svg>
              {ticks.map((tick) => (
                <text key={tick} x={at(tick)} y="16">
                  {percent(tick)}
                </text>
              ))}
            </svg>
          </div>
          <p>{text.axis}</p>
        </div>
      </ChartData>
      <Readout lines={2.5}>
        <b>{text.ideas[chosen.name]}</b>
        <br />
        {text.outcome(chosen)}
      </Readout>
    </>
  );
}

export default defineView(words, View);
