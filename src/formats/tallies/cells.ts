// What the cells of a table of results say: a result, a count, a counted result such as 4:12, or a heading.
import { sum } from '#engine/random/tally.ts';
import { cut, type Row, type Table } from '../table/cut.ts';
import { joinWords, partLabels } from '../table/spaces.ts';
import { heading, SERIAL, TITLE, TOTAL, type Vocabulary } from '../table/vocabulary.ts';
import { tidy } from '../table/tidy.ts';
import { withOnePunctuation, withoutLineNumbers } from './punctuation.ts';
import { numberIn, type Scale } from './scale.ts';

export const SHARE =
  /%|\b(?:percent\w*|pct|share|relative|probability|chance|proportion)\b|频率|比例|占比|百分|概率/i;
const DATE_OR_TIME = /\b\d+(?:[-/.年月]\d+){2}(?: \d\d?:\d\d[:\d]*)?|\b\d\d?:\d\d:\d\d\b|\b0\d:\d\d\b/g;

export const withoutTimes = (text: string): string => text.replace(DATE_OR_TIME, '');

export const HEADINGS = {
  summary: heading('mean|average|median|mode|expected|percent(?:age)?|%|平均[数值]?|频率'),
  count: heading(
    String.raw`(?:counts?|freq(?:uency)?)(?: \d)?|f|tally|times(?: \w+)?|occurrences|observed|qty|quantity|amount|how many|(?:number|count|no\.?|#) of [a-z]+|pupils|students|(?:出现的?|掉落|实际)?次数|计数项.*|频数|人数|个数|数量|计数|划记`,
  ),
  /** Numbers the rows, and is never a result. */
  index: heading(
    String.raw`${SERIAL}|id|names?|(?:try|trial|attempt|pupil|student|player|group|team|pair|seat|class|period|round|run|day)(?: ?(?:no|id|number))?|(?:roll|throw|flip|user|row|record|response) ?(?:no|id|number)|\w+(?:[ _](?:no|id)| ?#)|学号|座号|姓名|小组|班级|组[别号]?|第几次`,
  ),
  /** Holds results, unless it counts up: then it may number the rows. */
  result: heading(
    String.raw`(?:(?:result|roll|throw|toss|flip|die|dice|number|streak|wait)(?:e?s|ed)?|结果|骰子) ?#?\d*|\w+ (?:die|streak|rolled)|(?:1st|2nd|3rd|\d+th|first|second|third)(?: \w+)?|第 ?[\d一二三四五六七八九十]+ ?次`,
  ),
  outcome: heading(
    'faces?|sides?|outcomes?|values?|scores?|items?|pips|rarity|loot|colou?rs?|颜色|点数|物品|道具|面',
  ),
  tries: heading(
    '(?:number of |total )?(?:tries|kills|flips|tosses|pulls|attempts|runs|trials)|number of (?:rolls|throws)|总次数|总?抽数|(?:抛掷|试验)次数 ?n?',
  ),
  /** May hold numbers like the results, and seldom results. */
  doubtful: heading(
    String.raw`(?:my )?guess(?:es)?|estimate|call|best|rank|level|price|cost|weight|example|e\.g|sd|std\w*|m(?:ax|in)imum|fair \w+|猜测?|示?例|排名`,
  ),
  /** Is worked out from the results, or has nothing to do with them. */
  aside: new RegExp(
    String.raw`${SHARE.source}|\b(?:expected|predict\w+|theor\w+|cumulative|running|mean|average|avg|median|mode|range|highest|lowest|difference|(?:time(?: ?stamp)?|date|age|year)(?! ?\d))\b|累计|期望|预[期测]|理论|平均|最[大小]|时间|日期|年[龄级]$`,
    'i',
  ),
};

export const isKnown = (cell: string): boolean => Object.values(HEADINGS).some((name) => name.test(cell));

/** "Time potion" only contains the word of an aside, and may name an item. "Time" and "Expected count" do not. */
export function mayBeItem(name: string): boolean {
  const rest = name.replace(new RegExp(HEADINGS.aside, 'gi'), '').trim();
  return HEADINGS.aside.test(name) && /\p{L}{2}/u.test(rest) && !HEADINGS.count.test(rest);
}

const UNIT = /(?<=\d) ?(?:[次个点人]|times?)$/i;
/** The last 正 may be unfinished. */
const STROKES = /^(?:[丨/正]*[一丅下止]?|正+T|I+|l+)$/;
const STROKES_IN: Record<string, number> = { 丅: 2, T: 2, 下: 3, 止: 4, 正: 5 };
const NUMERALS = [
  'one ones ace aces 一 ⚀',
  'two twos 二 两 ⚁',
  'three threes 三 ⚂',
  'four fours 四 ⚃',
  'five fives 五 ⚄',
  'six sixes 六 ⚅',
  ...'seven eight nine ten eleven twelve'.split(' ').map((word) => `${word} ${word}s`),
].map((words) => words.split(' '));
/** What a heading puts before an outcome, as in "Face 4", and after it, as in "How many 4s did you get?" or 4点. */
const BEFORE =
  /^(?:(?:number|no\.?|count|#) of |number |how many |出现|(?:face|side|nat(?:ural)?|rolled(?: an?)?|score|value|sum|点数|掷出)[ _]?)/i;
const AFTER = /(?:(?<=\d)'?s)?(?: count| did you \w+)?\??$|点?(?:[朝向]上)?的?(?:[次频]数 ?m?)?$/i;

/** Digits, or strokes with 正 for five. Nothing at all is none. */
export function countIn(cell: string): number {
  if (/^-?$/.test(cell)) return 0;
  if (STROKES.test(cell)) return sum([...cell].map((sign) => STROKES_IN[sign] ?? 1));
  const count = numberIn(
    cell
      .replace(UNIT, '')
      .replace(/,0{1,2}$/, '')
      .replace(/[ '](?=\d{3})/g, ','),
  );
  return Number.isInteger(count) && count >= 0 ? count : NaN;
}

export const resultIn = (word: string, scale: Scale): number | undefined =>
  scale.read(word) ?? (word.endsWith('点') ? scale.read(word.slice(0, -1)) : undefined);

/** The outcome that a heading or a label names. */
export function outcomeNamed(cell: string, scale: Scale): number | undefined {
  const label = cell.replace(/"| ?[:.)]$/g, '');
  const core = label.replace(BEFORE, '').replace(AFTER, '').toLowerCase();
  const numeral = 1 + NUMERALS.findIndex((words) => words.includes(core));
  return scale.read(label) ?? scale.read(numeral && !scale.isNamed ? String(numeral) : core);
}

/** The one outcome among a heading's words, unless those say that it numbers a roll or a pupil. */
export function outcomeMentioned(cell: string, scale: Scale): number | undefined {
  const rest = cell.replace(/^第\d+|[ #]*\d+\W*$/, '');
  if (!rest || HEADINGS.result.test(rest) || HEADINGS.index.test(rest)) return undefined;
  const found = (cell.match(/\d+|\p{L}{2,}/gu) ?? []).flatMap((word) => outcomeNamed(word, scale) ?? []);
  return found.length === 1 ? found[0] : undefined;
}

const BETWEEN_WORDS = /[\s,;"]+|(?<!\.)\.(?![\d.])/;

export function wordsIn(cell: string, scale: Scale): string[] {
  const isWhole = scale.read(cell.replace(/:\d+$/, '')) !== undefined;
  return isWhole ? [cell] : cell.split(BETWEEN_WORDS).filter(Boolean);
}

/** A row's words, two by two. */
export function pairsIn(row: readonly string[], scale: Scale): string[][] {
  const words = row.flatMap((cell) =>
    cell && scale.isOpen ? cell.split(/ (?=\d+$)|(?<=^\d+) /) : wordsIn(cell, scale),
  );
  return words.flatMap((_, at) => (at % 2 ? [] : [words.slice(at, at + 2)]));
}

/** Fewer digits with nothing between them are more likely a slip than a row of rolls. */
const LEAST_DIGIT_RUN = 10;

/** The results in a run such as HTTHT. */
export function runIn(word: string, scale: Scale): number[] | undefined {
  if (/\d/.test(word) && (word.length < LEAST_DIGIT_RUN || scale.outcomes > 10)) return undefined;
  const run = [...word].map((letter) => scale.read(letter) ?? -1);
  return run.includes(-1) ? undefined : run;
}

/** What programs print for a missing number is a fault in the data, and no heading. */
const MISSING = /^(?:nan|-?inf(?:inity)?|null|undefined|#\S+[!?]|\.{3})$/i;

const holdsNumber = (line: string): boolean =>
  /(?<![\p{L}\d])\d/u.test(withoutTimes(line)) && !TITLE.test(line.replace(/^[\s,;"]+|[\s,;"]+$/g, ''));

export function vocabularyOf(scale: Scale, text: string): Vocabulary {
  // "First aid" could head a column, but then it would hardly come again.
  const isItem = (cell: string): boolean =>
    mayBeItem(cell) ||
    (/^\p{L}+ \p{L}+$/u.test(cell) &&
      HEADINGS.result.test(cell) &&
      text.indexOf(cell) < text.lastIndexOf(cell));
  // Where any word may be a result, words beside numbers are their labels.
  const takesWords = !scale.isOpen || !text.split('\n').some(holdsNumber);
  const isValue = (word: string): boolean =>
    !Number.isNaN(numberIn(word.replace(/^0,/, '0.'))) ||
    (!/^[-一下止Il]$/.test(word) && countIn(word) >= 0) ||
    MISSING.test(word) ||
    (/^[^:]+:[\d丨/正一丅下止]*$/.test(word) && (/[^:]$/.test(word) || isValue(word.slice(0, -1)))) ||
    (takesWords &&
      (scale.isOpen
        ? !isKnown(word) || isItem(word)
        : (scale.read(word) ?? runIn(word, scale)) !== undefined));
  function isData(cell: string): boolean {
    if (cell === '' || withoutTimes(cell) !== cell) return false;
    if (isValue(cell)) return true;
    const words = wordsIn(cell, scale);
    const isCounted =
      words.length === 2 &&
      !scale.isOpen &&
      countIn(words[0]) >= 0 &&
      outcomeNamed(words[1], scale) !== undefined;
    return isCounted || (words.length > 1 && words.every(isValue));
  }
  // R and pandas end with a line about the data. "Class results" is a title, though each word could head a column.
  const isTitle = ({ mark, text }: Row): boolean =>
    /^(?:levels|dtype|length):$/i.test(mark) || /^[A-Z][a-z]+ (?:results|rolls|scores|throws)$/.test(text);
  return { isData, isTitle, isHeading: (cell) => (scale.isOpen ? cell !== '' : isKnown(cell)) };
}

/** In "9x1, 12x2, 8x3, 11x4" the second numbers count up, so either may be the results. They become a bare table. */
function withoutTurnedCrosses(text: string): string {
  const cross = /\b([1-9]\d*) ?[x×*] ?(\d+)\b[,; ]*\n?/g;
  const pairs = [...text.matchAll(cross)].map((pair) => pair.slice(1).map(Number));
  const areTurned =
    pairs.length > 3 &&
    pairs.every(([, second], at) => second === at + 1) &&
    pairs.some(([first], at) => first <= pairs[at - 1]?.[0]);
  return areTurned ? text.replace(cross, '$1 $2\n') : text;
}

/** Writes × and = as a colon, and tally strokes so that they are not taken for the bars of a table. */
function respell(tidied: string, scale: Scale): string {
  const text = withoutTurnedCrosses(withoutLineNumbers(tidied));
  return (
    (scale.respell?.(text) ?? text)
      .replace(/"([^"\n]{0,99})"(?= ?:)/g, '$1')
      .replace(/(?<=\d) ?\([\d.,]+ ?%\)/g, '')
      .replace(/(?<=(?:^|[ ,;])\d+)\((\d+)\)/gm, ':$1')
      // A sum after a row of results is no count of the last.
      .replace(/(?<=^|: )(\d+(?:[ ,]+\d+){2,99}) ?= ?(\d+)$/gm, (line, row: string, total) =>
        sum(row.split(/\D+/).map(Number)) === Number(total) ? row : line,
      )
      // Three results that dashes join could be a date, unless the results are too few for a year.
      .replace(/(?<![\w./:-])\w+([-/])\w+(?:\1\w+)+(?![\w./:-])/g, (all, between) => {
        const words = all.split(between);
        const areResults =
          !scale.isOpen && words.every((word) => scale.read(word) !== undefined && !/^0./.test(word));
        return areResults && (words.length > 3 || scale.outcomes <= 12) ? words.join(' ') : all;
      })
      .replace(/\b(?:defaultdict\(<class '\w+'>, |Map\(\d+\) (?=\{))/, '')
      // NumPy's unique gives the outcomes and their counts as a pair of arrays.
      .replace(/(?<=^\(|\]\),\s+)array\((\[[^[\]]*\])\)/gm, '$1')
      .replace(/(?<=^|, ?)(\d+) ?[x×] ?(\p{L}[\p{L} _]*)(?=,|$)/gmu, (all, count, name) =>
        scale.isNamed ? `${name}: ${count}` : all,
      )
      // 4点12次, 4点出现了12次 and 12个4 are all twelve fours. 第3次 and 掷了60次 count no outcome.
      .replace(
        /(?<=(?![第掷抛摸抽了次个数])\p{Script=Han})(?: ?:|出现了?|有)? ?(\d+) ?[次个](?=[,;.\s]|$)/gu,
        ':$1',
      )
      .replace(/(\d+)个(\d+)点?/g, '$2:$1')
      .replace(/(?<=\d [a-z]{1,20}),? and (?=\d+ [a-z])/gi, ', ')
      // A list that ends in its total gets a line for each name, so that the total is a row.
      .replace(/^.*\d[,;] ?([^\d\n,;:]{1,30}?)[ :]+\d+\.?$/gm, (list, name) =>
        TOTAL.test(name) && name !== '和' ? list.replace(/(?<=\d)[,;] ?(?=\p{L})|\.$/gu, '\n') : list,
      )
      // Numbered results that run on along a line get a line each.
      .replace(/(?<=\w)[,;]? ?(?=(?:\b(?:roll|throw|trial|try|flip|toss) #?\d+|第\d+次) ?:)/gi, '\n')
      .replace(/^ *1[.)] +\w+[,;]? +2[.)] .*/gm, (line) => line.replace(/(?<=\w)[,;]? +(?=\d+[.)] )/g, '\n'))
      .replace(/[-=]>|[=→]|×(?! ?\p{L})|(?<=\d ?)×|(?<=\d ?)(?<!\b0)[x*](?<! [x*]$)| [x*](?= ?\d)/gimu, ':')
      .replace(/^(?!\|).*[|正].*$/gm, (line) =>
        line.replace(/(?<=[:,;\t] ?)[|/正][|/正 ]*(?<! )|\|\|[| ]*(?<! )|(?<= )\|$/g, (strokes) =>
          // 正 is also a side of a coin, and those are results one by one.
          scale.read(strokes[0]) === undefined ? strokes.replaceAll('|', '丨').replaceAll(' ', '') : strokes,
        ),
      )
  );
}

/** Makes one cell of `4 : 12`. A count may be missing, so it is not looked for in the next entry. */
function withCounts(row: Row): Row {
  if (!row.cells.some((cell) => cell.includes(':'))) return row;
  const glue = (text: string): string => text.replace(/ ?: ?(?![^\s:]{1,40} ?:)/g, ':').replace(/ :/g, ':');
  return { ...row, cells: row.isSpaced ? glue(row.cells.join(' ')).split(' ') : row.cells.map(glue) };
}

/** Where a list of counts runs over several lines, a line with only one is neither a label nor a footer. */
function withListWhole(rows: readonly Row[], scale: Scale): readonly Row[] {
  const start = rows.findIndex(({ mark, cells }) => !mark && cells.some((cell) => /\p{L}:\d+$/u.test(cell)));
  const isEntry = ({ mark, cells }: Row): boolean =>
    cells.length === 1 &&
    countIn(cells[0]) >= 0 &&
    !TOTAL.test(mark) &&
    outcomeNamed(mark, scale) !== undefined;
  return rows.map((row, at) =>
    start >= 0 && at > start && isEntry(row) ? { ...row, mark: '', cells: [row.mark + row.cells[0]] } : row,
  );
}

/** With any words as results, each line is one name, unless a word both starts a line and stands later in one. */
function withWholeNames(rows: readonly Row[]): readonly Row[] {
  const firsts = new Set(rows.map(({ cells }) => cells[0]));
  const areNames =
    rows.length > 1 &&
    rows.every(
      ({ cells, isSpaced, text }) =>
        isSpaced &&
        (!/\d/.test(text) || TITLE.test(text)) &&
        !cells.slice(1).some((word) => firsts.has(word)),
    );
  return areNames ? rows.map((row) => ({ ...row, cells: [row.cells.join(' ')] })) : rows;
}

export function cutResults(
  written: string,
  scale: Scale,
  like?: Table,
): { table: Table; vocabulary: Vocabulary; oddName?: string } {
  const tidied = tidy(written).replaceAll('**', '');
  // A later block has no title to tell from its rows.
  const { text: listed, oddName } =
    like && !tidied.includes(' - ') ? { text: tidied } : withOnePunctuation(tidied, isKnown);
  const text = respell(listed, scale);
  const vocabulary = vocabularyOf(scale, text);
  let read = cut(text, { like });
  // A long array comes a block at a time, and numbers beside an array belong with it.
  if (
    !read.ok ||
    (read.value.isCode &&
      read.value.asides.some((aside) => /^(?!>|In ?\[|Out ?\[).*(?<![\w.])\d/.test(aside)))
  )
    read = cut(text.replace(/[[\]{}()]|\\begin/g, ' '), { like });
  const table = read.ok ? read.value : { rows: [], asides: [], isCode: false };
  const counted = withListWhole(table.rows.map(withCounts), scale);
  const rows = joinWords(partLabels(counted, vocabulary), vocabulary);
  return {
    table: { ...table, rows: scale.isOpen && !like ? withWholeNames(rows) : rows },
    vocabulary,
    oddName,
  };
}
