// Boards have ways of their own to end a row or to number it. These are respelt, so that the cutter knows them.
import type { Row } from '../table/cut.ts';
import { countsUp } from '../table/sheet.ts';
import { TITLE } from '../table/vocabulary.ts';
import { NAME, type Alphabet } from './cells.ts';

/** A number or a letter before a bar, or before cells that spaces do not separate. */
const LABEL =
  /^ *(?:\p{L}{1,4}(?=\d))?(\d{1,4}|[a-z])(?: ?\| ?(?=[^|]+$)| +(?=[^\s,;]+[,;\t]|(?!\d[.,]0*$)(?:[^\s,;]{3,}|[01]{2})$))/iu;
/** Quotation marks around a row, or a slash or a comma after it. */
const WRAPPING = /^\s*"([^"]*)",?\s*$|(?<=[^/]{2})\/ *$|(?<=^[^,]+ [^, ]+ +[^, ]+), *$/;
/** A dash or a star before a whole row is no cell. */
const BULLET = /^ *[-*] (?=["[][^\s\]]|[^\s,;]{3,}$)/;
/** The text's only array, if it is strings on one line. */
const STRINGS = /^([^[]*\n)?[\w ]*(?:= ?)?\[("[^["\n\\]{2,}", ?"[^[\n]*")\](?=;? *(?:\n[^[]*)?$)/;
/** An array with a string on each line, whose semicolons cannot end rows as MATLAB's do. */
const QUOTED_ROWS = /\[\s*"[^"\n;]*;[^"\n]*",? *\n[^[\]]*/;
const CHINESE_ROW = /^第([一二三四五六七八九十])[行排]/;
/** What may end a row where a whole board is on one line, the surest first. A later one may then separate cells. */
const ROW_ENDS = [/\/|\\n/, /", ?"/, /\|/, /; /, /;/];

export function respell(text: string, states = 2): string {
  const lines = (text.includes('["') ? text.replace(STRINGS, '$1$2') : text)
    .replace(QUOTED_ROWS, (rows) => rows.replaceAll(';', '\t'))
    .split('\n');
  const labels = lines.flatMap((line) => (TITLE.test(line) ? [] : (LABEL.exec(line)?.[1] ?? [])));
  // With more than ten states, 1 10 over 2 11 are four dials.
  const areDials = states > 10 && /^ *\d+ +\d\d$/m.test(text);
  const areEnough = labels.length > 2 || /^(?:0,1|1,2|a,b)$/.test(labels.join());
  const areLabelled = areEnough && countsUp(labels) && !areDials;
  return lines
    .map((line) => (/["/,][, ]*$/.test(line.slice(-9)) ? line.replace(WRAPPING, '$1') : line))
    .map((line) =>
      areLabelled && !TITLE.test(line) ? line.replace(LABEL, '$1: ') : line.replace(BULLET, ''),
    )
    .map((line) => (NAME.test(line) ? line.replace(/ ?= ?(?=[^[{(]+$)/, ': ') : line))
    .map((line) => line.replace(CHINESE_ROW, (_, one) => `第${'一二三四五六七八九十'.indexOf(one) + 1}行`))
    .join('\n');
}

/** The rows that a single line holds, a line each. Where it holds runs of cells, those are rows too. */
export function rowsIn(line: Row, holdsRuns: boolean, { cellsOf }: Alphabet): string | undefined {
  function isRow(part: string): boolean {
    const cells = part.split(/[\s,;"[\]]+/, 10).filter(Boolean);
    const isDecimal = /^[ "]*\d,0+"?$/.test(part);
    return cells.length > 1 ? !isDecimal : holdsRuns && cellsOf({ ...line, text: part, cells }).length > 1;
  }
  for (const end of holdsRuns ? [...ROW_ENDS, /[\s,]+/] : ROW_ENDS) {
    const parts = line.text.split(end).filter((part) => /[^\s,;"[\]]/.test(part));
    if (parts.length > 1 && (end === ROW_ENDS[0] || parts.every(isRow)))
      return parts.join('\n').replaceAll('"', '').replace(NAME, '$&\n');
  }
}
