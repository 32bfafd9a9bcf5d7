import type { JSX } from 'preact';
import { Button } from '#kit/Controls.tsx';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { BoardListing } from '../../shared/BoardListing.tsx';
import { ghostLine } from '../../shared/drawing.ts';
import { bandOf } from '../../shared/shape-band.ts';
import words from './text.ts';

function View({ params: { pick }, result, set, text }: ViewProps<typeof words>): JSX.Element {
  const isShown = pick !== 'none';
  return (
    <>
      <div class="board-pair">
        {result.map(({ side, board: { size, cells, moves }, rows, line }) => (
          <div key={side}>
            <Stones
              label={text.rows[side]}
              size={size}
              cells={cells}
              bands={isShown ? rows.map(bandOf) : []}
              ghosts={isShown ? ghostLine(line, moves.length) : []}
            />
            <BoardListing size={size} cells={cells} />
            <p>{(isShown ? text.fates : text.rows)[side]}</p>
            <Button pressed={pick === side} onClick={() => set({ pick: pick === side ? 'none' : side })}>
              {text.take}
            </Button>
          </div>
        ))}
      </div>
      <Readout lines={2}>{text.said[pick]}</Readout>
    </>
  );
}

export default defineView(words, View);
