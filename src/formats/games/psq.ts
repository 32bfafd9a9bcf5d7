// Piskvork's format: a header, a line of `x,y,milliseconds` for each move from 1,1 at the top left, then a footer.
import { fail, ok } from '#engine/result.ts';
import { excerpt, skipped, type Reading } from './record.ts';

const HEADER = /^[ \t"]{0,9}Piskvorky[ \t]+(\d+)x(\d+).*/im;
const MOVE = /^\d+,\d+(?:,-?\d+)?$/;
/** The Gomocup's records end with the name of their league, such as `1,Renju15_1`. */
const LEAGUE = /^\d+[,;\t]((?:freestyle|standard|renju|caro).*)/i;

/** A spreadsheet pads every line with separators. */
function fieldsOf(line: string): string[] {
  const fields = line.split(/[,;\t]/.test(line) ? /[,;\t]/ : / +/).map((field) => field.trim());
  return fields.slice(0, fields.findLastIndex(Boolean) + 1);
}

export function readPsq(text: string): Reading | undefined {
  const header = HEADER.exec(text);
  if (!header) return undefined;
  const [, width, height] = header;
  const lines = text
    .slice(header.index + header[0].length)
    .split('\n')
    .map((line) => line.replaceAll('"', '').trim())
    .filter((line) => /[^,;\s]/.test(line));
  const rows = lines.map(fieldsOf);
  const isMove = (fields: string[]): boolean => MOVE.test(fields.join()) && fields.length >= rows[0].length;
  const end = [...rows, []].findIndex((fields) => !isMove(fields));
  const moves = rows.slice(0, end).map(([x, y]) => ({
    column: Number(x) - 1,
    rank: Number(height) + 1 - Number(y),
    text: excerpt(`${x},${y}`),
  }));

  // The footer names the players. A move after it, or a first line that is partly one, means damage instead.
  const footer = lines.slice(end);
  const [x, y] = /[,;\t]/.test(footer[0]) && !LEAGUE.test(footer[0]) ? rows[end] : [];
  const isPartlyMove = y !== undefined && [x, y].some((field) => /^\d+$/.test(field));
  if (isPartlyMove || rows.slice(end).some((fields) => isMove(fields) && fields.length === rows[0].length))
    return fail({ code: 'unreadable', move: end + 1, text: excerpt(footer[0]) });
  const rule = footer.map((line) => LEAGUE.exec(line)?.[1]).find(Boolean);
  const notes = skipped([text.slice(0, header.index), footer.join(' ')]);
  return ok({ size: [width, height], rule, moves, notes });
}
