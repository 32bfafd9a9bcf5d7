import type { JSX } from 'preact';
import { count } from '#i18n/format.ts';
import { Chart } from '#kit/Chart.tsx';
import { anotherSeed, Button, Controls, Slider } from '#kit/Controls.tsx';
import { filled, joinedBars } from '#kit/draw-chart.ts';
import { Lights } from '#kit/Lights.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import words from './text.ts';

function View({ params: { presses, seed }, result, fields, text }: ViewProps<typeof words>): JSX.Element {
  const bars = result.counts.map((puzzles, par) => ({ par, puzzles, millions: puzzles / 1e6 }));
  const chosen = [bars[presses]];
  const columns = { x: 'par', y: 'millions' };
  return (
    <>
      <div class="side-by-side">
        <Chart
          half
          height={290}
          label={text.chart(result.commonest)}
          of={[presses]}
          draw={(plot) => ({
            marginLeft: 34,
            marginRight: 18,
            x: { label: text.x, ticks: [0, 3, 6, 9, 12, 15] },
            y: { label: text.y, domain: [0, 2.3], ticks: [0, 0.5, 1, 1.5, 2] },
            marks: [
              plot.barY(bars, { ...columns, ...filled('light'), render: joinedBars }),
              plot.barY(chosen, { ...columns, ...filled('press') }),
              plot.ruleX(chosen, { x: 'par', y1: 'millions', y2: 2.08, stroke: 'var(--blue)' }),
              plot.text(chosen, {
                x: 'par',
                y: 2.2,
                text: ({ puzzles }) => count(puzzles),
                fill: 'var(--blue)',
                fontWeight: 600,
              }),
            ],
          })}
        />
        <div class="example">
          <Lights
            board={result.board}
            label={text.example(presses)}
            tile={44}
            marks={[{ concept: 'press', shape: 'disc', cells: result.solution }]}
          />
          <p class="board-note">{text.example(presses)}</p>
        </div>
      </div>
      <Controls>
        <Slider field={fields.presses} />
        <Button onClick={() => fields.seed.set(anotherSeed(seed))}>{text.another}</Button>
      </Controls>
    </>
  );
}

export default defineView(words, View);
