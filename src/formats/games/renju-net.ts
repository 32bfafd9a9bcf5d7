// The XML of RenjuNet's database, whole or a game at a time.
import { fail, ok } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { listedMoves } from './listed-moves.ts';
import type { Note, Reading } from './record.ts';

const attribute = (tag: string | undefined, name: string): string | undefined =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag ?? '')?.[1];

/** A game gives its rule by a number, which the whole file explains. The first is the federation's own renju. */
function ruleOf(text: string): string | undefined {
  const id = attribute(/<game\s[^<>]*>/.exec(text)?.[0], 'rule');
  const entry = text.match(/<rule\s[^<>]*>/g)?.find((tag) => attribute(tag, 'id') === id);
  const name = attribute(entry, 'name')?.replace(/^gomoku.*/i, 'standard');
  return name ?? (id === '1' ? 'renju' : id && `rule="${id}"`);
}

export function readRenjuNet(text: string): Reading | undefined {
  const games = [...text.matchAll(/<move>([^<]*)(<\/move>)?/g)];
  if (games.length === 0) return undefined;
  const [[, list, end]] = games;
  if (!end) return fail({ code: 'damaged', text: '<move>' });
  const moves = listedMoves(list);
  if (!moves.ok) return moves;
  const notes: Note[] = games.length > 1 ? [{ code: 'first-of-many', games: games.length }] : [];
  return ok({ size: [SIZES.usual], rule: ruleOf(text), moves: moves.value, notes });
}
