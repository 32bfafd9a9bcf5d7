// The moves of running text. Every character is a move, its number, its colour or punctuation, or stops the read.
import { fail } from '#engine/result.ts';
import type { Colour } from '#engine/gomoku/rules.ts';
import { inOrder, type Item } from './numbering.ts';
import { letterIndex } from './point-names.ts';
import { excerpt, TOO_MANY_MOVES, type Reading, type WrittenMove } from './record.ts';

const TOKEN = new RegExp(
  [
    /(?<black>black|黑[棋方子]?|[●⚫]|b(?=[:.,;\t"| ]{0,3}\(?[a-z],?\d))/,
    /(?<white>white|白[棋方子]?|[○⚪]|w(?=[:.,;\t"| ]{0,3}\(?[a-z],?\d))/,
    /moves?|第|[手步]/,
    /(?<point>[a-z](?:[-, \t]|, )?\d+[!?]{0,2})/,
    /#?(?<number>\d+)(?:\.0\b|\. ?\.{2,3})?/,
    /(?<link>-*>|[/→⇒])/,
    // Dots, dashes or commas in a row may stand for a move that is missing.
    /(?<blank>--+|\.\.+|(?<=[a-z][-, \t]{0,2}\d\d?[!?]{0,2}),,+(?=[a-z]\d))/,
    /[\s,;:.、。|\\_\-–—'"‘’“”`()[\]{}=•·+]|\uFE0F/u,
    // A star against a move may correct the one before it, as in `j9 j8*`.
    /(?<!\S)\*+(?!\S)/,
    /(?<other>[\p{L}\p{N}]+|.)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'giu',
);

/** The move that a text such as `h8` or `H-8!` names. */
export function namedMove(text: string, colour?: Colour): WrittenMove {
  const [, letter = '', rank] = /([a-z])\D*(\d+)/.exec(text.toLowerCase()) ?? [];
  return { column: letterIndex(letter), rank: Number(rank), text: excerpt(text), colour };
}

/** With `hasSwaps`, a colour is a player's choice of sides and `--` a turn without a stone, as PlayOK writes them. */
export function listedMoves(text: string, hasSwaps = false): Reading<WrittenMove[]> {
  const items: Item[] = [];
  let colour: Colour | undefined;
  let move = 1;
  let areLinked = false;
  for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
    const { black, white, point, number, link, blank, other } = groups;
    const previous = items.at(-1);
    // Pairs of numbers could count from 0 or 1, from the top or the bottom: we do not guess.
    if (number && typeof previous === 'number')
      return fail({ code: 'bare-numbers', move, text: excerpt(`${previous},${number}`) });
    // Unless the first moves are linked so too, `j9/j8` and `j9 -> j8` may be one move and its correction.
    areLinked ||= link !== undefined && move <= 3;
    if (hasSwaps && (black || white || blank === '--')) items.push(null);
    else if (other || blank || (link && !areLinked) || number?.length > 3)
      return fail({ code: 'unreadable', move, text: excerpt(token) });
    else if (black || white) colour = black ? 'black' : 'white';
    else if (number) items.push(Number(number));
    else if (point) items.push(namedMove(point, colour));
    if (point && ++move > TOO_MANY_MOVES) break;
  }

  const isNumberedAfter =
    items.length % 2 === 0 && items.every((item, index) => (typeof item === 'number') === (index % 2 === 1));
  if (isNumberedAfter) return inOrder(items.map((_, index) => items[index ^ 1]));
  const [moves, last] = [inOrder(items), items.at(-1)];
  if (!moves.ok || typeof last !== 'number') return moves;
  // A number with no move yet is harmless only as the next of a numbered list.
  const isNext = typeof items[0] === 'number' && move > 1 && [move, (move + 1) / 2].includes(last);
  return isNext ? moves : fail({ code: 'unreadable', move, text: String(last) });
}
