// From the other end: a known game is written in every layout, shape and decoration, and must be read.
import { describe, expect, test } from 'vitest';
import { pointName } from '#formats/games/point-names.ts';
import { examineGame } from '#formats/games/read.ts';
import { inEveryShape } from './every-shape.ts';
import { SHAPES, transpose, upTo } from './writers.ts';

describe('a game', () => {
  const pairs = (moves) => moves.flatMap((move, index) => (index % 2 ? [] : [[move, moves[index + 1]]]));
  const EITHER_WAY = {
    'Black and White': (moves) => [
      ['No', 'Black', 'White'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair]),
    ],
    'the players’ names': (moves) => [
      ['Turn', 'White (Bo)', 'Black (Ann)'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair.toReversed()]),
    ],
    'White and Black': (moves) => [
      ['Move', 'White', 'Black'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair.toReversed()]),
    ],
    'a colour for each move': (moves) => [
      ['手数', '颜色', '落点'],
      ...moves.map((move, index) => [index + 1, '黑白'[index % 2], move]),
    ],
    'times and notes': (moves) => [
      ['Step', 'Move', 'Seconds', 'Better'],
      ...moves.map((move, index) => [index + 1, move, 7, 'a1']),
    ],
  };
  const ONE_WAY = {
    'spelt points': (moves) => [
      ['Move', 'Column', 'Row'],
      ...moves.map((move, index) => [index + 1, move[0], move.slice(1)]),
    ],
    'first and second': (moves) => [
      ['序号', '先手', '后手'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair]),
    ],
    'a second block whose numbers run on': (moves) => [
      ['No', 'Move', 'No', 'Move'],
      ...upTo(moves.length / 2).map((at) =>
        [at, at + moves.length / 2].flatMap((number) => [number, moves[number - 1]]),
      ),
    ],
    'one side named': (moves) => [
      ['Turn', 'White', 'Amy'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair.toReversed()]),
    ],
    'a player named with a side': (moves) => [
      ['No', 'Ben (White)', 'Amy'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair.toReversed()]),
    ],
    'two players': (moves) => [
      ['No', 'Amy', 'Ben'],
      ...pairs(moves).map((pair, index) => [index + 1, ...pair]),
    ],
    'times on the right': (moves) => [
      ['Move', 'Time'],
      ...moves.map((move, index) => [move, `10:${index + 10}`]),
    ],
    'one game of a series': (moves) => [['Game', 'Move'], ...moves.map((move) => [3, move])],
    'newest first, by date': (moves) => [
      ['Date', 'Move'],
      ...moves.map((move, index) => [`2026-05-${index + 7}`, move]).reverse(),
    ],
    'newest first, numbered on the right': (moves) => [
      ['Move', 'Zug'],
      ...moves.map((move, index) => [move, index + 1]).reverse(),
    ],
    'oldest first, by time': (moves) => [
      ['Time', 'Move'],
      ...moves.map((move, index) => [`10:${index + 10}`, move]),
    ],
    'newest first': (moves) => [
      ['Turn', 'Point'],
      ...moves.map((move, index) => [index + 1, move]).reverse(),
    ],
  };
  const turnedOver = Object.entries(EITHER_WAY).map(([name, write]) => [
    `${name}, turned`,
    (moves) => transpose(write(moves)),
  ]);
  const namesIn = ({ result }) => result.value?.board.moves.map((point) => pointName(point, 15)).join(' ');

  test.each([...Object.entries({ ...EITHER_WAY, ...ONE_WAY }), ...turnedOver])('as %s', (_, layout) =>
    inEveryShape(({ between }, write) => {
      const moves = [...'cdefghij'].slice(0, 2 * between(2, 4)).map((column) => column + between(2, 15));
      const text = write(layout(moves));
      const read = examineGame(text);
      return namesIn(read) === moves.join(' ') ? undefined : [read.result.problem ?? 'MISREAD', text];
    }),
  );

  const BOTH = ['Black', 'White'];
  const counted = (moves) => moves.map((move, index) => [index + 1, move]);
  const beside = (left, right) => left.map((row, index) => [...row, ...right[index]]);
  const reversed = (a, b) => [[...a, ...b].reverse(), [...a, ...b]];
  const alongRows = (a, b) => [a, b, beside(pairs(a), pairs(b)).flat(), [...a, ...b]];
  /** From two runs of moves: the rows, the question, and every game that could have been written so. */
  const DOUBTS = {
    'a column of games': (a, b) => [
      [['Game', ...BOTH], ...[a, b].flatMap((moves, at) => pairs(moves).map((pair) => [at + 1, ...pair]))],
      'several-games',
      [a, b],
    ],
    'games in turn': (a, b) => [
      [
        ['Match', 'Move'],
        ...a.flatMap((move, at) => [
          ['A', move],
          ['B', b[at]],
        ]),
      ],
      'several-games',
      [a, b],
    ],
    'columns of players': (a, b) => [
      [[...BOTH, 'Move'], ...a.map((move) => ['Ann', 'Bo', move]), ...b.map((move) => ['Cy', 'Bo', move])],
      'several-games',
      [a, b],
    ],
    'numbers that start again': (a, b) => [
      [['No', 'Move'], ...counted(a), ...counted(b)],
      'several-games',
      [a, b],
    ],
    'numbers that start again, turned': (a, b) => [
      transpose([['No', 'Move'], ...counted(a), ...counted(b)]),
      'several-games',
      [a, b],
    ],
    'the headings again': (a, b) => [
      [BOTH, ...pairs(a), BOTH, ...pairs(b)],
      'several-games',
      [a, b, [...a, ...b]],
    ],
    'a column for each game': (a, b) => [
      [['Game 1', 'Game 2'], ...transpose([a, b])],
      'side-by-side',
      [a, b],
    ],
    'two numbered blocks': (a, b) => [
      [
        ['No', ...BOTH, 'No', ...BOTH],
        ...beside(counted(pairs(a)), counted(pairs(b))).map((row) => row.flat()),
      ],
      'side-by-side',
      [a, b],
    ],
    'two pairs of columns': (a, b) => [
      [[...BOTH, ...BOTH], ...beside(pairs(a), pairs(b))],
      'side-by-side',
      alongRows(a, b),
    ],
    'two pairs with White first': (a, b) => [
      [[...BOTH, ...BOTH], ...beside(pairs(b), pairs(a))].map((row) => row.toReversed()),
      'side-by-side',
      alongRows(a, b),
    ],
    'four players': (a, b) => [
      [['Amy', 'Ben', 'Cy', 'Di'], ...beside(pairs(a), pairs(b))],
      'side-by-side',
      alongRows(a, b),
    ],
    'a column of rounds': (a, b) => [
      [[...BOTH, 'Round'], ...[a, b].flatMap((moves, at) => pairs(moves).map((pair) => [...pair, at + 1]))],
      'several-games',
      [a, b, [...a, ...b]],
    ],
    'one pair of moves in each of two rounds': ([a, b], [c, d]) => [
      [
        ['Round', ...BOTH],
        [1, a, b],
        [2, c, d],
      ],
      'several-games',
      [
        [a, b],
        [c, d],
        [a, b, c, d],
      ],
    ],
    'one pair of moves on each board': (a) => [
      [[...BOTH, 'Board'], ...pairs(a).map((pair, at) => [...pair, at + 1])],
      'several-games',
      pairs(a),
    ],
    'numbers on the right that start again after two moves': (a, b) => [
      [['Move', 'Zug'], ...[a, b].flatMap((moves) => moves.slice(0, 2).map((move, at) => [move, at + 1]))],
      'several-games',
      [a.slice(0, 2), b.slice(0, 2)],
    ],
    'two times that fall': ([first, second]) => [
      [
        ['Move', 'Time'],
        [second, 20],
        [first, 10],
      ],
      'which-order',
      reversed([first], [second]),
    ],
    'one player’s column alone': (a) => [[['Ben (W)'], ...a.map((move) => [move])], 'one-side', []],
    'times that fall': (a, b) => [
      [['Time', 'Move'], ...[...a, ...b].map((move, at) => [`10:${at + 10}`, move]).reverse()],
      'which-order',
      reversed(a, b),
    ],
    'serial numbers that fall': (a, b) => [
      [['Id', 'Move'], ...[...a, ...b].map((move, at) => [5000 + 3 * at, move]).reverse()],
      'which-order',
      reversed(a, b),
    ],
    'dates that fall beside row numbers': (a, b) => [
      [
        ['No', 'Move', 'Date'],
        ...[...a, ...b].reverse().map((move, at) => [at + 1, move, `2026-05-${28 - at}`]),
      ],
      'which-order',
      reversed(a, b),
    ],
    'White’s column alone': (a) => [[['No', 'Ben (White)'], ...counted(a)], 'one-side', []],
    'Black’s column alone': (a) => [[['No', 'Black'], ...counted(a)], 'one-side', []],
  };
  const answersTo = (text) => {
    const { result, choices = [] } = examineGame(text);
    return [
      result.problem?.code,
      ...choices.map(({ pins }) => namesIn(examineGame(text, 15, 'freestyle', pins))),
    ];
  };

  test.each(Object.entries(DOUBTS))('with %s is not read, and each truth is offered', (_, layout) =>
    inEveryShape(({ between }, write) => {
      const length = 2 * between(2, 3);
      const [a, b] = [2, 9].map((row) =>
        [...'acegik'].slice(0, length).map((column) => column + between(row, row + 5)),
      );
      const [rows, code, truths] = layout(a, b);
      const text = write(rows);
      const found = answersTo(text);
      return found.join() === [code, ...truths.map((moves) => moves.join(' '))].join()
        ? undefined
        : [found, text];
    }),
  );

  test.each([
    ['Game,Moves\n1,h8 i9\n2,c3 d4', 'several-games', 'h8 i9', 'c3 d4'],
    ['Game,Move\n1,h8\n,i9\n2,c3\n,d4', 'several-games', 'h8 i9', 'c3 d4'],
    ['Black,White\nh8,i9\nh9,g7\n\nc3,d4', 'several-games', 'h8 i9 h9 g7', 'c3 d4', 'h8 i9 h9 g7 c3 d4'],
    ['Game 1,Game 2\nh8,c3\ni9,d4\n,e5', 'side-by-side', 'h8 i9', 'c3 d4 e5'],
    [
      'Move,Time\nh9,1:01\nh10,1:00\ni9,12:59\ng7,12:58\nh8,12:57',
      'which-order',
      'h9 h10 i9 g7 h8',
      'h8 g7 i9 h10 h9',
    ],
    ['Ben White, Amy Jones\ni9, h8', 'title-or-headings', 'h8 i9', 'i9 h8'],
    ['No Ben Lee (White) Amy Wu\n1 i9 h8', 'title-or-headings', 'h8 i9', 'i9 h8'],
    ['When,Move\nTue 10:03,i9\nTue 10:02,h8', 'which-order', 'i9 h8', 'h8 i9'],
    ['Time,Move\n1767225603,i9\n1767225601,h8', 'which-order', 'i9 h8', 'h8 i9'],
    ['Move,When\ni9,1 min ago\nh8,2 min ago', 'which-order', 'i9 h8', 'h8 i9'],
    ['h8\ti9\t\tc3\td4', 'side-by-side', 'h8 i9', 'c3 d4', 'h8 i9 c3 d4'],
    ['Black,White,Set\nh8,i9,A\nc3,d4,B', 'several-games', 'h8 i9', 'c3 d4', 'h8 i9 c3 d4'],
    ['Round,Amy,Ben,Cy,Di\n1,h8,i9,c3,d4\n2,h9,g7,e5,f5', 'side-by-side', 'h8 i9 h9 g7', 'c3 d4 e5 f5'],
    [
      'Round White (Ben) Black (Amy)\n1 i9 h8\n2 d4 c3',
      'title-or-headings',
      'h8 i9',
      'c3 d4',
      'h8 i9 c3 d4',
      'i9 h8 d4 c3',
    ],
    ['M1,h8\nM2,i9\nM3,h10', 'two-columns', 'h8 i9 h10', 'm1 h8 m2 i9 m3 h10'],
    ['Amy: h8\nBen: i9\nBen: h10', 'unreadable'],
    ['Amy: h8\nBen: i9\nAmy: h10\nBen: try h9', 'unreadable'],
    ['White: h8\nBlack: i9\nWhite: h10', 'out-of-turn'],
    ['Ben,Amy\ni9,h8\n,h10', 'out-of-turn'],
    ['No,Amy,Ben\n1,h8,\n2,h10,h9', 'out-of-turn'],
    ['Newest first\nh10\ni9\nh8', 'backwards'],
    ['倒序\n序号,落点\n1,h10\n2,i9\n3,h8', 'backwards'],
    ['No,Amy (Black),Ben (White)\n1,,i9\n2,,h9', 'one-side'],
  ])('as %j is not read', (text, ...expected) => expect(answersTo(text)).toEqual(expected));

  test.each([
    'White Rose club\nh8\ni9\nh10',
    '小白的棋谱\nh8\ni9\nh10',
    'Club Final Night\nh8 i9 h10',
    'Amy (B) v Ben (W)\nh8 i9 h10',
    '# Player Move\n1 Ann h8\n2 Bo i9\n3 Ann h10',
    'White Rose\nh8 i9\nh10',
    'No,A,B\n1,h8,i9\n2,h10,',
    'No,Walter,Ben\n1,h8,i9\n2,h10,',
    '小白,小明\nh8,i9\nh10,',
    '小红执白,小明执黑\ni9,h8\n,h10',
    'No,Black/White\n1,h8\n2,i9\n3,h10',
    'Zug;Weiß;Schwarz\n1;i9;h8\n2;;h10',
    'Blanc,Noir\ni9,h8\n,h10',
    'Ben,Amy\n,h8\ni9,h10',
    'Amy: h8\nBen: i9\nAmy: h10',
    '小明：H8\n小红：I9\n小明：H10',
    'Amy,Ben\nh8,\n,i9\nh10,',
    'Round,Black,White\n1,h8,i9\n2,h10,',
    'Newest first\n3. h10\n2. i9\n1. h8',
    '| Black | White |\n|---|---|\n| **h8** | i9 |\n| h10 | |',
    'White wins\nh8\ni9\nh10',
    'Amy (Black)\nBen (White)\nh8\ni9\nh10',
    'Ben (White),Amy\ni9,h8\n,h10',
    'Move,Note\n\nh8,\n\ni9,\n\nh10,',
    'Move,Seconds\nh8,9\ni9,5\nh10,3',
    'Move,Time left\nh8,5:00\ni9,4:58\nh10,4:40',
    'No,Move,Clock\n1,h8,5:00\n2,i9,4:58\n3,h10,4:40',
    'Date,Move\n2026-05-02,i9\n2026-05-01,h8\n2026-05-03,h10',
  ])('as %j leaves no doubt', (text) => expect(namesIn(examineGame(text))).toBe('h8 i9 h10'));

  test('with a second column of points is a question, which either answer settles', () => {
    const text = 'Move,Then\nh8,i9\nh10,h9';
    const { choices } = examineGame(text);
    expect(choices.map(({ pins }) => namesIn(examineGame(text, 15, 'freestyle', pins)))).toEqual([
      'h8 h10',
      'h8 i9 h10 h9',
    ]);
  });

  const DRESSES = [
    (side, name) => `${side} (${name})`,
    (side, name) => `${name} (${side})`,
    (side, name) => `${side}: ${name}`,
    (side, name) => `${side} - ${name}`,
    (side) => `${side} player`,
  ];
  test.each(DRESSES)(
    'with White named first has headings in a sheet, and a question between spaces (%#)',
    (dress) => {
      const rows = [
        [dress('White', 'Ben'), dress('Black', 'Amy')],
        ['i9', 'h8'],
        ['h9', 'h10'],
      ];
      for (const shape of [SHAPES.csv, SHAPES.tabs])
        expect(namesIn(examineGame(shape(rows, [])))).toBe('h8 i9 h10 h9');
      const text = SHAPES.spaces(rows, []);
      const { result, choices } = examineGame(text);
      expect([
        result.problem.code,
        ...choices.map(({ pins }) => namesIn(examineGame(text, 15, 'freestyle', pins))),
      ]).toEqual(['title-or-headings', 'h8 i9 h10 h9', 'i9 h8 h9 h10']);
      expect(namesIn(examineGame(`${rows[0].join(' ')}\nh8 i9 h10 h9 j3`))).toBe('h8 i9 h10 h9 j3');
    },
  );

  test('with a third column of points beside Black and White is read once that is skipped', () => {
    const text = 'Black,White,Then\nh8,i9,a1\nh10,h9,a2';
    const { choices } = examineGame(text);
    expect(choices.map(({ pins }) => namesIn(examineGame(text, 15, 'freestyle', pins)))).toEqual([
      'h8 i9 h10 h9',
    ]);
  });

  test('keeps its order when a column of points is given as a label', () =>
    expect(
      namesIn(examineGame('Move,Then\nh8,a1\ni9,a2', 15, 'freestyle', { columns: { 2: 'label' } })),
    ).toBe('h8 i9'));

  test('with no headings is read once the column that is not moves is skipped', () => {
    const text = 'h8,fast\ni9,slow\nh10,slow';
    expect(examineGame(text).result.ok).toBe(false);
    expect(namesIn(examineGame(text, 15, 'freestyle', { columns: { 2: 'skip' } }))).toBe('h8 i9 h10');
  });
});
