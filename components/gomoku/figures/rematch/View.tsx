import type { JSX } from 'preact';
import { writeLink } from '#figure/link.ts';
import { Button, Slider, Toggle } from '#kit/Controls.tsx';
import { Send } from '#kit/Send.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { GameView } from '../../shared/game/GameView.tsx';
import { Machine } from '../../shared/machine/Machine.tsx';
import { TreeLink } from '../../shared/TreeLink.tsx';
import model from './model.ts';
import words from './text.ts';

function View({ params, result, fields, set, replace, text }: ViewProps<typeof words>): JSX.Element {
  const name = params.name.trim();
  const opening = fields.moves.kind.initial;
  const canDeepen = params.depth < fields.depth.kind.max;
  const fresh = { ...params, moves: opening, you: 'white', plan: false };
  const invitation = Object.fromEntries(writeLink(new Map(), 'rematch', model, fresh));
  const send = (primary: boolean): JSX.Element => (
    <Send
      primary={primary}
      page="gomoku/"
      query={invitation}
      anchor="figure-rematch"
      message={text.invitation(name)}
    >
      {text.send}
    </Send>
  );
  const deepen = (
    <Button primary onClick={() => replace({ depth: params.depth + 1, moves: opening })}>
      {text.deeper}
    </Button>
  );
  return (
    <GameView
      settings={{ ...params, opponent: 'textbook' }}
      duel={result}
      opening={opening}
      name={name || text.nameless}
      face={(mood) => <Machine weights={result.weights} depth={params.depth} mood={mood} />}
      task={text.task}
      showsPlan={params.plan}
      ending={{
        lost: { ...text.lost(name), next: send(true) },
        won: { ...text.won(name, canDeepen), next: canDeepen ? deepen : send(true) },
      }}
      side={fields.you}
      set={set}
      replace={replace}
      more={
        <>
          <Slider field={fields.depth} />
          <TreeLink board={result.board} keeping={writeLink(new Map(), 'rematch', model, params)} />
        </>
      }
    >
      <Toggle field={fields.plan} />
      {send(false)}
    </GameView>
  );
}

export default defineView(words, View);
