import { expect, test } from 'vitest';
import { inOrder } from '../../src/shell/search-order.ts';

const page = (path, rank, part, weight = 1) => ({
  url: `/maths/zh/${path}/`,
  meta: { rank: String(rank), part: part && String(part) },
  sub_results: [{ weighted_locations: [{ weight: 1 }] }, { weighted_locations: [{ weight }] }],
});
const order = (...pages) => inOrder(pages).map(({ url }) => url.slice('/maths/zh/'.length, -1));

test('an essay’s parts are in reading order, and the essay with the best match is first', () => {
  expect(
    order(
      page('gomoku/teach', 4),
      page('gomoku/learning', 1, 3),
      page('lights-out', 1, 1),
      page('gomoku/lab', 3),
      page('gomoku', 1, 1),
      page('gomoku/seven-plies', 1, 2),
    ),
  ).toEqual(['gomoku', 'gomoku/seven-plies', 'gomoku/learning', 'lights-out', 'gomoku/lab', 'gomoku/teach']);
});

test('the part that defines a word is before one that mentions it earlier, but no lesson is', () => {
  expect(
    order(page('gomoku/teach', 4, undefined, 7), page('gomoku', 1, 1), page('gomoku/learning', 1, 3, 7)),
  ).toEqual(['gomoku/learning', 'gomoku', 'gomoku/teach']);
});
