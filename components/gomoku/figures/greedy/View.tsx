import type { JSX } from 'preact';
import { count } from '#i18n/format.ts';
import { Stepper } from '#kit/Stepper.tsx';
import { Stones, type Mark } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { BoardListing } from '../../shared/BoardListing.tsx';
import { gameProps } from '../../shared/drawing.ts';
import { bandOf } from '../../shared/shape-band.ts';
import { threatsOn } from '../../shared/threats.ts';
import { roleOf } from '../../shared/Turn.tsx';
import words from './text.ts';

/** So many of the best points have their gain written on them. The rest get a dot of that size. */
const LABELLED = 5;

function View({ params, result, text }: ViewProps<typeof words>): JSX.Element {
  const { board, gains, move, toMove, greatest } = result.turns[params.step];
  const ranked = [...gains]
    .filter(([point, gain]) => gain > 0 || point === move)
    .sort(([, one], [, other]) => other - one);
  const marks = ranked.slice(0, LABELLED).map(([point, gain]): Mark => ({
    point,
    concept: roleOf(toMove),
    text: count(gain),
    heat: gain > 0 ? gain / greatest : 0,
    ring: point === move,
  }));
  // In the board's order, so that a step moves no dot's element.
  const lesser = ranked.slice(LABELLED).sort(([one], [other]) => one - other);
  const drawn = gameProps(board);
  const bands = board.winner ? drawn.bands : threatsOn(board.size, board.cells).map(bandOf);
  return (
    <>
      <Stones {...drawn} label={text.picture} coordinates bands={bands} marks={marks}>
        <g class="lesser" data-concept={roleOf(toMove)}>
          {lesser.map(([point, gain]) => (
            <circle
              key={point}
              cx={point % board.size}
              cy={Math.floor(point / board.size)}
              r={(0.04 + 0.17 * Math.sqrt(gain / greatest)).toFixed(2)}
            >
              <title>{count(gain)}</title>
            </circle>
          ))}
        </g>
      </Stones>
      <BoardListing size={board.size} cells={board.cells} />
      <Stepper pace={1800} lines={1}>
        {move === undefined
          ? text.ending(board)
          : text.choice(toMove, move, gains.get(move) ?? 0, board.size)}
      </Stepper>
    </>
  );
}

export default defineView(words, View);
