import { batch } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { bilingual } from '#i18n/languages.ts';
import { useFigure } from './context.ts';
import { Button } from './Controls.tsx';
import { useTicker } from './motion.ts';
import { timelineOf } from './movement.ts';
import { Readout } from './Readout.tsx';

const words = bilingual({
  en: { back: 'Step back', play: 'Play', pause: 'Pause', forward: 'Step forward', speed: 'Speed' },
  zh: { back: '上一步', play: '播放', pause: '暂停', forward: '下一步', speed: '速度' },
});

const icon = (path: string): JSX.Element => (
  <svg viewBox="0 0 20 20" aria-hidden="true">
    <path d={path} />
  </svg>
);

// Made once, since Preact passes over an element that it has seen before.
const SPEEDS = [0.5, 1, 2, 4, 10].map((speed) => <option key={speed} value={speed}>{`${speed}×`}</option>);
const ICONS = {
  back: icon('M4 4h2v12H4zM16 4v12l-9-6z'),
  play: icon('M6 3v14l11-7z'),
  pause: icon('M5 4h4v12H5zM11 4h4v12h-4z'),
  forward: icon('M14 4h2v12h-2zM4 4v12l9-6z'),
};

interface StepperProps {
  /** One sentence: what this step does, and why. */
  children: ComponentChildren;
  lines?: number;
  /** Milliseconds a step, at normal speed. */
  pace?: number;
  /** Steps that Play runs through for each sentence, where one is too brief to read. */
  stride?: number;
}

/** Drives the parameter `step`. Drawings follow it by `useMovement`, or time a fade by the CSS variable `--step-time`. */
export function Stepper({ children, lines = 2, pace = 1000, stride = 1 }: StepperProps): JSX.Element {
  const { store, language, text } = useFigure();
  const { params, result } = store.frame.value;
  const step = params.step as number;
  const last = store.model.lastStep?.(result) ?? 0;
  // Play goes on only while nothing else, such as a clicker or another view, has moved the step.
  const [playedTo, setPlayedTo] = useState<number>();
  const playing = playedTo === step && step < last;
  const [speed, setSpeed] = useState(1);
  const bar = useRef<HTMLDivElement>(null);
  const say = words[language];
  const timeline = timelineOf(store);
  const held = timeline.held.value;

  useLayoutEffect(() => {
    // A leap takes the root of its length, and one stride runs into the next without a rest.
    timeline.duration = ((stride > 1 ? 1.1 * Math.sqrt(stride) : 0.85) * pace) / speed;
    const time = Math.min(600, (0.7 * pace) / speed);
    bar.current?.closest('figure')?.style.setProperty('--step-time', `${time}ms`);
  }, [pace, speed]);

  function goTo(target: number, keepsPlaying = false): void {
    setPlayedTo(keepsPlaying && target < last ? target : undefined);
    store.set({ step: target });
  }

  // Under a finger the scrubber stops between steps too. The arrow keys move it by whole ones.
  function hold(): void {
    timeline.held.value = step;
    const done = new AbortController();
    function letGo(): void {
      timeline.held.value = undefined;
      done.abort();
    }
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, letGo, { signal: done.signal });
  }

  function scrub(position: number): void {
    batch(() => {
      if (timeline.held.peek() !== undefined) timeline.held.value = position;
      // The sentence turns to a step soon after its movement has begun.
      goTo(Math.round(position + 0.35));
    });
  }

  const next = Math.min(last, step + stride);
  useTicker(playing, (stride * pace) / speed, () => goTo(next, true));
  const togglePlay = (): void => (playing ? setPlayedTo(undefined) : goTo(step === last ? 0 : next, true));

  return (
    <div class="stepper" ref={bar}>
      <Readout lines={lines} quiet={playing}>
        {children}
      </Readout>
      <div class="stepper-bar">
        <Button label={say.back} disabled={step === 0} onClick={() => goTo(step - 1)}>
          {ICONS.back}
        </Button>
        <Button label={playing ? say.pause : say.play} primary disabled={last === 0} onClick={togglePlay}>
          {playing ? ICONS.pause : ICONS.play}
        </Button>
        <Button label={say.forward} disabled={step === last} onClick={() => goTo(step + 1)}>
          {ICONS.forward}
        </Button>
        <input
          type="range"
          aria-label={text.labels.step}
          max={last}
          step={held === undefined ? 1 : 'any'}
          value={held ?? step}
          onPointerDown={hold}
          onInput={(event) => scrub(event.currentTarget.valueAsNumber)}
        />
        <span
          class="stepper-count"
          aria-hidden="true"
          style={{ minWidth: `${String(last).length * 2 + 1}ch` }}
        >
          {`${step}/${last}`}
        </span>
        <select
          aria-label={say.speed}
          value={String(speed)}
          onChange={(event) => setSpeed(Number(event.currentTarget.value))}
        >
          {SPEEDS}
        </select>
      </div>
    </div>
  );
}
