import type { Point } from './points.ts';
import { advance, positionOf, type Position } from './position.ts';
import { boardAfter, turnAfter, type Board } from './rules.ts';
import type { Weights } from './weights.ts';

export interface GreedyTurn {
  readonly board: Board;
  /** For each empty point, how far a stone there would move the score in its player's favour. */
  readonly gains: ReadonlyMap<Point, number>;
  /** The point of the greatest gain. There is none once the game is over. */
  readonly move?: Point;
}

/** What a player who looks one ply ahead, and no further, sees and does. */
export function greedyTurn(board: Board, position: Position): GreedyTurn {
  const gains = new Map<Point, number>();
  if (board.winner) return { board, gains };

  const sign = turnAfter(board.moves.length) === 'black' ? 1 : -1;
  board.cells.forEach((stone, point) => {
    if (!stone) gains.set(point, sign * (advance(position, point).score - position.score));
  });
  const [move] = [...gains].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  return { board, gains, move };
}

/** The game that follows when both players are greedy. */
export function greedyGame(
  board: Board,
  weights: Weights,
  position = positionOf(board, weights),
): GreedyTurn[] {
  const turn = greedyTurn(board, position);
  if (turn.move === undefined) return [turn];
  const next = boardAfter(board.size, [...board.moves, turn.move]);
  return [turn, ...greedyGame(next, weights, advance(position, turn.move))];
}
