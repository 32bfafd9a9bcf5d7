import type { JSX } from 'preact';
import { Controls, Slider } from '#kit/Controls.tsx';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { spelled } from '../../shared/line-words.ts';
import { MoveNumbers } from '../../shared/MoveNumbers.tsx';
import words from './text.ts';

/** One curve for each order, from across the top to the middle of the bottom. */
function roads(orders: number): string {
  const spread = orders === 2 ? 50 : 96;
  return Array.from({ length: orders }, (_, road) => {
    const x = (50 + spread * (road / (orders - 1) - 0.5)).toFixed(1);
    return `M${x} 0C${x} 7 50 3 50 10`;
  }).join('');
}

function View({ result: { boards, factors, orders }, fields, text }: ViewProps<typeof words>): JSX.Element {
  const [{ size, cells }] = boards;
  return (
    <>
      <div class="board-pair">
        {boards.map(({ moves }, index) => (
          <div key={index}>
            <p>{text.boards[index]}</p>
            <Stones label={spelled(moves, size)} size={size} cells={cells}>
              <MoveNumbers size={size} cells={cells} moves={moves} />
            </Stones>
          </div>
        ))}
        <svg
          class="roads"
          data-concept="best"
          viewBox="0 0 100 10"
          preserveAspectRatio="none"
          aria-hidden="true"
        >
          <path d={roads(orders)} stroke-width={Math.max(0.3, 4 / Math.sqrt(orders)).toFixed(2)} />
        </svg>
        <div class="page" data-concept="best">
          <p>{text.fates[0]}</p>
          <Stones label={text.fates[0]} size={size} cells={cells} />
          <p>{text.fates[1]}</p>
        </div>
      </div>
      <Readout lines={2}>{text.orders(factors.black, factors.white, orders)}</Readout>
      <Controls>
        <Slider field={fields.plies} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
