import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { wrap } from '#site/pictures/card.ts';
import { applyStyles } from '#site/pictures/cascade.ts';
import { splitArticle } from '#site/split-article.ts';
import { usedStyles } from '#site/used-styles.ts';

test('a page keeps every rule that could match it, and loses the others', () => {
  const kept = [
    'p{a:b}',
    '.a .b{a:b}',
    '.a:not(:is(.x)){a:b}',
    'p:nth-child(2n+1):lang(zh){a:b}',
    '.a:not(.x){a:b}',
    ':is(.x,.a){a:b}',
    '[href=".x"]{a:b}',
  ];
  const figure = (id) => String.raw`[data-path=essay\/${id}] .a{a:b}`;
  const css = [
    ...kept,
    '.a .x{a:b}',
    '#x{a:b}',
    '.a :is(.x,.b:has(>.y)){a:b}',
    '@media print{.b{a:b}}',
    '.x,.a{a:b;c:d}',
    figure('here'),
    figure('there'),
    '@media screen{.x{a:b}}@media screen{.x{a:b}.b{a:b}}',
  ];
  expect(usedStyles(css.join(''))('<p class="a b" data-path="essay/here">')).toBe(
    [...kept, '.a{a:b;c:d}', figure('here'), '@media screen{.b{a:b}}'].join(''),
  );
});

test('a font that would be fetched is left out, and so is its name', () => {
  const standIn = '@font-face{font-family:Stand-in;src:local(Arial)}';
  const css = `@font-face{font-family:Own Sans;src:url(a.woff2)}${standIn}:root{--sans:"Own Sans", "Stand-in", serif}`;
  expect(usedStyles(css)('<p>')).toBe(`${standIn}:root{--sans:"Stand-in", serif}`);
});

test('the rest of an article is put off only where it can be parsed by itself', () => {
  const putOff = (blocks) =>
    /<\/script>(.*?)<!--/.exec(splitArticle(`<article>${blocks}</article>`).marked)?.[1];
  const [first, second] = ['<figure><div>1</div></figure><p>a</p>', '<figure><div>2</div></figure><p>b</p>'];
  expect(putOff(first + second)).toBe(second);
  expect(putOff(`${first}<details>${second}</details>`)).toBe(`<details>${second}</details>`);
  expect(putOff(`<details>${first + second}</details>`)).toBeUndefined();
  expect(putOff(first)).toBeUndefined();
});

test('a picture gets the colours that a browser would give it in the dark', () => {
  const { document } = parseHTML(
    '<html><body><svg class="a"><g class="b"></g><g fill="var(--ink)"></g></svg></body></html>',
  );
  applyStyles(
    document,
    `:root { --ink: light-dark(#000, #fff) }
     .a { .b { fill: color-mix(in srgb, var(--ink) 25%, #000); stroke: var(--missing, red) } }
     .b { fill: blue } .b:hover { stroke: blue }
     @media (max-width: 600px) { .a .b { fill: blue } }`,
  );
  const [mixed, plain] = document.querySelectorAll('g');
  expect([mixed.getAttribute('fill'), mixed.getAttribute('stroke'), plain.getAttribute('fill')]).toEqual([
    '#404040ff',
    'red',
    '#fff',
  ]);
});

test('no line of a picture’s title starts with a mark', () => {
  expect(wrap('Beat any board', 'en', 5)).toEqual(['Beat any', 'board']);
  expect(wrap('电脑，对手？', 'zh', 2)).toEqual(['电脑，', '对手？']);
});
