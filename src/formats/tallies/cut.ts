// Respells what people write only in a tally, so that the table reader can cut it into rows.
import { sum } from '#engine/random/tally.ts';
import { cut, type Row, type Table } from '../table/cut.ts';
import { joinWords, partLabels } from '../table/spaces.ts';
import { tidy } from '../table/tidy.ts';
import { TITLE, TOTAL, type Vocabulary } from '../table/vocabulary.ts';
import { countIn, outcomeNamed, vocabularyOf } from './cells.ts';
import { withOnePunctuation, withoutLineNumbers } from './punctuation.ts';
import type { Scale } from './scale.ts';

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
  const hasStrokes = /\b(?:IIII|llll)/.test(text);
  return (
    (scale.respell?.(text) ?? text)
      .replace(/"([^"\n]{0,99})"(?= ?:)/g, '$1')
      // A share after a count. At the start of a line, the number may be an outcome.
      .replace(/(?<=[,;:|\t] ?\d+) ?\([\d.,]+ ?%\)/g, '')
      // Letters are strokes only where they cannot be Roman numerals.
      .replace(/\b(?:I+|l+)\b/g, (word) => (hasStrokes ? '丨'.repeat(word.length) : word))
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
    like && !tidied.includes(' - ') ? { text: tidied } : withOnePunctuation(tidied);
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
