// A list that is typed by hand may change its punctuation from line to line: "Ann: 3", "Bo - 4", "Cy 4".
import { countsUp } from '../table/sheet.ts';
import { commonest, isNumeric, TOTAL } from '../table/vocabulary.ts';
import { isKnown, SUBTITLE } from './cells.ts';

/** A name and its numbers. The comma of 1,200 is no sign. */
const LINE =
  /^ *(\p{L}[^\d\n,;:=\t]{0,40}?|\d+)((?:(?: ?[:=\t] ?| ?,(?!(?<=\d,)\d{3}) ?| - |[.)] | [x×] ?| +)\d+){1,99})[ \t]*$/gmu;
const LINE_NUMBER = /^\d+(?:[.)]|:(?=(?:[ ,]+\d+){3})) +(?=\d[\d ,]*$)/gm;

/** Where only some lines of results are numbered, the numbers would pass for results. The first may be headings, and the last a total. */
export const withoutLineNumbers = (text: string): string =>
  /^\d[\d ,]*$/m.test(text.replace(/^[\d ,]+\n(?=1\D)/m, '').replace(/\n\d+\s*$/, ''))
    ? text.replace(LINE_NUMBER, '')
    : text;

/**
 * Lines with as many numbers as most have are all written as most of those are. `oddName` is that of a first line
 * that alone was written differently, and so may be a title such as "Room 12".
 */
export function withOnePunctuation(text: string): { text: string; oddName?: string } {
  const all = [...text.matchAll(LINE)].flatMap(({ 0: line, 1: name, 2: rest, index }) => {
    const numbers = rest.split(/\D+/).slice(1);
    const heads = isKnown(name) && numbers.length !== 2 && (numbers.length === 1 || countsUp(numbers));
    const form = rest.replace(/\d+/g, '#').replace(/ +/g, ' ');
    return heads || SUBTITLE.test(line) ? [] : { name, numbers, index, form };
  });
  if (all.length < 2) return { text };
  const length = commonest(all.map(({ numbers }) => numbers.length));
  const lines = all.filter(({ numbers }) => numbers.length === length);
  const listed = lines.filter(({ name }) => !TOTAL.test(name));
  const [names, forms] = [listed.map(({ name }) => name), listed.map(({ form }) => form)];
  // A dash between spaces would be a cell.
  const hasDashes = forms.some((form) => form.includes('-')) && !isNumeric(names[0]);
  if (new Set(forms).size < 2 && !hasDashes) return { text };
  // Numbers name the lines only if they rise. Otherwise they are results.
  const rise = names.length > 2 && names.slice(1).every((name, at) => Number(name) > Number(names[at]));
  if (names.some(isNumeric) && !rise) return { text };

  const signs = forms[commonest(forms.map((form) => forms.indexOf(form)))].replaceAll(' - ', ' ').split('#');
  const rewritten = new Map(
    lines.map(({ index, name, numbers }) => [
      index,
      name + numbers.map((number, at) => signs[at] + number).join(''),
    ]),
  );
  const isOdd = length === 1 && forms.length > 2 && forms.lastIndexOf(forms[0]) === 0 && !isNumeric(names[0]);
  return {
    text: text.replace(LINE, (line, _name, _rest, at) => rewritten.get(at) ?? line),
    oddName: isOdd ? names[0] : undefined,
  };
}
