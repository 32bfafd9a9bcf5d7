// A space may separate two cells, or two words of one.
import type { Row } from './cut.ts';
import { countsUp, rankOf, type Sheet } from './sheet.ts';
import { isNumeric, SAMPLE, TITLE, widthOf, type Vocabulary } from './vocabulary.ts';

/** Where spaces separate the cells, joins again the words of "Leather cap 298", "Group 2 14 8" and "Die 1 Die 2". */
export function joinWords(rows: readonly Row[], { isData, isHeading: isKnown }: Vocabulary): Row[] {
  // "Ann n/a" is a name and a missing number.
  const isWord = (cell = ''): boolean =>
    /[\p{L}\p{So}]/u.test(cell) && !isData(cell) && !/^#?n\/a$/i.test(cell);
  return rows.map((row, index) => {
    const { cells } = row;
    if (!row.isSpaced || cells.length < 2 || cells.length > 4 * SAMPLE || !cells.some(isWord)) return row;
    // "No Name 1 2 3" has a heading for each cell of the next row.
    const numbers = cells.filter(isNumeric).map((cell) => String(parseInt(cell)));
    if (
      isKnown?.(cells[0]) &&
      numbers.length > 2 &&
      countsUp(numbers) &&
      cells.length === rows[index + 1]?.cells.length
    )
      return row;
    const hasOwnHeading = ({ cells: above }: Row): boolean =>
      above.length === cells.length && !above.some(isNumeric) && isKnown?.(above[1]) === true;
    const isNumbered =
      !rows.slice(0, 5).some(hasOwnHeading) &&
      [rows[index - 1], rows[index + 1]].some(
        (other) =>
          cells.length > 2 &&
          other?.cells[0] === cells[0] &&
          Math.abs(Number(other.cells[1]) - Number(cells[1])) === 1,
      );
    const isSuffix = (at: number): boolean =>
      [at - 2, at + 2].some(
        (other) =>
          cells[other - 1] === cells[at - 1] &&
          Math.abs(rankOf(cells[other] ?? '') - rankOf(cells[at])) === 1,
      );
    // Headings are all words, and stay apart.
    const isHeading = cells.every((cell, at) => !isNumeric(cell) || !isData(cell) || isSuffix(at));
    const joined: string[] = [];
    cells.forEach((cell, at) => {
      const isPart = isHeading ? isSuffix(at) : isWord(cell) || (at === 1 && isNumbered);
      if (isWord(cells[at - 1]) && isPart) joined[joined.length - 1] += ` ${cell}`;
      else joined.push(cell);
    });
    return { ...row, cells: joined };
  });
}

/** In "Ann 3, 4, 2" and "Bo 5, 1, 1" a space ends the name. In "Group 1, 4, 2" and "Group 2, 1, 1" it does not. */
export function partLabels(rows: readonly Row[], { isData }: Vocabulary): readonly Row[] {
  const isListed = ({ isSpaced, cells }: Row): boolean => !isSpaced && widthOf(cells) > 2;
  const partsOf = ({ cells }: Row): string[] => /^(.*[^ -])[ -]+(\S+)$/.exec(cells[0])?.slice(1) ?? [];
  const listed = rows.filter(isListed);
  const areNamed =
    listed.every(
      (row) =>
        isData(partsOf(row)[1] ?? '') &&
        !isData(row.cells[0]) &&
        isData(row.cells[1]) &&
        !TITLE.test(row.cells[0]),
    ) && new Set(listed.map((row) => partsOf(row)[0])).size === listed.length;
  return areNamed
    ? rows.map((row) => (isListed(row) ? { ...row, cells: [...partsOf(row), ...row.cells.slice(1)] } : row))
    : rows;
}

/** Capitals may show where each heading starts. */
export const phrasesIn = (words: readonly string[]): string[] =>
  words
    .join('\t')
    .replace(/\t(?![\p{Lu}\p{Lo}\d]|#\d)/gu, ' ')
    .split('\t');

/** A row of spaced headings has no empty corner, and may have spaces within a heading, so it is set flush right. */
export function flushRight(sheet: Sheet, row: number, width: number): Sheet {
  const start = Number(sheet.hasMarks);
  const words = sheet.cells[row].slice(start);
  const extra = start + words.length - width;
  // A heading over the marks, as in "No, Result" above "1., 4", needs no room made for them.
  if (!sheet.source[row].isSpaced && start === 1 && extra === 1 && words[0] && words.at(-1))
    return { ...sheet, cells: sheet.cells.with(row, words) };
  if (!sheet.source[row].isSpaced || extra === 0 || sheet.cells[row + 1]?.length === width + extra)
    return sheet;
  const phrases = phrasesIn(words);
  const corner = width - start - phrases.length;
  const placed =
    extra < 0
      ? [...Array<string>(-extra).fill(''), ...words]
      : corner === 0 || (corner === 1 && phrases.length > 1)
        ? [...Array<string>(corner).fill(''), ...phrases]
        : [words.slice(0, extra + 1).join(' '), ...words.slice(extra + 1)];
  return { ...sheet, cells: sheet.cells.with(row, [...sheet.cells[row].slice(0, start), ...placed]) };
}
