import type { JSX } from 'preact';
import { useKept } from '#kit/context.ts';
import { Button, Controls } from '#kit/Controls.tsx';
import { Lights } from '#kit/Lights.tsx';
import { Send } from '#kit/Send.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { letter } from '../../shared/letters.ts';
import { added, formatBoard } from '../../shared/params.ts';
import { SumCard } from '../../shared/SumCard.tsx';
import { useChase } from '../../shared/use-chase.tsx';
import { usePlay } from '../../shared/use-play.tsx';
import { Victory } from '../../shared/Victory.tsx';
import { Hull } from './Hull.tsx';
import { LEVELS, type Level } from './model.ts';
import words from './text.ts';

function View({
  params: { level, moves },
  result,
  fields,
  text,
  replace,
  set,
}: ViewProps<typeof words>): JSX.Element {
  const { game, card, remaining, event, isLost, wanted, chosen, sum, isChoosing } = result;
  const levels = fields.level.kind.options;
  const [beaten, setBeaten] = useKept<readonly Level[]>('beaten', []);
  const isMatched = sum.digits === wanted?.digits;
  const target = isChoosing && !isMatched ? [] : remaining.slice(0, 1);
  const done = levels.filter((id) => beaten.includes(id) || (id === level && game.won));
  const next = levels.find((id) => !done.includes(id));

  function open(level: Level): void {
    (game.won ? set : replace)({ level, moves: [] });
    if (game.won) setBeaten(done);
  }

  function remark(): string | undefined {
    if (isLost) return text.lost;
    if (isChoosing) return isMatched ? text.matched : chosen.length > 0 ? text.short : text.left;
    return remaining.length > 0 ? (event ? text.events[event] : '') + text.chase : undefined;
  }

  const chase = useChase(remaining, fields.moves);
  const { board, buttons } = usePlay(game, fields.moves, {
    pushes: true,
    names: game.board.cells.map((_, cell) =>
      card.some(({ top }) => top === cell) ? letter(cell % card.length) : undefined,
    ),
    tile: Math.min(60, 240 / game.board.height),
    marks: [
      {
        concept: 'proof',
        shape: 'frame',
        cells: target.map((cell) => cell - game.board.width),
        label: text.next,
      },
    ],
    children: level === 'rocket' && <Hull isLaunched={game.won} />,
    remark: remark(),
    victory: (
      <Victory
        title={next ? (level === 'rocket' ? text.launched : text.won) : text.allWon}
        detail={text.detail(text.levels[level], moves.length)}
      >
        {next && (
          <Button primary onClick={() => open(next)}>
            {text.nextLevel}
          </Button>
        )}
        <Send
          primary={!next}
          page="lights-out/wayout/"
          query={{ 'own-level.board': formatBoard(LEVELS[level]), 'own-level.mode': 'play' }}
          anchor="figure-own-level"
          message={text.message}
        >
          {text.send}
        </Send>
      </Victory>
    ),
  });
  return (
    <>
      <div class={`level-and-card${wanted ? '' : ' unchased'}${game.won ? ' cleared' : ''}`}>
        {board}
        <SumCard
          rows={card}
          chosen={chosen}
          sum={sum}
          wanted={wanted}
          onChange={(columns) => fields.moves.set([...moves, card[added(chosen, columns)[0]].top])}
        />
      </div>
      <div class="thumbnails" role="group" aria-label={text.labels.level}>
        {levels.map((id) => (
          <Button key={id} pressed={id === level} onClick={() => open(id)}>
            <span aria-hidden="true">
              <Lights board={LEVELS[id]} label={text.levels[id]} tile={38 / LEVELS[id].height} />
            </span>
            {done.includes(id) ? `${text.levels[id]} ✓` : text.levels[id]}
          </Button>
        ))}
      </div>
      <Controls>
        {chase}
        {buttons}
        <Button disabled={moves.length === 0} onClick={() => open(level)}>
          {text.restart}
        </Button>
      </Controls>
    </>
  );
}

export default defineView(words, View);
