// Cuts text into rows of cells. It knows how tables are written down, and nothing of what they hold.
import { ok, type Result } from '#engine/result.ts';
import { readCsv } from '../csv.ts';
import { unwrap, type CutProblem, type Unwrapped } from './code.ts';

export interface Row {
  /** Counted from 1. An array or a matrix is counted by its rows. */
  readonly line: number;
  /** As it was written, without a comment. */
  readonly text: string;
  /** What punctuation sets apart at its start, such as `3.`, `[1]`, `Row 3:` or `Ann:`. Usually empty. */
  readonly mark: string;
  /** An empty cell of a spreadsheet is ''. A bar that does not separate all of the cells is itself one. */
  readonly cells: readonly string[];
  /** It was cut at its spaces, so it has no empty cells and its words may belong together. */
  readonly isSpaced: boolean;
  readonly isAfterGap: boolean;
}

export interface Table extends Pick<Unwrapped, 'isCode' | 'operation'> {
  readonly rows: readonly Row[];
  /** Comments, and the code around an array. */
  readonly asides: readonly string[];
  /** Undefined for spaces. */
  readonly delimiter?: string;
}

export interface CutOptions {
  /** Cells are symbols, as on a board: a line of dashes is no rule, and a line with no mark may be a size. */
  readonly isDrawn?: boolean;
  /** `h8 10:05` ends in a time of day, and not in a count. */
  readonly hasTimes?: boolean;
  /** The start of the same text, whose delimiter holds. */
  readonly like?: Table;
}

const SAMPLE = { lines: 200, length: 2000 };
const QUOTED_LINES =
  /(?<=^|[,;\t] ?)"[^"\n]{0,999}(?:""[^"\n]{0,999}){0,9}\n(?:[^"]|""){0,999}"(?=[,;\t]|$)/gm;
const COMMENT = /(?:^| )(?:\/\/|#+ (?!of )|(?<!\d )%|<-|←) ?\p{L}{2}[^\t"]*$| \(\p{L}{2}[\p{L} ]{0,99}\)$/u;
/** A command as it was typed, a notebook's prompt, MATLAB's `A =`, and the row in which R gives each column's type. */
const CONSOLE =
  /^(?:>{1,3}|In ?\[\d+\]:) (?:[\w.]+ ?(?:[=:]|<-) ?)?[a-z][\w.]*\([^[\n]*$(?=\n[^]*?\d)|^(?:In ?\[\d+\]:|>{2,3}) [a-z]\w*$(?=\n[^]*?\d)|^[a-z]\w* =$(?=\n\n +[-\d])|^Out ?\[\d+\]:|^(?: +<[a-z]{3}>)+$/gim;
/** A forum's markup. */
const TAGS = /\[\/?(?:b|i|u|code|pre|quote|spoiler)\]/gi;
/** As NumPy 2 prints each entry of a list. */
const NUMPY_VALUE = /np\.(?:u?int|float|str_)\d*\(([^()\n]{1,40})\)/g;
const BORDER = /^(?:```\w*|[[\]{}()]+[,;]?|={3,})$/;
const RULE = /^(?:\+[-=+]+\+|\|[ :|-]*\||[\u2500-\u257f]+)$/;
/** Of a list or a quotation. On a board, a dash or a star is a cell. */
const BULLET = { drawn: /^[•>] (?=.*[01])/, written: /^(?:[•>]|[-*](?=.*[:\p{L}])) +/u };
const NUMBER_MARK =
  /^(?:\[\d+,?\]|\(?(?:\d+|[a-z])\)|(?:\d+|[a-z])\.(?= (?! *\d+\.(?:[ ,]|$))))(?=.*[^\s,;])/i;
/** A colon ends a mark, unless it is in a time of day or is one of many, as in "1:12 2:9". */
const COLON_MARK = /^"?[^,;\t|:"]{1,40}"?:(?!(?<=\d:)\d\d[\s,;:]+\w|\/\/)(?=[^:]*$|(?<=\p{L}:) ?\d+:)/u;
const WORDED_MARK = /^(?:(?:row|line) ?\d+(?: - (?=\S{3,}$|[01])| ?[= ] *)|第? ?\d+ ?行 ?)(?=[^\s,;:])/i;
/** The comma of "Boots 1,200" separates nothing. */
const THOUSANDS = /(?<=[ :][1-9]\d{0,2}(?:,\d{3}){0,3}),(?=\d{3}(?:,\d{3}){0,3}(?:\s|$))/g;

const hasWord = (text: string): boolean => /\p{L}{2}|\p{Script=Han}/u.test(text);

/** "# Name Roll" is no comment above a first row of as many cells. */
const headsNumbers = (line: string, next = ''): boolean =>
  /^#(?: +[\p{Lu}\p{Lo}]\S*)+$/u.test(line) &&
  /^ *1 /.test(next) &&
  line.split(/ +/).length === next.trim().split(/ +/).length;

function isRule(line: string, isDrawn?: boolean): boolean {
  if (!isDrawn) return /^[-=_+|:\s\u2500-\u257f]+$/.test(line) && /[-=_]{2}|-\||[\u2500-\u257f]/.test(line);
  return RULE.test(line) && (line[0] !== '|' || line.includes('---'));
}

/** Bars separate cells, unless numbers stand side by side between them: that is one bar, in a matrix. */
const isBarred = (line: string): boolean =>
  line.startsWith('|') ||
  (line.includes('|') && line.split('|').every((part) => hasWord(part) || !/\S[ ,]+\S/.test(part)));

/** What separates cells on the most lines. Commas come last, since they also stand in numbers and sentences. */
function delimiterOf(lines: readonly string[]): string | undefined {
  const sample = lines
    .filter(Boolean)
    .slice(0, SAMPLE.lines)
    .map((line) => line.slice(0, SAMPLE.length));
  const votes = (separates: (line: string) => boolean): number => sample.filter(separates).length;
  const commas = votes((line) => /,.|^\S*,$/.test(line.replace(THOUSANDS, '')));
  const others = {
    '\t': votes((line) => line.includes('\t')),
    ';': votes((line) => /;./.test(line)),
    '|': votes(isBarred),
  };
  const [best] =
    Object.entries(others).find(([, lines]) => 2 * lines >= Math.max(commas, sample.length / 2, 1)) ?? [];
  return best ?? (commas > 0 ? ',' : undefined);
}

function cellsOf(line: string, delimiter: string | undefined): Pick<Row, 'cells' | 'isSpaced'> {
  if (!/[\s,;|"'[\]{}()]/.test(line)) return { cells: line ? [line] : [], isSpaced: true };
  let bare = line.replace(/[[\]{}()]|(?<![\p{L}\d])'|'(?![\p{L}\d])/gu, ' ').replace(/^ +/, '');
  // What ends a line of code separates nothing.
  if (/[,;] *$/.test(bare.slice(-9)) && bare.trimEnd().at(-1) !== delimiter)
    bare = bare.replace(/ *[,;] *$/, '');
  if (delimiter === '|') bare = bare.replace(/^\||\| ?$/g, '');
  if (delimiter && bare.includes(delimiter)) {
    const cells = bare.includes('"')
      ? readCsv(bare, delimiter)[0]
      : bare.includes(' ')
        ? bare.split(delimiter).map((cell) => cell.trim())
        : bare.split(delimiter);
    const hasBar = delimiter !== '|' && bare.includes('|');
    // A whole row may be one quoted field.
    if (bare.startsWith('"') && !cells.slice(1).some(Boolean) && !hasWord(cells[0]))
      return cellsOf(cells[0].replaceAll('"', ''), delimiter);
    return {
      cells: hasBar ? cells.flatMap((cell) => (cell ? cell.split(/ *(\|) */).filter(Boolean) : cell)) : cells,
      isSpaced: false,
    };
  }
  const between =
    delimiter === undefined || !/^[^\s,]*\d,\d[^\s,]*$/.test(bare) ? /(?:[\s;"]|,(?!\d{3}\b))+/ : /[\s"]+/;
  return { cells: bare.replaceAll('|', ' | ').split(between).filter(Boolean), isSpaced: true };
}

/** A bare number is a mark only where every row has one, since `4:12` among results is twelve fours. */
function marksOf(lines: readonly string[], isCode: boolean, { isDrawn, hasTimes }: CutOptions): string[] {
  const marks = lines.map((line) => {
    if (isCode || !/[:.)\]行]|^(?:row|line)/i.test(line)) return '';
    const start = hasTimes ? line.trimStart().replace(/(?<=\d):(?=\d\d)/g, '_') : line.trimStart();
    return (COLON_MARK.exec(start) ?? NUMBER_MARK.exec(start) ?? WORDED_MARK.exec(start))?.[0] ?? '';
  });
  const first = lines.findIndex(Boolean);
  // A title such as "Solve:" is a mark with nothing after it.
  const firstMarked = marks.findIndex((mark, index) => mark && mark !== lines[index]);
  const isExcused = (line: string, index: number): boolean =>
    !/\d/.test(line) ||
    (isDrawn === true && index < firstMarked && (line.length < 10 || index === firstMarked - 1)) ||
    hasWord(line) ||
    (index === first && !line.includes(':') && /\S[\s,;]+\S/.test(line));
  const areAll = lines.every((line, index) => marks[index] || isExcused(line, index));
  const areSeveral = marks.filter(Boolean).length > 1 || marks.includes('[1]');
  return areAll && areSeveral ? marks : marks.map((mark) => (hasWord(mark) ? mark : ''));
}

/** The lines of what was set aside. Punctuation alone is not worth naming. */
export const linesSaid = (pieces: readonly string[]): string[] =>
  pieces
    .flatMap((piece) => piece.split('\n'))
    .map((line) => line.trim())
    .filter((line) => /[^\s,;"'$()[\]{}\\]/.test(line));

/** The text must have been tidied. */
export function cut(typed: string, options: CutOptions = {}): Result<Table, CutProblem> {
  const { isDrawn, like } = options;
  const text = (typed.includes('[/') ? typed.replace(TAGS, '') : typed).replace(NUMPY_VALUE, '$1');
  const asides: string[] = [];
  const code = unwrap(
    />|\]:|=\n/.test(text) ? text.replace(CONSOLE, (said) => (asides.push(said), '')) : text,
  );
  if (!code.ok) return code;
  const { around, isCode, operation } = code.value;
  for (const piece of around) asides.push(piece);
  const whole = code.value.text;
  const joined = whole.includes('"')
    ? whole.replace(QUOTED_LINES, (cell) => cell.replaceAll('\n', ' '))
    : whole;

  const gaps = new Set<number>();
  const lines = joined.split('\n').map((written, index, all) => {
    const line = written.trim().replace(isDrawn ? BULLET.drawn : BULLET.written, '');
    if (line === '' ? !written.includes('\t') : BORDER.test(line)) return (gaps.add(index), '');
    if (isRule(line, isDrawn)) return '';
    const mayComment =
      line.length < SAMPLE.length && /[/#%<←(]/.test(line) && !headsNumbers(line, all[index + 1]);
    const comment = mayComment ? COMMENT.exec(line) : null;
    if (comment) asides.push(comment[0]);
    return comment ? line.slice(0, comment.index).trim() : written.includes('\t') ? written : line;
  });
  const marks = marksOf(lines, isCode, options);
  const rests = lines.map((line, index) =>
    marks[index]
      ? line
          .trimStart()
          .slice(marks[index].length)
          .replace(/^"[,;\t]|^[\s,;]/, '')
      : line,
  );
  const delimiter = like ? like.delimiter : delimiterOf(rests);

  const rows: Row[] = [];
  let isAfterGap = false;
  lines.forEach((text, index) => {
    isAfterGap ||= gaps.has(index);
    if (!text) return;
    const { cells, isSpaced } = cellsOf(rests[index], delimiter);
    rows.push({
      line: index + 1,
      text,
      mark: marks[index].replaceAll('"', '').trim(),
      cells,
      isSpaced,
      isAfterGap,
    });
    isAfterGap = false;
  });
  return ok({ rows, asides: linesSaid(asides), delimiter, isCode, operation });
}
