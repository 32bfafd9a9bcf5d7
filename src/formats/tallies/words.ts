// What is said of a reading, and of a claim that cannot be tested.
import { count, percent, plural } from '#i18n/format.ts';
import { bilingual, type Language } from '#i18n/languages.ts';
import { MAX_SIDES, type ClaimProblem } from './claim.ts';
import { say, totalWords, type Wording } from '../table/words.ts';
import { MAX_RESULTS, type CellProblem, type EntryProblem } from './entries.ts';
import type { Layout } from './layouts.ts';
import type { Account, Option } from './results.ts';
import { endsOf, spansOf, type Claim } from './scale.ts';
import { BINS, MAX_CELLS } from '#engine/random/evidence.ts';
import { listOf } from '#engine/random/tally.ts';

/** `allowed` says what a result may be. */
type Problem = (CellProblem & { readonly allowed: string }) | ClaimProblem;

const quoted = (texts: readonly string[], between: string): string =>
  texts
    .slice(0, 3)
    .map((text) => `“${text}”`)
    .join(between) + (texts.length > 3 ? '…' : '');

const mayCount = (entry: string): boolean => /\d/.test(entry);

export const tallyWords = bilingual({
  en: {
    layouts: {
      results: 'Single results',
      numbered: 'Numbered rows',
      columns: 'Result, count',
      'counts-first': 'Count, result',
      rows: 'Results over counts',
      list: 'Counts in order',
      sums: 'Dice to add up',
    } as Record<Layout, string>,
    without: (names: readonly string[]): string => `, without ${quoted(names, ', ')}`,
    which: 'How should these numbers be read?',
    results: (results: number): string => plural(results, 'result'),
    skippedRows: (rows: readonly string[]): string => `Not counted: ${quoted(rows, ', ')}.`,
    skippedColumns: (columns: readonly string[]): string =>
      `Not counted: the column${columns.length > 1 ? 's' : ''} ${quoted(columns, ', ')}.`,
    onLine: (line: number): string => `Line ${count(line)}: `,
    between: (from: string, to: string): string => `a result runs from ${from} to ${to}`,
    among: (names: readonly string[]): string => `a result is one of ${quoted(names, ', ')}`,
    allowed: {
      equal: 'a result is a name',
      coin: 'a flip is H or T, or 1 or 0',
      drop: 'a try is 1 or 0, or yes or no, or write “3 in 200”',
    },
    cells: { coin: ['heads', 'tails'], drop: ['drop', 'miss'] },
    problems: {
      'not-a-tally': ({ entry, allowed }) =>
        `Cannot read “${entry}”: ${allowed}. ${mayCount(entry) ? 'Put a count after a colon, as in 1:12.' : 'Correct it, or skip its line or column.'}`,
      'impossible-result': ({ entry, allowed }) =>
        `${entry} was read as a result, but ${allowed}. If it is a count or a label, its table needs headings.`,
      'over-tries': ({ entry }) =>
        `The count ${entry} is more than its number of tries. Are the two swapped?`,
      'no-outcome': ({ entry }) => `The count ${entry} has no result beside or above it.`,
      'only-shares': ({ entry }) =>
        `“${entry}” is a share, and does not say how many results there were. Give the counts.`,
      'one-outcome': ({ entry }) => `Only “${entry}” is counted. Add a column for each of the other results.`,
      'several-outcomes': ({ entry }) =>
        `“${entry}” stands for several results. Give a count for each, or expect the groups themselves, as in “odd 50%, even 50%”.`,
      'other-dice': ({ entry, allowed }) =>
        `“${entry}” is another roll than the one expected, where ${allowed}. Expect that roll, or skip its lines or column.`,
      'how-many-names': () => `The results must name from 2 to ${MAX_CELLS} outcomes.`,
      'not-a-count': ({ entry }) =>
        entry
          ? `“${entry}” is not a count, which is a whole number from 0. Correct it, or skip its line or column.`
          : 'A count is missing. Write 0 for none.',
      'unclear-mark': ({ entry }) =>
        `“${entry}” can be read in two ways. Leave out marks for thousands, and write decimals with a point.`,
      'too-many': () => `There can be up to ${count(MAX_RESULTS)} results.`,
      'not-a-chance': ({ entry }) =>
        `Cannot read “${entry}”. Write chances above 0, as in “common 70%, rare 30%”.`,
      'same-name': ({ entry }) => `“${entry}” is given two chances.`,
      'not-all': ({ total }) => `The chances add up to ${percent(total, 2)}, not 100%.`,
      'how-many-chances': () => 'Give from 2 to 100 chances, as in “common 70%, rare 30%”.',
      'bad-dice': () =>
        `One die has 2 to ${count(MAX_SIDES)} sides. Up to 10 dice may have up to 100 totals.`,
      'bad-range': () => 'A range runs from one whole number to a larger one, both nearer to 0 than 2^52.',
      'bad-rate': () => 'A drop rate lies between 0 and 100%. For a die, write d6.',
    } as Wording<Problem>,
  },
  zh: {
    layouts: {
      results: '逐个结果',
      numbered: '带序号的结果',
      columns: '左结果，右次数',
      'counts-first': '左次数，右结果',
      rows: '上结果，下次数',
      list: '依次列出的次数',
      sums: '每行的骰子相加',
    },
    without: (names) => `，不计${quoted(names, '')}`,
    which: '这些数应该怎么读？',
    results: (results) => `${count(results)} 个结果`,
    skippedRows: (rows) => `${quoted(rows, '')}没有计入。`,
    skippedColumns: (columns) => `${quoted(columns, '')}所在的列没有计入。`,
    onLine: (line) => `第 ${count(line)} 行：`,
    between: (from, to) => `结果只能是 ${from} 到 ${to}`,
    among: (names) => `结果只能是${quoted(names, '')}之一`,
    allowed: {
      equal: '结果应当是一个名称',
      coin: '每一次写“正”或“反”，也可以写 1 或 0',
      drop: '出了写 1，没出写 0，也可以直接写“3/200”',
    },
    cells: { coin: ['正面', '反面'], drop: ['掉落', '未掉落'] },
    problems: {
      'not-a-tally': ({ entry, allowed }) =>
        `看不懂“${entry}”：${allowed}。${mayCount(entry) ? '次数写在冒号后面，如 1:12。' : '请改正，或跳过它所在的行或列。'}`,
      'impossible-result': ({ entry, allowed }) =>
        `${entry} 被读作了一个结果，可是${allowed}。如果它是次数或编号，请给表格加上表头。`,
      'over-tries': ({ entry }) => `次数 ${entry} 比尝试的总次数还多，两个数是不是写反了？`,
      'no-outcome': ({ entry }) => `次数 ${entry} 的旁边和上面都没有写结果。`,
      'only-shares': ({ entry }) => `“${entry}”是比例，看不出一共试了多少次。请给出次数。`,
      'one-outcome': ({ entry }) => `表里只统计了“${entry}”。其他每种结果也请各加一列。`,
      'several-outcomes': ({ entry }) =>
        `“${entry}”包含好几种结果。请分别给出次数，或者直接按组写出概率，如“奇数 50%，偶数 50%”。`,
      'other-dice': ({ entry, allowed }) =>
        `“${entry}”不是要检验的那种骰子：${allowed}。请改选骰子，或跳过它所在的行或列。`,
      'how-many-names': () => `数据里要有 2 到 ${MAX_CELLS} 种结果。`,
      'not-a-count': ({ entry }) =>
        entry
          ? `“${entry}”不是次数，次数应当是自然数。请改正，或跳过它所在的行或列。`
          : '少了一个次数，没有出现过请写 0。',
      'unclear-mark': ({ entry }) => `“${entry}”有两种读法。请去掉千位分隔符，小数请用小数点。`,
      'too-many': () => `最多只能有 ${count(MAX_RESULTS)} 个结果。`,
      'not-a-chance': ({ entry }) => `看不懂“${entry}”。概率要大于 0，写法如“普通 70%，稀有 30%”。`,
      'same-name': ({ entry }) => `“${entry}”出现了两次。`,
      'not-all': ({ total }) => `这些概率加起来是 ${percent(total, 2)}，不是 100%。`,
      'how-many-chances': () => '请给出 2 到 100 个概率，写法如“普通 70%，稀有 30%”。',
      'bad-dice': () => `一颗骰子可以有 2 到 ${count(MAX_SIDES)} 个面；最多 10 颗，点数之和不能多于 100 种。`,
      'bad-range': () => '范围的终点要大于起点，两者都是整数，绝对值小于 2^52。',
      'bad-rate': () => '掉率要在 0 和 100% 之间。',
    },
  },
});

function allowedBy(claim: Claim, language: Language): string {
  const words = tallyWords[language];
  if (claim.kind === 'coin' || claim.kind === 'drop' || claim.kind === 'equal')
    return words.allowed[claim.kind];
  if (claim.kind === 'chances') return words.among(claim.names);
  const [from, to] = claim.kind === 'fractions' ? [0, 1] : endsOf(claim);
  return words.between(count(from), count(to));
}

/** A name for each cell that results are counted in. */
export function cellNames(claim: Claim, language: Language): readonly string[] {
  if (claim.kind === 'coin' || claim.kind === 'drop') return tallyWords[language].cells[claim.kind];
  if (claim.kind === 'chances') return claim.names;
  if (claim.kind === 'equal') return [];
  if (claim.kind === 'fractions' && claim.grid?.decimals === 1)
    return listOf(claim.grid.isRounded ? 11 : 10, (tenths) => String(tenths / 10));
  if (claim.kind === 'fractions') return listOf(BINS, (bin) => `${bin / BINS}–${(bin + 1) / BINS}`);
  return spansOf(...endsOf(claim)).map(([first, last]) =>
    first === last ? count(first) : `${count(first)}${first < 0 ? '…' : '–'}${count(last)}`,
  );
}

export const describeClaimProblem = (problem: ClaimProblem, language: Language): string =>
  say(tallyWords[language].problems, problem);

export function describeEntryProblem(problem: EntryProblem, claim: Claim, language: Language): string {
  if (problem.code === 'wrong-total') return say(totalWords[language], problem);
  const place = problem.line > 1 ? tallyWords[language].onLine(problem.line) : '';
  return place + say(tallyWords[language].problems, { ...problem, allowed: allowedBy(claim, language) });
}

export function describeOption({ layout, results, gives, without }: Option, language: Language): string {
  const words = tallyWords[language];
  return `${words.layouts[layout]}${without.length > 0 ? words.without(without) : ''} (${count(results)}): ${gives}`;
}

export function describeSkipped({ skippedRows, skippedColumns }: Account, language: Language): string[] {
  const words = tallyWords[language];
  return [
    ...(skippedRows.length > 0 ? [words.skippedRows(skippedRows)] : []),
    ...(skippedColumns.length > 0 ? [words.skippedColumns(skippedColumns)] : []),
  ];
}
