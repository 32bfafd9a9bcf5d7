import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '#engine/gomoku/rules.ts';
import { count } from '#i18n/format.ts';
import { Choice, Controls } from '#kit/Controls.tsx';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { BoardListing } from '../../shared/BoardListing.tsx';
import { gameProps } from '../../shared/drawing.ts';
import { Machine } from '../../shared/machine/Machine.tsx';
import { bandOf } from '../../shared/shape-band.ts';
import { threatsOn } from '../../shared/threats.ts';
import { signed } from '../../shared/words.ts';
import words from './text.ts';

const CROP = { left: 1, top: 1, side: 7 };

function Threatened({ board, label }: { board: Board; label: string }): JSX.Element {
  const { size, cells } = board;
  return useMemo(
    () => (
      <>
        <Stones {...gameProps(board)} label={label} crop={CROP} bands={threatsOn(size, cells).map(bandOf)} />
        <BoardListing size={size} cells={cells} />
      </>
    ),
    [board, label],
  );
}

function View({
  params,
  result: { weights, branches, chosen },
  fields,
  text,
}: ViewProps<typeof words>): JSX.Element {
  const last = Number(params.plies) - 1;
  return (
    <>
      <div class="board-pair">
        {branches.map(({ boards, gains, changes }, branch) => (
          <div key={branch} class={branch === chosen ? 'chosen' : undefined} data-concept="best">
            {boards.map((board, ply) => {
              const name = ply === 0 ? text.moves[branch] : text.reply;
              const { owner, from, to } = changes[ply];
              return (
                <div key={ply} class={ply > last ? 'unseen' : ply < last ? 'overruled' : 'leaf'}>
                  <p>{ply === 0 ? name : `↓ ${name}`}</p>
                  <Threatened board={board} label={name} />
                  <small>{text.change(owner, count(from), count(to))}</small>
                  <small>{ply === 1 && last === 1 && `${gains[0]} − ${count(gains[0] - gains[1])} = `}</small>
                  <b>{ply > last ? '?' : signed(gains[ply])}</b>
                </div>
              );
            })}
          </div>
        ))}
      </div>
      <div class="onlookers">
        <Machine weights={weights} depth={last + 1} mood={last === 0 ? 'pleased' : 'surprised'} />
        <Readout lines={0.5}>
          {text.choice(chosen, branches[chosen].value, branches[1 - chosen].value)}
        </Readout>
      </div>
      <Controls>
        <Choice field={fields.plies} names={text.depths} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
