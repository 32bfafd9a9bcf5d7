// The model that the five mechanics share.
import { litAmong, type Board } from '#engine/lights-out/board.ts';
import { madePlain } from '#engine/lights-out/edit.ts';
import { equationsOf, quietPatterns, solvingDots } from '#engine/lights-out/equations.ts';
import { isLegal } from '#engine/lights-out/press.ts';
import { solveBoard } from '#engine/lights-out/solve.ts';
import { defineFigure, type Model } from '#figure/model.ts';
import { choice, flag, passive } from '#figure/param.ts';
import { gameOf, type Game } from './game.ts';
import { moveList } from './moves.ts';

const params = { level: choice(['1', '2', '3']), moves: moveList(20), trick: passive(flag(false)) };

export type Params = typeof params;

export interface Result {
  readonly levels: readonly Board[];
  readonly game: Game;
  /** The augmented matrix, and the entries in which it differs from that of plain tiles. */
  readonly rows: readonly (readonly number[])[];
  readonly changed: readonly { row: number; column: number }[];
  /** A quiet pattern that covers an odd number of lights, which on plain tiles would rule out a solution. */
  readonly oddPattern: readonly number[];
}

export type MechanicModel = Model<Params, Result>;

function shortest(board: Board): readonly number[] | undefined {
  const answer = solveBoard(board);
  return answer.solvable ? answer.presses : undefined;
}

export function mechanicModel(levels: readonly Board[]): MechanicModel {
  return defineFigure({
    params,
    presets: {
      first: { level: '1', moves: [], trick: true },
      second: { level: '2', moves: [], trick: true },
      third: { level: '3', moves: [], trick: true },
    },
    misfit: ({ level, moves }) => (isLegal(levels[Number(level) - 1], moves) ? undefined : 'moves'),
    compute({ level, moves }): Result {
      const start = levels[Number(level) - 1];
      const [rows, plain] = [equationsOf(start, solvingDots(start)), equationsOf(madePlain(start))];
      const changed = rows.flatMap((bits, row) =>
        bits.flatMap((bit, column) => (bit === plain[row][column] ? [] : [{ row, column }])),
      );
      const isOdd = (cells: number[]): boolean => litAmong(start, cells) % 2 === 1;
      return {
        levels,
        game: gameOf(start, moves, shortest),
        rows,
        changed,
        oddPattern: quietPatterns(start).find(isOdd) ?? [],
      };
    },
  });
}
