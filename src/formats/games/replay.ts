// Checks what a record states, whatever its format: the size, the rule, and every move in turn.
import { fail, ok } from '#engine/result.ts';
import { placeOf, pointAt, SIZES } from '#engine/gomoku/points.ts';
import { emptyBoard, play, turnAfter, type Board, type Rule } from '#engine/gomoku/rules.ts';
import { excerpt, type Note, type Reading, type WrittenGame, type WrittenMove } from './record.ts';

export interface Game {
  readonly board: Board;
  readonly notes: readonly Note[];
}

const MAX_NOTES = 12;
/** The numbers are those of the Gomocup protocol. Renju's opening rules go by the names of their inventors. */
const RULE_NAMES: readonly (readonly [Rule, RegExp])[] = [
  ['freestyle', /^0$|free[ -]?style|^free$|[无無]禁/i],
  ['renju', /^4$|renju|\brif\b|soosyrv|taraguchi|tarannikov|yamaguchi|sakata|[连連]珠|有禁|索索夫|山口/i],
  ['standard', /^1$|standard|exact|[标標][准準]/i],
];

function playWritten(board: Board, { column, rank, text, colour }: WrittenMove): Reading<Board> {
  const { size, moves } = board;
  const move = moves.length + 1;
  if (Number.isNaN(column)) return fail({ code: 'unreadable', move, text });
  const point = pointAt({ column, row: size - rank }, size);
  if (point === undefined) return fail({ code: 'off-board', move, text, size });
  const next = play(board, point);
  if (!next.ok) return fail({ ...next.problem, text });
  if (colour && colour !== turnAfter(moves.length)) return fail({ code: 'out-of-turn', move, text, colour });
  return next;
}

/** A position is held as a list of moves, so its stones are dealt out in turn. One that would end the game waits. */
function dealOut(board: Board, stones: readonly WrittenMove[]): Reading<Board> {
  const own = stones.filter(({ colour }) => colour === turnAfter(board.moves.length));
  if (own.length === 0) return ok(board);
  const isQuiet = (stone: WrittenMove): boolean => {
    const tried = playWritten(board, stone);
    return !tried.ok || !tried.value.winner;
  };
  const stone = own.find(isQuiet) ?? own[0];
  const next = playWritten(board, stone);
  return next.ok ? dealOut(next.value, stones.toSpliced(stones.indexOf(stone), 1)) : next;
}

/** Players often miss a foul and play on, so the record is read as far as that. */
function replayed(empty: Board, { setUp = [], moves }: WrittenGame): Reading<Board> {
  const black = setUp.filter(({ colour }) => colour === 'black').length;
  const white = setUp.length - black;
  if (![0, 1].includes(black - white)) return fail({ code: 'uneven-setup', black, white });
  return moves.reduce<Reading<Board>>(
    (before, move) => (before.ok && !before.value.foul ? playWritten(before.value, move) : before),
    dealOut(empty, setUp),
  );
}

/** It ends with a five, or it opens as no game of Go does: on our usual board, with stones close together. */
function isPlainlyGomoku({ size, moves, winningLine }: Board): boolean {
  const [first, ...next] = moves.slice(0, 3).map((point) => placeOf(point, size));
  const isClose = next.every(
    ({ column, row }) => Math.max(Math.abs(column - first.column), Math.abs(row - first.row)) <= 3,
  );
  return winningLine.length > 0 || (size === SIZES.usual && isClose);
}

export function gameOf(record: WrittenGame, usualSize: number, usualRule: Rule): Reading<Game> {
  const { setUp = [], markedAs, rule: ruleName = '' } = record;
  const [width = usualSize, height = width] = record.size ?? [];
  const size = Number(width);
  if (size !== Number(height) || !Number.isInteger(size) || size < SIZES.min || size > SIZES.max)
    return fail({ code: 'bad-size', text: excerpt(`${width}×${height}`) });
  const [rule] = RULE_NAMES.find(([, name]) => name.test(ruleName.trim())) ?? [];
  const board = replayed(emptyBoard(size, rule ?? usualRule), record);
  if (markedAs && !rule && !(board.ok && isPlainlyGomoku(board.value)))
    return fail({ code: 'other-game', isGo: markedAs === 'go' });
  if (!board.ok) return board;

  const notes: Note[] = [];
  const { foul, moves } = board.value;
  const rest = record.moves.slice(moves.length - setUp.length);
  if (foul && rest.length > 0) {
    const text = excerpt(rest.map((move) => move.text).join(' '));
    notes.push({ code: 'after-foul', move: moves.length, foul: foul.kind, count: rest.length, text });
  }
  if (rule && rule !== usualRule) notes.push({ code: 'stated-rule', rule });
  if (markedAs) notes.push({ code: 'marked-otherwise' });
  if (setUp.length > 2) notes.push({ code: 'unordered' });
  if (!rule && ruleName.trim()) notes.push({ code: 'unknown-rule', text: excerpt(ruleName.trim()) });
  notes.push(...record.notes.slice(0, MAX_NOTES));
  const count = record.notes.length - MAX_NOTES;
  if (count > 0) notes.push({ code: 'more-skipped', count });
  return ok({ board: board.value, notes });
}
