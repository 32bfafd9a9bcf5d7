import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board } from '#engine/gomoku/rules.ts';
import { useKept } from '#kit/context.ts';
import { anotherSeed, Button, Controls } from '#kit/Controls.tsx';
import { useTask } from '#kit/job.ts';
import { useTicker } from '#kit/motion.ts';
import { Readout } from '#kit/Readout.tsx';
import { Stones } from '#kit/Stones.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { gameProps } from '../../shared/drawing.ts';
import { WeightBars } from '../../shared/learner/WeightBars.tsx';
import { Curve, type Mark } from './Curve.tsx';
import type train from './job.ts';
import { MANY, type Standing } from './model.ts';
import words from './text.ts';

/** Milliseconds for each frame of the film. The games themselves are over too soon to watch. */
const PACE = 260;

const markOf = ({ learner, won }: Standing): Mark => [learner.games, won];
/** The last mark for each number of games. */
const distinct = (marks: readonly Mark[]): Mark[] => [...new Map(marks)];
const NO_MARKS: readonly Mark[] = [];

function View({ params: { trained }, result, set, text }: ViewProps<typeof words>): JSX.Element {
  const [history, setHistory] = useKept('marks', NO_MARKS);
  // Undo leaves a job alone. So the game that stays on show is kept apart from it, and so is which job is wanted.
  const [wanted, setWanted] = useKept<string | undefined>('run', undefined);
  const [lastGame, setLastGame] = useKept<Board | undefined>('game', undefined);
  const task = useTask<typeof train>({
    onDone(film) {
      setHistory(distinct([...history, ...film.map(markOf)]));
      const { board, learner } = film[film.length - 1];
      setLastGame(board);
      set({ trained: learner });
    },
  });
  useLayoutEffect(() => void (task.about !== wanted && task.clear()), [task.about, wanted]);
  const film = task.output ?? [];
  const [shown, setShown] = useState({ about: task.about, frame: Infinity });
  const frame = shown.about === task.about ? shown.frame : 0;
  const isWorking = task.status === 'working' || frame < film.length - 1;
  useTicker(frame < film.length - 1, PACE, () => setShown({ about: task.about, frame: frame + 1 }));
  const standing = (isWorking && film.at(frame)) || result;
  const { learner, won, lost, verdict } = standing;
  const marks = distinct([...history, ...film.map(markOf), markOf(standing)]).filter(
    ([games]) => games <= learner.games,
  );
  const board = (isWorking && film.at(frame)?.board) || (lastGame ?? result.board);

  function play(games: number): void {
    const input = { learner, games, seed: anotherSeed(0) };
    setHistory(marks);
    const about = JSON.stringify(input);
    setWanted(about);
    task.start(input, about);
  }

  const isChampion = verdict === 'champion' && !isWorking;
  return (
    <>
      <div class={isChampion ? 'learning-from champion' : 'learning-from'}>
        <Stones {...gameProps(board)} label={text.board} />
        <div class="match" data-concept="best">
          <Curve marks={marks} title={text.match} columns={text.columns} />
          <b>{text.tally(won, lost)}</b>
        </div>
      </div>
      <WeightBars weights={learner.weights} scale={1500} />
      <Readout quiet={isWorking}>
        <b>{text.games(learner.games)}</b>
        {isWorking ? text.playing : text.verdicts[trained.games > 0 ? verdict : 'untrained']}
      </Readout>
      <Controls>
        <Button disabled={isWorking} onClick={() => play(1)}>
          {text.one}
        </Button>
        <Button primary={!isChampion} disabled={isWorking} onClick={() => play(MANY)}>
          {text.many(MANY)}
        </Button>
      </Controls>
    </>
  );
}

export default defineView(words, View);
