import { shapesOnBoard } from '#engine/gomoku/evaluate.ts';
import { gomoku } from '#engine/gomoku/game.ts';
import { positionOf } from '#engine/gomoku/position.ts';
import { boardAfter, type Board, type Colour } from '#engine/gomoku/rules.ts';
import { DEFAULT_WEIGHTS } from '#engine/gomoku/weights.ts';
import { minimax } from '#engine/search/minimax.ts';
import { defineFigure } from '#figure/model.ts';
import { choice } from '#figure/param.ts';
import { ATTACK, BLOCKS, START } from '../greedy/model.ts';

/** The price of a player's best shape. Each move here changes that one shape, and no other. */
function dearest({ size, cells }: Board, owner: Colour): number {
  const prices = shapesOnBoard(size, cells).map(({ colour, name }) =>
    colour === owner && name !== 'dead' ? DEFAULT_WEIGHTS[name] : 0,
  );
  return Math.max(...prices);
}

interface Change {
  readonly owner: Colour;
  readonly from: number;
  readonly to: number;
}

function changeOf(before: Board, after: Board): Change {
  const owner = dearest(before, 'black') === dearest(after, 'black') ? 'white' : 'black';
  return { owner, from: dearest(before, owner), to: dearest(after, owner) };
}

const NOW = positionOf(START, DEFAULT_WEIGHTS).score;

/** The attack and the block, each with White's best reply. */
const BRANCHES = [ATTACK, BLOCKS[0]].map((move) => {
  const first = boardAfter(START.size, [...START.moves, move]);
  const position = positionOf(first, DEFAULT_WEIGHTS);
  const { value, line } = minimax(gomoku(Infinity), position, 1);
  const second = boardAfter(START.size, [...first.moves, ...line]);
  const gains = [position.score - NOW, value - NOW];
  return { boards: [first, second], gains, changes: [changeOf(START, first), changeOf(first, second)] };
});

export default defineFigure({
  params: { plies: choice(['1', '2']) },
  presets: { one: { plies: '1' }, two: { plies: '2' } },
  compute({ plies }) {
    const branches = BRANCHES.map((branch) => ({ ...branch, value: branch.gains[Number(plies) - 1] }));
    return { weights: DEFAULT_WEIGHTS, branches, chosen: branches[0].value > branches[1].value ? 0 : 1 };
  },
});
