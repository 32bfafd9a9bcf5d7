// A game as people type it: running text, with a title above it, remarks in it and a result below it.
import { fail, ok } from '#engine/result.ts';
import { listedMoves, namedMove } from './listed-moves.ts';
import { excerpt, hasContent, skipped, type Reading } from './record.ts';

const COMMENT = /(?:#(?!\d)|\/\/|https?:\/\/).*/g;
const RESULT =
  /(?:(?:\bresult|结果)[: \t]{0,3})?(?:(?<![\w-])(?:1-0|0-1|1[/⁄]2-1[/⁄]2|[bw]\+r?|draw|(?:black|white) (?:wins|won|resigns|resigned|to (?:move|play)))|[黑白][棋方]?[胜勝]|和棋)[\s.!。]{0,9}$/i;
const BRACKETS = /\([^()]{0,999}\)|\[[^[\]]{0,999}\]|\{[^{}]{0,999}\}/g;
const POINTS = /(?<![a-z])[a-z][-,]?\d+/gi;
const WORDS = /[a-z]{3,}|\p{Script=Han}{2}|第\d+[局盘]|共\d+[手步]/giu;
const SOME_COLOUR = /^\P{L}*(?:black|white|[黑白][棋方子])\P{L}*$/iu;
const MARKDOWN_RULE = /^\|[ :|]*---[ :|-]*\|$/gm;
const PLAYING = /black|white|open|play|start|first|move|[黑白先下走]/i;
const PLACE = /\b(?:table|board|room|round|group|class) [a-z]\d/i;
const DATE = /(?<!\d)(?:\d{4}[-/.年] ?\d\d?[-/.月] ?\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2})(?!\d)/;

const pointsIn = (text: string): string[] => text.match(POINTS) ?? [];

/**
 * Whether a line above or below the moves is words about the game. A code in it, as in "Table B2", could be a move,
 * so it passes only if it is off the board or the line is plainly a title.
 */
function isRemark(line: string, size: number, isTitle: boolean): boolean {
  const codes = pointsIn(line);
  const words = line.match(WORDS)?.length ?? 0;
  if (!hasContent(line)) return !/[?●○]/.test(line);
  if (codes.length === 0) return !SOME_COLOUR.test(line) && (words > 0 || DATE.test(line));
  if (codes.length > 1 || words === 0 || line.trimStart().startsWith(codes[0]) || listedMoves(line).ok)
    return false;
  const { column, rank } = namedMove(codes[0]);
  return isTitle || column >= size || rank < 1 || rank > size;
}

/** Brackets among the moves hold a remark, unless they hold a move, its number or its colour. */
const isAside = (piece: string): boolean =>
  piece.startsWith('{') || (pointsIn(piece).length === 0 && !/^.(?:\d+|[bw黑白]|black|white).$/i.test(piece));

export function readRunningText(text: string, size: number, isPlayOk: boolean): Reading {
  const taken: string[] = [];
  const take = (piece: string): string => (taken.push(piece), ' ');
  const lines = text.replace(MARKDOWN_RULE, '').replace(COMMENT, take).split('\n');
  const firstMove = lines.findIndex((line) => /^\W*1\W+[a-z]\d/i.test(line));
  const isTitle = (line: string, index: number): boolean =>
    index < firstMove || (!PLAYING.test(line) && (lines[index + 1]?.trim() === '' || PLACE.test(line)));
  const start = lines.findIndex((line, index) => !isRemark(line, size, isTitle(line, index)));
  if (start < 0) return ok({ moves: [], notes: skipped([...lines, ...taken]) });
  const end = lines.findLastIndex((line) => pointsIn(line).length > 0 || !isRemark(line, size, false));

  let body = lines
    .slice(start, end + 1)
    .join('\n')
    .replace(RESULT, take);
  // Brackets may hold all the moves. Moves both inside and outside them could be a variation, or not.
  if (pointsIn(body.replace(BRACKETS, ' ')).length > 0) {
    body = body.replace(BRACKETS, (piece) => (isAside(piece) ? take(piece) : piece));
    const doubtful = body.match(BRACKETS)?.find((piece) => pointsIn(piece).length > 0);
    if (doubtful) return fail({ code: 'bracketed', text: excerpt(doubtful) });
  }
  const moves = listedMoves(body, isPlayOk || /(?:black|white)\s+(?:\d+\.\s*)?--/.test(body));
  const notes = skipped([...lines.slice(0, start), ...taken, ...lines.slice(end + 1)]);
  return moves.ok ? ok({ moves: moves.value, notes }) : moves;
}
