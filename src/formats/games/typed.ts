// Points such as h8, in a table or in running text, with the size and the rule in words or in tags.
import { fail, ok } from '#engine/result.ts';
import { cut } from '../table/cut.ts';
import { frame, plainSheet } from '../table/frame.ts';
import { previewOf, type Examined } from '../table/settle.ts';
import { assign, columnsOf, having, upright, type Pins } from '../table/sheet.ts';
import { joinWords } from '../table/spaces.ts';
import { MOVES } from './columns.ts';
import { doubtIn, nameOf } from './doubts.ts';
import { doubtfulTitle, withSidesJoined } from './headings.ts';
import { excerpt, skipped, type GameProblem, type Reading, type WrittenGame } from './record.ts';
import { readRunningText } from './running-text.ts';
import { readTable } from './table-moves.ts';
import { findTable, headless, type MoveTable } from './table.ts';

/** A record as it is written, or a problem that one of the `answers` would settle. */
export type Seen = Examined<WrittenGame, GameProblem> & { readonly answers?: readonly Pins[] };

/** Room for the longest game, with a paragraph beside every move. */
const MAX_TABLE = { length: 250_000, cells: 100_000 };
/** "Game 1 Game 2" is two headings. */
const SERIES = /\b([a-z]{3,9}) [\da-z] +\1 [\da-z]\b/i;
const SIZE =
  /(?:(?:board ?)?size|棋盘|棋盤)[ \t:=,;"]{0,4}(\d+)(?: ?[x×*] ?(\d+))?|(?<!\w)(\d+) ?[x×*] ?(\d+)|(?<!\d)(\d+) ?路/i;
const RULE =
  /(?:\brules?|规则|規則)(?:[ \t]{0,4}[:=,;\t][ \t"]{0,4}([^\n,;"]{1,40}?)(?=[\n,;"]|$| [a-z]\d| 1\.))|(?:\brules? |^[ \t,;#]{0,9})(freestyle|standard|renju|连珠|[无有]禁手)(?=[ \t]{0,9}(?:[:,;]|$| [a-z]\d| 1\.))/im;
/** A tag of PlayOK's records, or of any in the style of chess. */
const TAG = /\[(\w{1,30}) "([^"\n]{0,200})"\]/g;
const EMPHASIS = /(?<![\w*])(\*{1,3})([^\s*][^*\n]{0,199}(?<=\S))\1/g;
const BACKWARDS = /(?:newest|latest|most recent)(?: moves?)? (?:first|(?:on|at the) top)|reverse order|倒序/i;
const PLAYOK_GOMOKU = '61';

/** The size and the rule come from the tags or from `text`. The rest of that is moves, or remarks on a table. */
function recordOf(tagged: string, text: string, usualSize: number, table?: MoveTable): Reading {
  const tags = new Map([...tagged.matchAll(TAG)].map(([, name, value]) => [name.toLowerCase(), value]));
  const [kind, taggedSize = tags.get('size')] = tags.get('gametype')?.split(',') ?? [];
  if (kind !== undefined && kind !== PLAYOK_GOMOKU) return fail({ code: 'other-game', isGo: false });
  const otherTags = (tagged.match(TAG) ?? []).filter((tag) => !/^\[(?:gametype|size|rules?) /i.test(tag));

  // A remark beside a move states nothing about the game.
  const statements = text.replace(/(?<=\d[ \t]{0,9})(?:#(?!\d)|\/\/).*|https?:\S+/g, '');
  const [sized = '', ...sides] = SIZE.exec(statements) ?? [];
  const [ruled = '', ...names] = RULE.exec(statements.replace(SIZE, '')) ?? [];
  const [width = taggedSize ?? usualSize, height] = sides.filter(Boolean);
  const rule = names.find(Boolean) ?? tags.get('rule') ?? tags.get('rules') ?? (kind && 'standard');

  const rest = text.replace(sized, '').replace(ruled, '');
  const read = table ? readTable(table, rest) : readRunningText(rest, Number(width), kind !== undefined);
  if (!read.ok) return read;
  const { moves, notes } = read.value;
  if (moves.length === 0 && !sized) return fail({ code: 'no-moves' });
  // Where the text says that it runs backwards, numbers or a clock must have turned it round.
  const [backwards] = BACKWARDS.exec(statements) ?? [];
  const placeOf = (at: number): number => tagged.split(/\W+/).indexOf(moves.at(at)?.text ?? '');
  if (backwards && placeOf(0) < placeOf(-1)) return fail({ code: 'backwards', text: backwards });
  return ok({ size: [width, height], rule, moves, notes: [...skipped(otherTags), ...notes] });
}

export function readTyped(tagged: string, usualSize: number, pins: Pins): Seen {
  const text = tagged.replace(TAG, '').replace(EMPHASIS, '$2');
  const read = cut(text.length > MAX_TABLE.length ? '' : withSidesJoined(text), { hasTimes: true });
  const { rows: lines = [], asides = [] } = read.ok ? read.value : {};
  const rows = lines.flatMap((row) => (SERIES.test(row.text) ? joinWords([row], MOVES) : row));
  const framed = frame({ rows }, MOVES, pins);
  if (!read.ok || framed.rows.length * framed.columns.length > MAX_TABLE.cells)
    return { result: recordOf(tagged, text, usualSize) };

  const table = findTable(framed);
  const sheet = table ? upright(table.sheet) : plainSheet(rows, pins);
  const preview = (shown = sheet): Seen['preview'] => (rows.length > 1 ? previewOf(shown) : undefined);
  const doubt = doubtfulTitle(framed, text) ?? doubtIn(table ?? headless(framed));
  if (doubt) return { result: fail(doubt.problem), answers: doubt.answers, preview: preview() };

  // Without headings the moves are running text, from which only the reader takes whole rows or columns.
  const isCut = !table && [...sheet.rows, ...sheet.columns].some(({ isPinned }) => isPinned);
  const kept = having(sheet.rows, 'data').map((row) =>
    sheet.cells[row].filter((_, at) => sheet.columns[at].role !== 'skip').join(' '),
  );
  const around = having(sheet.rows, 'skip')
    .filter((row) => sheet.cells[row].some((cell) => !/^\d*$/.test(cell)))
    .map((row) => rows[row].text)
    .concat(asides);
  const record = recordOf(tagged, (table ? around : isCut ? kept : [text]).join('\n'), usualSize, table);
  if (!record.ok) return { result: record, preview: preview() };

  const notes = [...record.value.notes, ...skipped(isCut ? around : [])];
  const said = new Set(notes.flatMap((note) => (note.code === 'skipped-line' ? note.text : [])));
  const remarks = [...rows.keys()].filter((row) => said.has(excerpt(rows[row].text)));
  for (const column of columnsOf(sheet, 'skip')) notes.push({ code: 'skipped-column', text: nameOf(column) });
  return { result: ok({ ...record.value, notes }), preview: preview(assign(sheet, 'rows', remarks, 'skip')) };
}
