import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { LitLine } from '#engine/gomoku/master/network/lines.ts';
import type { Cells } from '#engine/gomoku/rules.ts';
import { Button, Choice, Controls } from '#kit/Controls.tsx';
import { useJob } from '#kit/job.ts';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { cycled } from '../../shared/editing.ts';
import example from './example.json' with { type: 'json' };
import type { default as lightsOn, Lights } from './job.ts';
import { NEURONS, SIZE, STONES } from './model.ts';
import words from './text.ts';

/** The job's own answer for the example, recorded by a test, so that the first frame needs no network. */
const RECORDED = example as unknown as Lights;
const CROP = { left: 3, top: 3, side: 9 };
/** An answer this big is drawn at full strength. */
const BRIGHTEST = 240;

const isInView = (along: number): boolean => along >= CROP.left && along < CROP.left + CROP.side;

/** Light along a line, broken at the stones so that it seems to pass under them. */
function Beam({ line: [from, to, output], cells }: { line: LitLine; cells: Cells }): JSX.Element {
  const [x, y] = [from % SIZE, Math.floor(from / SIZE)];
  const [dx, dy] = [Math.sign((to % SIZE) - x), Math.sign(Math.floor(to / SIZE) - y)];
  const path = Array.from({ length: SIZE }, (_, step) => [x + step * dx, y + step * dy])
    .filter(([column, row]) => isInView(column) && isInView(row) && !cells[row * SIZE + column])
    .map(([column, row]) => `M${column - dx / 2} ${row - dy / 2}l${dx} ${dy}`)
    .join('');
  const strength = Math.min(1, output / BRIGHTEST) ** 2;
  return (
    <g opacity={strength.toFixed(2)}>
      <path class="haze" d={path} stroke-width={(0.2 + 0.5 * strength).toFixed(2)} />
      <path d={path} stroke-width={(0.06 + 0.2 * strength).toFixed(2)} />
    </g>
  );
}

function View({ params: { cells, shown }, result, fields, set, text }: ViewProps<typeof words>): JSX.Element {
  const job = useJob<typeof lightsOn>(result.isExample ? undefined : cells);
  const lights = result.isExample ? RECORDED : job.output;
  // The last lights stay while the next are worked out, so that nothing blinks.
  const last = useRef(RECORDED);
  last.current = lights ?? last.current;
  const names = NEURONS.filter((name) => shown === 'all' || shown === name);
  return (
    <>
      <div class="dusk">
        <Stones
          label={text.labels.cells}
          size={SIZE}
          cells={cells}
          crop={CROP}
          onPick={(point) => set({ cells: cycled(cells, point) })}
        >
          {names.map((name) => (
            <g key={name} class={`beams neuron-${name}`}>
              {last.current[name].map((line) => (
                <Beam key={`${line[0]} ${line[1]}`} line={line} cells={cells} />
              ))}
            </g>
          ))}
        </Stones>
      </div>
      <Readout lines={1}>
        {lights ? text.brightest : text.looking}
        {lights &&
          names.map((name) => (
            <b key={name} class={`answer neuron-${name}`}>
              {` ${text.names[name]} ${Math.max(0, ...lights[name].map(([, , output]) => output)) || text.dark}`}
            </b>
          ))}
      </Readout>
      <Controls>
        <Choice field={fields.shown} names={text.names} />
        <Button disabled={result.isExample} onClick={() => set({ cells: STONES.initial })}>
          {text.restore}
        </Button>
      </Controls>
    </>
  );
}

export default defineView(words, View);
