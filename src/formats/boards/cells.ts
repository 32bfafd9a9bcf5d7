// What the cells of a board look like, and how a run such as 110 comes apart into them.
import type { Row, Table } from '../table/cut.ts';
import { countsUp, isSeries } from '../table/sheet.ts';
import type { Vocabulary } from '../table/vocabulary.ts';
import { legendIn } from './legend.ts';
import { TILES } from './notation.ts';
import { isKnownSymbol, WORDS } from './symbols.ts';

/** What is known of a board before it is read. */
export interface Expected {
  readonly lit?: string;
  /** Where it is given, a single line is a single row. */
  readonly states?: number;
  /** Under a first line "wayout", each letter is a tile. */
  readonly isWayout?: boolean;
}

export interface Alphabet extends Vocabulary {
  /** One cell for each light. Words are left as they are. */
  cellsOf(row: Row): readonly string[];
}

/** A name before the first row, as in "Board: 110". */
export const NAME = /^(?:board|grid|lights|start|state|input|level ?\d+|第 ?\d+ ?关|棋盘|盘面|初始) ?[:=]/i;
const TITLES = /^(?:(?!row|line)(?:[a-z]{2,} \d\d?[,\s]*){1,3}|Q\d+|\d\d?[/.]\d\d?[/.]20\d\d)$/i;
const NUMBER = /^\d+([.,]\d*)?(e[-+]\d+)?$/i;
const SAMPLE = 200;

const isSingle = (field: string): boolean =>
  field.length <= 1 || (field.length === 2 && [...field].length === 1);
const isWord = (field: string): boolean => WORDS.includes(field.toLowerCase());

/** Letters that keep coming back in rows of just two symbols are cells, and so is the lit symbol's fellow. */
function lettersInUse(rows: readonly Row[], told = ''): Set<string> {
  const [seen, inUse] = [new Set<string>(), new Set([told.toLowerCase()])];
  for (const { cells } of rows.slice(0, SAMPLE)) {
    const hasLabel = cells.length > 2 && /\d|^[a-z]$/i.test(cells[0]);
    const start = cells
      .slice(Number(hasLabel), SAMPLE)
      .join(' ')
      .slice(0, 2 * SAMPLE);
    const text = start.toLowerCase().replace(/(?<=\S \S) \d+$|\\n|[\s_/|,;]/g, '');
    const symbols = new Set(text);
    const isRow =
      /^[tf]+$/.test(text) || (told !== '' && (start.includes(told) || /^([a-z])(?: ?\1)*$/.test(start)));
    for (const symbol of symbols.size <= 2 ? symbols : []) {
      if (isRow || seen.has(symbol) || text.split(symbol, 4).length > 3) inUse.add(symbol);
      seen.add(symbol);
    }
  }
  return inUse;
}

/** "Moves: 6", "Monday 3", "1 = on" and a date hold cells, but are words. */
function isTitle({ mark, text }: Row): boolean {
  const isHeading = /\p{L}{2}/u.test(mark) && !/\d/.test(mark) && !NAME.test(mark);
  return mark ? isHeading : TITLES.test(text) || legendIn(text).length > 0;
}

export function alphabetOf({ rows, isCode }: Table, { lit, states = 2, isWayout }: Expected): Alphabet {
  const inUse = lettersInUse(rows, lit);
  const isSymbol = (sign: string): boolean =>
    !/\p{L}/u.test(sign) || isKnownSymbol(sign) || inUse.has(sign.toLowerCase());

  /** Whether most of the signs are symbols. One spoilt cell must not turn a row into words. */
  function areRuns(fields: readonly string[]): boolean {
    const text = fields.slice(0, SAMPLE).join('').slice(0, SAMPLE).replaceAll(' ', '');
    const signs = [...text];
    if (signs.every((sign) => TILES.has(sign))) return true;
    if (!isWayout && /^[a-z]+$/i.test(text) && new Set(text.toLowerCase()).size > 2) return false;
    const mayTie = fields.length === 1 && /\P{L}/u.test(text);
    const symbols = signs.filter((sign) => isSymbol(sign) || (isWayout && TILES.has(sign)));
    return 2 * symbols.length + Number(mayTie) > signs.length;
  }

  // With more than ten states, 10 over 11 is a column of two dials.
  const isDial = (field: string): boolean => /^(0|[1-9]\d?)$/.test(field) && Number(field) < states;
  const isColumn =
    states > 10 && rows.every(({ cells }) => /\p{L}/u.test(cells[0]) || isDial(cells.filter(Boolean).join()));
  const isNumber = (field: string): boolean => NUMBER.test(field) && (states > 10 || !/^\d\d/.test(field));
  const isOneCell = (field: string): boolean => isSingle(field) || isWord(field) || isNumber(field);

  /** Whether each field is one cell or heading, and no run. Among cells, "NaN" is one strange cell. */
  function areApart(fields: readonly string[]): boolean {
    if (fields.length === 1) return isColumn || isWord(fields[0]) || (isCode && /^\d\.0*$/.test(fields[0]));
    const areHeadings = /^\p{L}+\d$/u.test(fields[1]) && [fields, fields.slice(1)].some(isSeries);
    return 2 * fields.filter(isOneCell).length >= fields.length || areHeadings || countsUp(fields);
  }

  function cellsOf(row: Row): readonly string[] {
    const fields = row.text.includes('|') ? row.cells.filter((cell) => cell !== '|') : row.cells;
    if (fields.every(isSingle) || legendIn(row.text).length > 0) return fields;
    const filled = fields.filter(Boolean);
    if (!isWayout && areApart(filled))
      return fields.map((field) => (isNumber(field) ? String(Number(field.replace(',', '.'))) : field));
    // Words joined by two kinds of punctuation, as in on,off;off,on.
    const words = filled.length < SAMPLE ? filled.flatMap((field) => field.split(/[\s,;/]+|\\n/)) : [];
    if (words.length > filled.length && words.every(isWord)) return words;
    if (!areRuns(filled)) return fields;
    const run = filled.join('').replace(/[\s,]/g, '');
    // Splitting is quicker, but would halve an emoji.
    return /[^ -~]/.test(run) ? [...run] : run.split('');
  }

  function isData(cell: string): boolean {
    if (isSingle(cell)) return cell !== '' && (isSymbol(cell) || TILES.has(cell));
    // The end of one row and the start of the next.
    if (cell.includes('/')) return cell.split('/', 3).every(isData);
    return isWord(cell) || /^-?\d\d?(\.\d*)?$/.test(cell);
  }

  return { cellsOf, isData, isTitle };
}
