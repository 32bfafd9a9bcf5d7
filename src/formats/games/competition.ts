// The records of China's computer games competitions: {[C5][first][second][result][when][event];B(H,8);W(I,9)}
import { fail, ok } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { listedMoves } from './listed-moves.ts';
import { excerpt, skipped, type Reading } from './record.ts';

const RECORD = /\{\s{0,9}\[([A-Z][A-Z\d])\]([^}]*)(\}?)/;
const GOMOKU = 'C5';
/** A judge's opinion of a move. */
const MARK = /MARK\[[^[\]]*\]/gi;

export function readCompetition(text: string): Reading | undefined {
  const found = RECORD.exec(text);
  if (!found) return undefined;
  const [record, game, inside, end] = found;
  if (game !== GOMOKU) return fail({ code: 'other-game', isGo: game === 'GO' });
  if (!end) return fail({ code: 'damaged', text: excerpt(text.trimEnd().slice(-24)) });
  const header = inside.slice(0, inside.search(/\b[BW] ?\(|$/));
  const moves = listedMoves(inside.slice(header.length).replace(MARK, ''));
  if (!moves.ok) return moves;
  if (moves.value.length === 0) return fail({ code: 'no-moves' });
  const [before, ...after] = text.split(record);
  const notes = skipped([before, header, ...(inside.match(MARK) ?? []), after.join(record)]);
  return ok({ size: [SIZES.usual], moves: moves.value, notes });
}
