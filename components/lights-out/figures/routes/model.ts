import { cellsOfKind, DARK, isWon, LIT, type Board } from '#engine/lights-out/board.ts';
import { isLegal, openedLocks, pressAll } from '#engine/lights-out/press.ts';
import { defineFigure } from '#figure/model.ts';
import { flag } from '#figure/param.ts';
import { ANSWER, SCENE } from '../../shared/crime.ts';

/** A place on the map. */
export interface Stop {
  /** The presses made so far, as places in the answer. */
  readonly made: readonly number[];
  /** With the dots in: 1 if it is bound to win, −1 if bound to lose, and 0 while they still disagree. */
  readonly fate: number;
}

export interface Route {
  readonly stops: readonly Stop[];
  /** How many of its presses can be made before one meets a shut lock. */
  readonly length: number;
  readonly won: boolean;
}

const ordersOf = (items: readonly number[]): number[][] =>
  items.length === 0
    ? [[]]
    : items.flatMap((first) =>
        ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
      );

const cellsOf = (made: readonly number[]): number[] => made.map((press) => ANSWER[press]);

/** A suspect that is kept out leaves a plain tile. The lock's is lit, to use up the flip that it would swallow. */
export function levelWith(lock: boolean, dots: boolean): Board {
  const cells = SCENE.cells.map((tile) => {
    if (tile?.kind === 'lock' && !lock) return LIT;
    return tile?.kind === 'dot' && !dots ? (tile.lit ? LIT : DARK) : tile;
  });
  return { ...SCENE, cells };
}

function stopsOf(order: readonly number[]): Stop[] {
  const start = levelWith(false, true);
  const [first, second] = cellsOfKind(start, 'dot');
  const fate = isWon(pressAll(start, cellsOf(order))) ? 1 : -1;
  return [0, ...order].map((_, length) => {
    const made = order.slice(0, length);
    const { cells } = pressAll(start, cellsOf(made));
    return { made, fate: cells[first]?.lit === cells[second]?.lit ? fate : 0 };
  });
}

/** Whichever suspects are let in, the stops are the same. */
const ORDERS = ordersOf([...ANSWER.keys()]).map((order) => ({ order, stops: stopsOf(order) }));

export default defineFigure({
  params: { lock: flag(false), dots: flag(false) },
  presets: { lock: { lock: true, dots: false }, dots: { lock: false, dots: true } },
  compute({ lock, dots }) {
    const start = levelWith(lock, dots);
    const endings = new Map<boolean, { board: Board; opened: number[]; won: boolean; count: number }>();
    const routes = ORDERS.map(({ order, stops }): Route => {
      const length = stops.findLastIndex(({ made }) => isLegal(start, cellsOf(made)));
      const board = pressAll(start, cellsOf(order));
      const won = isWon(board);
      const count = (endings.get(won)?.count ?? 0) + 1;
      if (length === order.length) endings.set(won, { board, opened: openedLocks(start, board), won, count });
      return { stops, length, won };
    });
    return { routes, endings: [...endings.values()] };
  },
});
