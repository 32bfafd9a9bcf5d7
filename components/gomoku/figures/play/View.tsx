import type { JSX } from 'preact';
import { writeLink } from '#figure/link.ts';
import { Button } from '#kit/Controls.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { GameView } from '../../shared/game/GameView.tsx';
import { harderThan } from '../../shared/game/levels.ts';
import type { Reasons } from '../../shared/game/use-game.tsx';
import { TreeLink } from '../../shared/TreeLink.tsx';
import { Level } from './Level.tsx';
import opening from './opening.json' with { type: 'json' };
import words from './text.ts';

function View(props: ViewProps<typeof words>): JSX.Element {
  const { params, result, fields, set, replace, text } = props;
  const harder = harderThan(params);
  const next = (
    <Button primary onClick={() => replace({ ...harder, moves: [] })}>
      {text.harder}
    </Button>
  );
  return (
    <GameView
      settings={params}
      duel={result}
      opening={fields.moves.kind.initial}
      task={text.task}
      recorded={opening as Reasons}
      ending={{ won: harder ? { ...text.won, next } : text.wonAll, lost: text.lost }}
      side={fields.you}
      set={set}
      replace={replace}
      more={<TreeLink board={result.board} keeping={writeLink(new Map(), 'play', words.model, params)} />}
    >
      <Level {...props} />
    </GameView>
  );
}

export default defineView(words, View);
