import type { ComponentChildren, JSX } from 'preact';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { MoveNumbers } from '../../shared/MoveNumbers.tsx';
import { named } from '../../shared/words.ts';
import words from './text.ts';

/** Only the last bits of a 64-bit key fit on a phone. */
const SHOWN = 12;

const digits = (key: bigint): string => key.toString(2).padStart(SHOWN, '0').slice(-SHOWN);

interface BitsProps {
  of: bigint;
  /** The digits to underline, as a mask. */
  flipped?: bigint;
  class?: string;
  children?: ComponentChildren;
}

function Bits({ of, flipped = 0n, class: kind = '', children }: BitsProps): JSX.Element {
  return (
    <div class={`bits ${kind}`}>
      <span>{children}</span>
      <span role="img" aria-label={digits(of)}>
        {[...digits(of)].map((bit, index) => (
          <i key={index} data-bit={bit} class={digits(flipped)[index] === '1' ? 'flipped' : undefined}>
            {bit}
          </i>
        ))}
      </span>
    </div>
  );
}

function View({ result, set, text }: ViewProps<typeof words>): JSX.Element {
  const { size, left, right, meet } = result;

  function board(name: 'left' | 'right'): JSX.Element {
    const { cells, placed, toggles, key, afterTap } = result[name];
    // Each road ends over its entry: its own, or the one between the two boards.
    const end = !meet ? 0.5 : name === 'left' ? 0.9 : 0.1;
    return (
      <div>
        <Stones
          label={text.labels[name]}
          size={size}
          cells={cells}
          coordinates
          confirmTaps
          onPick={(point) => set({ [name]: afterTap[point] })}
        >
          <MoveNumbers size={size} cells={cells} moves={placed} />
        </Stones>
        <div class="sum">
          {toggles.map(({ colour, point, code, isLift }, index) => (
            <Bits key={index} of={code} class={isLift ? 'lift' : undefined}>
              <span class="visually-hidden">{text[isLift ? 'lift' : 'place'](colour)} </span>
              <span class={`stone-icon ${colour}`} /> {named(point, size)}
            </Bits>
          ))}
          <Bits of={key} flipped={toggles.at(-1)?.code} class="key">
            {text.key}
          </Bits>
          <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <path d={`M.5 0C.5 .6 ${end} .4 ${end} 1`} />
          </svg>
        </div>
      </div>
    );
  }

  return (
    <>
      <div class="board-pair" data-concept={meet ? 'best' : 'plain'}>
        {board('left')}
        {board('right')}
        {(meet ? [left] : [left, right]).map(({ key }, index) => (
          <div key={index} class={meet ? 'entry shared' : 'entry'}>
            <b>{digits(key)}</b>
            {meet ? text.shared : text.own}
          </div>
        ))}
      </div>
      <Readout lines={2}>
        {meet ? text.meet : text.differ}
        {(left.isFull || right.isFull) && text.full}
      </Readout>
    </>
  );
}

export default defineView(words, View);
