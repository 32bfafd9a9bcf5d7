import type { JSX } from 'preact';
import type { Board } from '#engine/gomoku/rules.ts';
import type { Query } from '#figure/link.ts';
import { formatPoints } from '#formats/games/point-names.ts';
import { bilingual } from '#i18n/languages.ts';
import { useEnvironment } from '#kit/context.ts';
import { addressOf } from '#kit/links.ts';

const words = bilingual({ en: 'See this position’s tree', zh: '看这个局面的博弈树' });

/** The tree is drawn for the usual board and rules alone. */
const hasTree = ({ size, rule, moves, winner }: Board): boolean =>
  size === 15 && rule === 'freestyle' && moves.length > 0 && !winner;

/** Opens a position in the figure `tree`. `keeping` is what else the page is to show, such as the game itself. */
export function TreeLink({
  board,
  keeping = new Map(),
}: {
  board: Board;
  keeping?: Query;
}): JSX.Element | null {
  const { language } = useEnvironment();
  if (!hasTree(board)) return null;
  const query = { ...Object.fromEntries(keeping), 'tree.moves': formatPoints(board.moves, board.size) };
  return (
    <a class="control needs-server" href={addressOf(language, 'gomoku/', query, 'figure-tree')}>
      {words[language]}
    </a>
  );
}
