// Moves in a web address: a link to this site, or to another that names points as we do.
import { fail, ok } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { listedMoves } from './listed-moves.ts';
import { excerpt, skipped, type Reading } from './record.ts';

const ADDRESS = /(?<!\S)(?:<?https?:\/\/\S+|[^\s?]*\?[\w.-]+=\S*)/;
const MOVES = /^(?:[a-z]\d\d?[_,;+ -]?){1,999}$/i;
const MOVES_KEY = /(?:^|\.)(?:moves?|steps?|pos|position|game)$/i;

/** The query's and the fragment's entries, then the steps of the path under no key. */
function entriesOf(address: string): [key: string, value: string][] {
  const [path, ...rest] = address.replace(/^<?https?:\/\/[^/?#]*|[>.,)。]$/g, '').split(/[?#]/);
  const entries = rest.flatMap((part) => [
    ...new URLSearchParams(part.includes('=') ? part : `=${part.split('/').at(-1)}`),
  ]);
  return [...entries, ...path.split('/').map((step): [string, string] => ['', step])];
}

/** Gives nothing unless the text has an address in it, and no moves beside that. */
export function readAddress(text: string): Reading | undefined {
  const [address = ''] = ADDRESS.exec(text) ?? [];
  const rest = text.replace(address, '');
  if (!address || /(?<![a-z])[a-z]\d/i.test(rest)) return undefined;

  const entries = entriesOf(address);
  const named = entries.filter(
    ([key, value]) => MOVES_KEY.test(key) && /^[a-z]\d/i.test(value) && !key.startsWith('review.'),
  );
  // Under any other key, one point alone is more likely something else, such as a version.
  const found =
    named.length > 0 ? named : entries.filter(([, value]) => MOVES.test(value) && value.length > 4);
  // Our links may hold the games of several figures, and end with the one that is meant.
  const meant = found.filter(([key]) => address.endsWith(`#figure-${key.split('.')[0]}`));
  const games = meant.length > 0 ? meant : found;
  if (games.length === 0) return fail({ code: 'no-moves' });
  if (games.length > 1)
    return fail({ code: 'two-games', text: excerpt(games.map(([key, value]) => key || value).join(', ')) });

  const [[key, list]] = games;
  const figure = key.slice(0, key.lastIndexOf('.') + 1);
  const valueOf = (name: RegExp): string | undefined =>
    entries.find(([other]) => other.startsWith(figure) && name.test(other.slice(figure.length)))?.[1];
  const moves = listedMoves(list);
  if (!moves.ok) return moves;
  // Our links leave out what is usual.
  return ok({
    size: [valueOf(/^(?:board_?)?size$/i) ?? (figure ? SIZES.usual : undefined)],
    rule: valueOf(/^rules?$/i) ?? (figure && 'freestyle'),
    moves: moves.value,
    notes: [{ code: 'from-address', text: excerpt(list) }, ...skipped([rest])],
  });
}
