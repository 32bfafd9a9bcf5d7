// What each column of a table of moves holds, by its heading and its cells.
import type { Colour } from '#engine/gomoku/rules.ts';
import { columnsOf, countsUp, type Column, type Sheet } from '../table/sheet.ts';
import { heading, SERIAL, type Vocabulary } from '../table/vocabulary.ts';

export const POINT = /^\*?[a-z][- ]?\d+[!?]{0,2}\*?$/i;
export const NUMBER = /^\d{1,3}(?:\.0*|\))?$/;
/** With the year first, text sorts as time does. */
export const DATED = /^\d{4}\D\d\d?\D\d[^ap]*$/i;
const BLACK = heading('black|b|●|[黑黒][棋方子]?|先手|first|schwarz|noirs?|negras|ч[её]рные');
const WHITE = heading('white|w|○|白[棋方子]?|[后後]手|second|wei(?:ß|ss)|blancs?|blancas|белые');
const COLOUR = new RegExp(`${BLACK.source}|${WHITE.source}`, 'i');
const MOVE = heading('moves?|point|stone|position|played|落点|落子|坐标|位置|着法');
const REPLY = heading('reply|response|answer|应手');
const [COLUMN, ROW] = [heading('col(?:umn)?|x|列'), heading('row|y|行')];
const TURN = heading(`${SERIAL}|n|number|move ?(?:#|no|number)?|turn|ply|step|order|[手步][数數]|顺序|回合`);
const GAME = heading('(?:game|match)[ _]?(?:#|no|number|id)?|players|opponent|对手|[对棋]?[局盘][数号次]?');
const REMARK =
  /\b(?:note|comment|remark|better|best|alt|hint|sec|ms\b|think|left|remain|score|eval)|备注|注释|评|更好|最佳|推荐|用时|剩|分/i;
const ANY = /./;

/** A side in any dress, such as "White: Ben". "White wins" and "Black/White" are none. */
const NO_SIDE =
  /\b(?:wins?|won|lost|resign|to (?:move|play))|[胜勝负]|black.*white|white.*black|黑.*白|白.*黑/;
const side = (words: RegExp, bare: RegExp): RegExp =>
  new RegExp(`${bare.source}|^(?!.*(?:${NO_SIDE.source})).*(?:${words.source})`, 'i');

/** The first that fits a column's heading, and most of its cells, is its kind. */
const KINDS = [
  ['black', side(/\bblacks?\b|^player ?1$|(?<!小)黑|⚫/, BLACK), POINT],
  ['white', side(/\bwhites?\b|^player ?2$|(?<!小)白|⚪/, WHITE), POINT],
  ['white', REPLY, POINT],
  ['moves', MOVE, POINT],
  ['letters', COLUMN, /^[a-z]$/i],
  ['digits', ROW, NUMBER],
  ['numbers', TURN, NUMBER],
  // These say something of each move, and nothing of their order.
  ['remarks', REMARK, ANY],
  ['times', /time|clock|时/i, ANY],
  ['points', /^/, POINT],
  ['colours', /^/, COLOUR],
  ['games', GAME, ANY],
  ['games', heading('partie|board|table|[台桌][次号]?'), /^[\p{L}\d]{1,5}$/u],
  // The players' names.
  ['games', COLOUR, /^\D+$/],
  ['other', /^(?:player|side|colou?r|棋手)/i, ANY],
  ['counts', /^/, NUMBER],
] as const;

type Kind = (typeof KINDS)[number][0];

export interface Field extends Column {
  readonly kind: Kind;
}

/** Whether it is one of the usual headings of moves or their numbers. */
export const isHeading = (cell: string): boolean =>
  [MOVE, REPLY, COLUMN, ROW, TURN].some((name) => name.test(cell));

export const MOVES: Vocabulary = {
  isData: (cell) => POINT.test(cell) || NUMBER.test(cell),
  isHeading: (cell) => isHeading(cell) || COLOUR.test(cell),
  isTitle: ({ text }) => / (?:vs?\.?|对) /i.test(text) && !/\d/.test(text),
};

export const colourOf = (cell = ''): Colour | undefined =>
  BLACK.test(cell) ? 'black' : WHITE.test(cell) ? 'white' : undefined;

/** What "Round 1" and "Round 2" share. */
export const stemOf = ({ kind, heading }: Field): string =>
  kind === 'points' ? heading.replace(/(?<!move ?|player ?)(?: ?\d+| [a-z]$|(?<=第).)/i, '') : kind;

/** Compares times, dates or numbers, a run of digits at a time. */
export const compare = (a: string, b: string): number => a.localeCompare(b, 'en', { numeric: true });

/** Most of the cells that are filled fit. */
export const holds = ({ cells }: Column, fits: RegExp): boolean =>
  2 * cells.filter((cell) => fits.test(cell)).length > cells.filter(Boolean).length;

export const pointsOf = (fields: readonly Field[]): Field[] => fields.filter((field) => holds(field, POINT));

export const only = (fields: readonly Field[], ...kinds: Kind[]): Field[] =>
  fields.filter(({ kind }) => kinds.includes(kind));

/** Under an unknown heading they must count, or come first. 1, 1, 2, 2 may as well number two games. */
function doNumber({ cells }: Column, isFirst: boolean): boolean {
  const values = [...new Set(cells)];
  const longest = values.length > 2 ? 2 : 1;
  const isInRun = (cell: string, row: number): boolean =>
    cell !== '' && cell === cells[row - 1] && cell === cells[row - longest];
  return values.length > 1 ? !cells.some(isInRun) && (isFirst || countsUp(values)) : isFirst;
}

export function fieldsOf(sheet: Sheet): Field[] {
  const fields = columnsOf(sheet).map((column, _, all): Field => {
    const [kind] = KINDS.find(([, name, cells]) => name.test(column.heading) && holds(column, cells)) ?? [];
    // Beside A, B is not Black.
    const isLettered = kind === 'black' && all.some(({ heading }) => /^a$/i.test(heading));
    return { ...column, kind: isLettered ? 'points' : (kind ?? 'other') };
  });
  const areNumbered = only(fields, 'numbers').some(({ role }) => role !== 'skip');
  return fields.map((field, at) =>
    field.kind === 'counts' && !areNumbered && doNumber(field, at === 0)
      ? { ...field, kind: 'numbers' }
      : field,
  );
}
