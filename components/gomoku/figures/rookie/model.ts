import { greedyTurn } from '#engine/gomoku/greedy.ts';
import { positionOf } from '#engine/gomoku/position.ts';
import { boardAfter, turnAfter } from '#engine/gomoku/rules.ts';
import { defineFigure } from '#figure/model.ts';
import { moveList, readersWeights, weightsOf } from '../../shared/params.ts';

const SIZE = 9;

export default defineFigure({
  // A white stone at e7 makes the position of the figures `greedy` and `reply`.
  params: { moves: moveList(SIZE, 'e5c5g3d6e3'), ...readersWeights },
  compute(inputs) {
    const weights = weightsOf(inputs);
    const board = boardAfter(SIZE, inputs.moves);
    const answer = turnAfter(board.moves.length) === 'black' && greedyTurn(board, positionOf(board, weights));
    if (!answer || answer.move === undefined) return { weights, board, gain: undefined };
    return {
      weights,
      board: boardAfter(SIZE, [...board.moves, answer.move]),
      gain: answer.gains.get(answer.move),
    };
  },
});
