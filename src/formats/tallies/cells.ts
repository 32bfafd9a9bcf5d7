// What the cells of a table of results say: a result, a count, a counted result such as 4:12, or a heading.
import { sum } from '#engine/random/tally.ts';
import type { Row } from '../table/cut.ts';
import { heading, SERIAL, TITLE, type Vocabulary } from '../table/vocabulary.ts';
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
const STROKES = /^(?:[丨/正]*[一丅下止]?|正+T)$/;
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

export const SUBTITLE = new RegExp(
  String.raw`${TITLE.source}|^(?:(?:trial|attempt|set|team)[ :#]{0,3}\d\S*|(?:group|team|class|set|table) [a-z]:?|第 ?[\d一二三四五六七八九十]+ ?(?:[组轮]|次[实试]验):?)$`,
  'i',
);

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
    (!/^[-一下止]$/.test(word) && countIn(word) >= 0) ||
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
  return {
    isData,
    isTitle,
    subtitle: SUBTITLE,
    isHeading: (cell) => (scale.isOpen ? cell !== '' : isKnown(cell)),
  };
}
