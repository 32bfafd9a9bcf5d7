// Tells a record's format, has it read and replayed, and turns a doubt into a question.
import { fail, type Result } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import type { Board, Rule } from '#engine/gomoku/rules.ts';
import { andThen, type Examined } from '../table/settle.ts';
import type { Pins } from '../table/sheet.ts';
import { readAddress } from './address.ts';
import { readCompetition } from './competition.ts';
import { readDiagram } from './diagram.ts';
import { pointName } from './point-names.ts';
import { readPsq } from './psq.ts';
import { MAX_MEGABYTES, type GameProblem } from './record.ts';
import { readRenjuNet } from './renju-net.ts';
import { gameOf, type Game } from './replay.ts';
import { readSgf } from './sgf.ts';
import { readTyped, type Seen } from './typed.ts';

type ExaminedGame = Examined<Game, GameProblem>;

/** Each format's reader gives nothing unless the text is in that format. */
function readRecord(input: string, usualSize: number, pins: Pins): Seen {
  const text = input.replace(/\r\n?/g, '\n').replace(/\p{Cf}/gu, '');
  // A number in a circle is set apart first, or it would join the row number before it.
  const plain = text.replace(/\p{No}/gu, (sign) => (sign === '½' ? sign : ` ${sign} `)).normalize('NFKC');
  const result =
    // A full-width bracket in a comment would close it, once it was made plain.
    readSgf(text, usualSize) ??
    readPsq(plain) ??
    readCompetition(plain) ??
    readRenjuNet(plain) ??
    readDiagram(plain) ??
    readAddress(plain);
  return result ? { result } : readTyped(plain, usualSize, pins);
}

/** Both ends of a game, since two readings may share either. */
function sampleOf({ moves, size }: Board): string {
  const names = moves.map((point) => pointName(point, size));
  return (names.length > 8 ? names.toSpliced(6, names.length - 8, '…') : names).join(' ');
}

/** `readGame`, with the table that it saw. A doubt becomes a question, with those of its answers that give a game. */
export function examineGame(
  text: string,
  usualSize: number = SIZES.usual,
  usualRule: Rule = 'freestyle',
  pins: Pins = {},
): ExaminedGame {
  if (text.length > MAX_MEGABYTES * 2 ** 20) return { result: fail({ code: 'too-long' }) };
  const played = ({ result, preview }: Seen): ExaminedGame =>
    andThen({ result, preview }, (written) => gameOf(written, usualSize, usualRule));
  const record = readRecord(text, usualSize, pins);
  // Workbooks and pictures are full of zero bytes, and no move of theirs is worth naming.
  if (!record.result.ok && text.includes('\0')) return { result: fail({ code: 'not-text' }) };
  if (record.result.ok || !record.answers) return played(record);

  const again = (chosen: Pins): ExaminedGame => examineGame(text, usualSize, usualRule, chosen);
  const isTitle = record.result.problem.code === 'title-or-headings';
  const choices = record.answers
    .flatMap(({ rows, columns }) => {
      const chosen = { rows: { ...pins.rows, ...rows }, columns: { ...pins.columns, ...columns } };
      // Under a title that is taken as headings, the table may raise a question of its own.
      const { result, choices = [] } = isTitle ? again(chosen) : played(readRecord(text, usualSize, chosen));
      return result.ok ? { pins: chosen, gives: sampleOf(result.value.board) } : choices;
    })
    .filter(({ gives }, at, all) => all.findLastIndex((other) => other.gives === gives) === at);
  // A title has only two meanings, so where one gives no game it has the other.
  return isTitle && choices.length === 1 ? again(choices[0].pins) : { ...played(record), choices };
}

/**
 * Reads a game in whichever format the text is. Every piece of it is used, or is named in the notes, or stops the read.
 * `usualSize` and `usualRule` serve if it states none.
 */
export const readGame = (text: string, usualSize?: number, usualRule?: Rule): Result<Game, GameProblem> =>
  examineGame(text, usualSize, usualRule).result;
