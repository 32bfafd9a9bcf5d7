// From the other end: a known tally is written in every layout, shape and decoration, and must be read.
import { describe, expect, test } from 'vitest';
import { readClaim } from '#formats/tallies/claim.ts';
import { ResultCounter } from '#formats/tallies/stream.ts';
import { describeEntryProblem, describeOption } from '#formats/tallies/words.ts';
import { inEveryShape } from './every-shape.ts';
import { transpose, upTo } from './writers.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const NAMES = ['Ann', 'Bo', 'Cy Lee', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];

describe('a tally', () => {
  const read = (claim, text, wishes) =>
    new ResultCounter(readClaim(claim).value, wishes).add(text).finish().result;
  const countsIn = (rolls, outcomes) =>
    outcomes.map((outcome) => rolls.filter((roll) => roll === outcome).length);

  function truthOf({ between }, sides = 6) {
    const faces = upTo(sides);
    const each = between(4, 6) * sides;
    const rolls = upTo(between(4, 9)).map(() => upTo(each).map(() => between(1, sides)));
    const counts = rolls.map((own) => countsIn(own, faces));
    return {
      faces,
      rolls,
      counts,
      all: rolls.flat(),
      totals: countsIn(rolls.flat(), faces),
      names: NAMES.slice(0, rolls.length),
    };
  }

  const withTotals = (rows) => {
    const wide = rows.map((row, index) => [...row, index ? sum(row.slice(1)) : 'Total']);
    return [...wide, ['Total', ...transpose(wide.slice(1)).slice(1).map(sum)]];
  };
  const byPupil =
    (corner, heading, label = (name) => name) =>
    ({ faces, counts, names }) => [
      [corner, ...faces.map(heading)],
      ...counts.map((row, index) => [label(names[index], index + 1), ...row]),
    ];
  const twoColumns =
    (headings, face = String, count = String) =>
    ({ faces, totals }) => [
      ...(headings ? [headings] : []),
      ...faces.map((at) => [face(at), count(totals[at - 1])]),
    ];
  const numbered =
    (headings, label = String) =>
    ({ all }) => [...(headings ? [headings] : []), ...all.map((roll, index) => [label(index + 1), roll])];
  const rollsByPupil =
    (corner, heading, label = (name) => name) =>
    ({ rolls, names }) => [
      [corner, ...upTo(rolls[0].length).map(heading)],
      ...rolls.map((row, index) => [label(names[index], index + 1), ...row]),
    ];
  const WORDS = ['Ones', 'Twos', 'Threes', 'Fours', 'Fives', 'Sixes'];

  /** These read the same when they are turned on their side. */
  const EITHER_WAY = {
    'a row for each pupil': byPupil('Name', String),
    'pupils under an empty corner': byPupil('', String),
    'named groups': byPupil('Group', String, (_, number) => `Group ${number}`),
    'lettered tables': byPupil('Table', String, (_, number) => 'ABCDEFGHI'[number - 1]),
    'year groups': byPupil('Class', String, (_, number) => `Year ${number + 6}`),
    'faces in words': byPupil('Pupil', (face) => WORDS[face - 1]),
    'faces as "Face 1"': byPupil('Pupil', (face) => `Face ${face}`),
    'faces as "1s"': byPupil('Name', (face) => `${face}s`),
    'faces in a form’s questions': byPupil('Name', (face) => `${WORDS[face - 1]}?`),
    'faces as 出现1点': byPupil('姓名', (face) => `出现${face}点`),
    'faces as pictures': byPupil('Name', (face) => '⚀⚁⚂⚃⚄⚅'[face - 1]),
    'numbered pupils, with faces in Chinese': byPupil(
      '学号',
      (face) => `${face}点`,
      (_, number) => 200 + number,
    ),
    'totals on two sides': (truth) => withTotals(byPupil('Name', String)(truth)),
    'a total under a strange heading': (truth) =>
      byPupil('Name', String)(truth).map((row, index) => [...row, index ? sum(row.slice(1)) : 'Summe']),
    'a mean below': (truth) => [
      ...byPupil('Name', String)(truth),
      ['Mean', ...truth.totals.map((total) => (total / truth.names.length).toFixed(1))],
    ],
    'faces and counts': twoColumns(['Face', 'Count']),
    'faces and counts in German': twoColumns(['Augenzahl', 'Anzahl']),
    'faces and totals': twoColumns(['Score', 'Total']),
    'counts with units': twoColumns(
      ['点数', '次数'],
      (face) => `${face}点`,
      (count) => `${count}次`,
    ),
    'observed and expected': ({ faces, totals }) => [
      ['Face', 'Observed', 'Expected'],
      ...faces.map((face) => [face, totals[face - 1], 20]),
    ],
    'actual and predicted': ({ faces, totals }) => [
      ['Face', 'Actual', 'Predicted'],
      ...faces.map((face) => [face, totals[face - 1], 20]),
    ],
    'a running total': ({ faces, totals }) => [
      ['Score', 'Frequency', 'Cumulative frequency'],
      ...faces.map((face) => [face, totals[face - 1], sum(totals.slice(0, face))]),
    ],
    'counts and shares': ({ faces, totals, all }) => [
      ['Roll', 'Frequency', 'Percent'],
      ...faces.map((face) => [
        face,
        totals[face - 1],
        `${Math.round((100 * totals[face - 1]) / all.length)}%`,
      ]),
      ['Total', all.length, '100%'],
    ],
    'numbered rolls': numbered(['Roll', 'Result']),
    'numbered trials': numbered(['Trial', 'Score']),
    'rolls for each pupil': rollsByPupil('Name', String),
    'rolls under "Roll 1"': rollsByPupil('Name', (number) => `Roll ${number}`),
    'rolls for numbered pupils': rollsByPupil(
      'Pupil',
      (number) => `Roll ${number}`,
      (_, number) => number,
    ),
  };
  const ONE_WAY = {
    'bare faces and counts': twoColumns(),
    'counts before faces': (truth) => twoColumns(['Face', 'Count'])(truth).map((row) => row.toReversed()),
    'faces sorted by count': (truth) => twoColumns()(truth).sort((a, b) => b[1] - a[1]),
    'strokes and their count': ({ faces, totals }) => [
      ['Face', 'Tally', 'Frequency'],
      ...faces.map((face) => [face, '/'.repeat(totals[face - 1]), totals[face - 1]]),
    ],
    'a row for each group and face': ({ faces, counts }) => [
      ['Group', 'Face', 'Count'],
      ...counts.flatMap((row, group) => faces.map((face) => [group + 1, face, row[face - 1]])),
    ],
    'two classes, each under its headings': (truth) => {
      const [top, ...rows] = byPupil('Name', String)(truth);
      return [top, ...rows.toSpliced(2, 0, top)];
    },
    'counts with no names': ({ faces, counts }) => [faces, ...counts],
    'bare numbered rolls': numbered(),
    'rolls numbered under 次数': numbered(['次数', '点数']),
    'rolls numbered under Count': numbered(['Count', 'Result']),
    'rolls numbered in German': numbered(['Wurf', 'Augen']),
    'rolls as "Roll 1"': numbered(undefined, (number) => `Roll ${number}`),
    'a form’s responses': ({ all }) => [
      ['Timestamp', 'Name', 'Age', 'Roll'],
      ...all.map((roll, index) => [`10:${10 + (index % 50)}:00`, NAMES[index % 2], 5, roll]),
    ],
    'rolls beside names': ({ rolls, names }) => rolls.map((row, index) => [names[index], ...row]),
    'a block of rolls': ({ rolls }) => rolls,
  };
  const turnedOver = Object.entries(EITHER_WAY).map(([name, write]) => [
    `${name}, turned`,
    (truth) => transpose(write(truth)),
  ]);

  test.each([...Object.entries({ ...EITHER_WAY, ...ONE_WAY }), ...turnedOver])('as %s', (_, layout) =>
    inEveryShape((choose, write) => {
      const truth = truthOf(choose);
      const text = write(layout(truth));
      const result = read('d6', text);
      return result.value?.evidence.counts.join() === truth.totals.join()
        ? undefined
        : [result.problem ?? 'MISREAD', text.slice(0, 150)];
    }),
  );

  test.each([
    [
      'coin',
      ({ between }) => [
        ['Name', 'Heads', 'Tails'],
        ...NAMES.map((name) => [name, between(0, 9), between(0, 9)]),
      ],
    ],
    [
      'coin',
      ({ between }) => [
        ['Pupil', 'H', 'T'],
        ...upTo(7).map((number) => [number, between(2, 9), between(2, 9)]),
      ],
    ],
    [
      'equal',
      ({ between }) => [
        ['Player', 'Sword', 'Shield', 'Gem'],
        ...upTo(4).map((number) => [number, ...upTo(3).map(() => between(5, 40))]),
      ],
    ],
    [
      'd20',
      ({ between }) => [
        ['Name', ...upTo(20)],
        ...NAMES.map((name) => [name, ...upTo(20).map(() => between(0, 4))]),
      ],
    ],
    [
      '2d6',
      ({ between }) => [
        ['Group', ...upTo(11, 2)],
        ...NAMES.map((name) => [name, ...upTo(11).map(() => between(0, 9))]),
      ],
    ],
  ])('of %s, with a row for each pupil (%#)', (claim, rowsOf) =>
    inEveryShape((choose, write) => {
      const rows = rowsOf(choose);
      const text = write(rows);
      const { value, problem } = read(claim, text);
      return value?.evidence.counts.join() === transpose(rows.slice(1)).slice(1).map(sum).join()
        ? undefined
        : [problem ?? 'MISREAD', text.slice(0, 150)];
    }),
  );

  test.each([
    [
      'd6',
      'Name,1,2,3,4,5,6\nAnn,3,4,2,5,3,1\nBo,6,2,2,4,1,3',
      { rows: [9, 6, 4, 9, 4, 4], numbered: [2, 3, 3, 2, 1, 1] },
    ],
    ['d4', '1 3\n2 3\n3 1\n4 2', { columns: [3, 3, 1, 2], numbered: [1, 1, 2, 0], results: [2, 2, 3, 1] }],
    ['d4', '1. 3\n2. 3\n3. 1\n4. 2', { columns: [3, 3, 1, 2], numbered: [1, 1, 2, 0] }],
    ['d4', '3 3 1 2', { results: [1, 1, 2, 0], list: [3, 3, 1, 2] }],
    ['d6', '1,4,6,2,6\n2,2,5,4,1', { results: [2, 3, 0, 2, 1, 2], numbered: [1, 2, 0, 2, 1, 2] }],
    ['d4', 'Number,Rolls\n1,2\n2,4\n3,2\n4,3', { columns: [2, 4, 2, 3], numbered: [0, 2, 1, 1] }],
    ['d3', 'Name,Augen 1,Augen 2,Augen 3\nAnn,2,3,3\nBo,1,2,2', { results: [1, 3, 2], list: [3, 5, 5] }],
    [
      'd4',
      '3x1, 1x2, 4x3, 4x4',
      { 'counts-first': [3, 1, 4, 4], results: [2, 1, 2, 3], numbered: [1, 0, 1, 2] },
    ],
    ['d4', 'Our results\n3\n3\n1\n2', { results: [1, 1, 2, 0], list: [3, 3, 1, 2] }],
    ['d4', 'Pupil,Roll\n1:,4\n2:,1\n3:,1', { columns: [4, 1, 1, 0], numbered: [2, 0, 0, 1] }],
    [
      'd6',
      'Roll,1,2\nAnn,5,6\nBo,3,6\nCy,5,3',
      { results: [1, 1, 2, 0, 2, 2], numbered: [0, 0, 2, 0, 2, 2] },
    ],
    ['d6', '1.;6;3;3\n2.;4;5;5', { results: [1, 1, 2, 1, 2, 1], numbered: [0, 0, 2, 1, 2, 1] }],
    ['d3', '1,7,4,9\n2,5,9,6\n3,8,8,4', { columns: [20, 20, 20], list: [20, 21, 19] }],
    ['equal', 'Player,Ann,Bo\nSword,12,9\nShield,8,11\nGem,10,14', { columns: [21, 19, 24], rows: [30, 34] }],
    ['2d3', '2 3\n3 3\n2 2', { results: [3, 3, 0, 0, 0], sums: [0, 0, 1, 1, 1] }],
  ])('that two truths could give is a question: %s %j', (claim, text, truths) => {
    const { code, options } = read(claim, text).problem;
    expect([code, options.map(({ layout }) => layout).sort()]).toEqual([
      'which-layout',
      Object.keys(truths).sort(),
    ]);
    const given = Object.keys(truths).map((layout) => [
      layout,
      read(claim, text, { layout }).value.evidence.counts,
    ]);
    expect(Object.fromEntries(given)).toEqual(truths);
  });

  test.each([
    ['2d3', 'Die 1,2,3,3\nDie 2,2,2,3\nTotal,4,5,6', [0, 0, 1, 1, 1]],
    ['2d3', 'Name,Roll 1,Roll 2,Total\nAnn,2,6,8\nBo,4,4,8', [1, 0, 2, 0, 1]],
    ['d3', 'Die 1,Die 2,Total\n1,2,3\n3,3,6', [1, 1, 2]],
    ['d3', '     [,1] [,2]\n[1,]    3    3\n[2,]    1    3', [1, 0, 3]],
    ['d3', ' [1] 3 1 3\n [4] 2 3', [1, 1, 3]],
    ['d3', '> sample(1:3, 3, replace=TRUE)\n[1] 3 1 3', [1, 0, 2]],
    ['d3', '>>> rng.integers(1, 4, 4)\narray([3, 1, 3, 2])', [1, 1, 2]],
    ['d3', '>> x = randi(3, 1, 4)\n\nx =\n\n     3     1     3     2\n', [1, 1, 2]],
    ['coin', '组别,抛掷次数,正面,反面\n1,50,23,27\n2,50,26,24', [49, 51]],
    ['d6', 'Roll,Result,Roll,Result\n1,3,4,2\n2,5,5,2\n3,1,6,6', [1, 2, 1, 0, 1, 1]],
    ['d6', 'Red die,Blue die\n3,1\n4,6\n5,1', [2, 0, 1, 1, 1, 1]],
    ['coin', 'Group,第1组,第2组\nH,8,13\nT,12,7', [21, 19]],
    ['d3', 'In [3]: rolls\nOut[3]: array([3, 1, 3, 2])', [1, 1, 2]],
    ['d3', '(array([1, 2, 3]), array([ 9, 11,  8]))', [9, 11, 8]],
    [
      'd3',
      '# A tibble: 3 × 2\n   face     n\n  <int> <int>\n1     1     9\n2     2    11\n3     3     8',
      [9, 11, 8],
    ],
    ['d3', 'Name,Roll\nAnn,3\nMax,2\nMin,3', [0, 1, 2]],
    ['d3', 'Bin\tFrequency\n1\t3\n2\t5\n3\t2\nMore\t0', [3, 5, 2]],
    ['d3', 'Row Labels\tCount of Roll\n1\t3\n2\t5\n3\t2\n(blank)\t\nGrand Total\t10', [3, 5, 2]],
    ['d3', 'Roll 1: 3, Roll 2: 3, Roll 3: 1', [1, 0, 2]],
    ['d3', '1: 10 times\n2: 8 times\n3: 1 time', [10, 8, 1]],
    ['d3', '1点10次，2点8次，3点11次', [10, 8, 11]],
    ['d3', '3    12\n1    11\n2     9\nName: count, dtype: int64', [11, 9, 12]],
    ['d3', '1点：10次；2点：8次；3点：11次', [10, 8, 11]],
    ['d3', '60 rolls\n1点出现了10次，2点出现了8次，3点出现了42次', [10, 8, 42]],
    ['d3', 'Student Attempt Value\nAnn 1 3\nAnn 2 3\nAnn 3 1\nBo 1 2\nBo 2 3', [1, 1, 3]],
    ['d3', 'Teacher: Ms Lee\n12 ones, 14 twos, 20 threes\nThanks', [12, 14, 20]],
    ['d3', '10个1，8个2，11个3', [10, 8, 11]],
    ['d3', '- 1: 10\n- 2: 8\n- 3: 11', [10, 8, 11]],
    ['d3', 'Group 1\n3 1 3 3\n\nGroup 2\n2 2 1 3', [2, 2, 4]],
    ['d3', 'Ann 3, 1, 3, 3\nBo 2, 2, 1, 3', [2, 2, 4]],
    ['d4', 'Name Ann Cy Lee Di Mean\n1 4 6 5 5\n2 9 6 6 7\n3 11 8 5 8\n4 6 7 5 6', [15, 21, 24, 18]],
    ['d3', 'Name Group 1 2 3\nAnn 1 7 3 0\nBo 2 5 1 4', [12, 4, 4]],
    [
      'd3',
      'Name,1,2,3\nAnn,7,2,4\nBo,6,3,1\nSubtotal,13,5,5\nCy,1,8,2\nSubtotal,1,8,2\nTotal,14,13,7',
      [14, 13, 7],
    ],
    ['2d3', 'Total,2,3,4,5,6\nFrequency,1,4,9,3,2', [1, 4, 9, 3, 2]],
    ['equal', 'Name,Choice\nAnn,Rock\nBo,Paper\nCy,Rock', [2, 1]],
    ['1%', '抽了200次，出了3个', [3, 197]],
    ['coin', '[1] H T H\nLevels: H T', [2, 1]],
    ['coin', '30 heads, 20 tails', [30, 20]],
    ['d4', 'nat 1: 4\nnat 2: 3\nnat 4: 2', [4, 3, 0, 2]],
    ['1 in 10,000', 'Player,Kills,Drops\nAnn,300,2\nBo,500,4', [6, 794]],
    ['d2', 'Name,How many ones did you get?,How many twos did you get?\nAnn,2,1\nBo,2,2', [4, 3]],
    ['d4', '9x1, 12x2, 8x3, 11x4', [9, 12, 8, 11]],
    ['d3', '**1**: 9\n**2**: 12\n**3**: 8', [9, 12, 8]],
    ['d4', 'Pair,1,2,3,4,Check\nAmy,5,4,6,5,20\nCal,4,8,2,6,20', [9, 12, 8, 11]],
    ['d4', 'Name,1,2,3,4\nAnn,5,3,1,9\nBo,4,6,2,12\nCy,7,2,0,9', [16, 11, 3, 30]],
    ['d6', 'Seat,Roll 1,Roll 2\n1.,5,3\n2.,6,6', [0, 0, 1, 0, 1, 2]],
    ['coin', '试验者,抛掷次数n,正面向上次数m\n甲,200,96\n乙,100,53', [149, 151]],
    ['equal', 'Name,Choice\n1,金\n2,银\n3,金', [2, 1]],
    ['equal', 'Class 7B\nItem\nred\nblue\nblue', [1, 2]],
    ['equal', 'Sandals 1,202\nLeather cap 298\nTime potion 7', [1202, 298, 7]],
    ['equal', '3x Leather cap\n5x Sash', [3, 5]],
    ['equal', 'Sash\nLeather cap\nSash', [2, 1]],
    ['equal', 'Time potion\nSash\nTime potion', [2, 1]],
    ['equal', 'First aid\nSash\nFirst aid', [2, 1]],
    ['equal', 'Player,Sash,Time potion\nAnn,3,4\nBo,5,6', [8, 10]],
    ['equal', 'Item,Got,Expected drops\nGem,4,5\nOre,7,6', [4, 7]],
    ['equal', 'Rose,Orchid,Piano\n4,5,8', [4, 5, 8]],
    ['d3', 'Face,Ann,David,Bruno\n1,7,8,1\n2,3,9,2\n3,5,4,8', [16, 14, 17]],
    ['d3', 'StudentID,Roll\n2,3\n1,3\n3,1', [1, 0, 2]],
    ['d6', 'Class results\n4 6\n4 3', [0, 0, 1, 2, 0, 1]],
    ['d6', 'Dice rolls\n1 4', [1, 0, 0, 1, 0, 0]],
    ['equal', 'Class Results\n2 Sword\n14 Gem\n38 Boot', [2, 14, 38]],
    ['1%', 'Player,Ann,Bo\nKills,161,282\nDrops,0,1', [1, 442]],
    [
      'coin',
      'Timestamp,Score,Side?\n3/4/2026 9:01,0 / 0,Heads\n3/4/2026 9:02,0 / 0,Tails\n3/4/2026 9:02,0 / 0,Heads',
      [2, 1],
    ],
    ['equal', 'Time stamp,Colour\n2026-03-04 09:01,red\n2026-03-04 09:02,blue\n2026-03-04 09:03,red', [2, 1]],
    ['equal', 'Time stamp,Item\n10:01,Sword\n10:12,Gem\n10:13,Gem', [1, 2]],
    ['equal', 'When,Item\n2026-03-04,Sword\n2026-03-05,Gem\n2026-03-06,Gem', [1, 2]],
    ['equal', 'Bag,Red,Green,Total\n1,12,10,22\n2,11,15,26\n3,14,9,23', [37, 34]],
    ['equal', ',Red,Green\n1,12,10\n2,11,15', [23, 25]],
    ['equal', 'red 12, blue 9, green 14, total 35', [12, 9, 14]],
    ['equal', 'Red 12\nBlue 9\nTotal pulls 21', [12, 9]],
    ['equal', '红球12次，蓝球9次，合计21次', [12, 9]],
    ['equal', '胜:3, 负:4, 和:2', [3, 4, 2]],
    ['coin', '正面 26 次，反面 24 次', [26, 24]],
    ['coin', '正面：正正正一\n反面：正正丅', [16, 12]],
    ['d4', '点数,划记\n1,正丅\n2,下\n3,正止\n4,一', [7, 3, 9, 1]],
    ['d3', 'Face,Times Ann,Times Bo\n1,3,4\n2,5,6\n3,7,1', [7, 11, 8]],
    ['d3', 'Face,Count,Count 2\n1,3,4\n2,5,6\n3,7,1', [7, 11, 8]],
    ['d3', 'Name,Number of rolls,1,2,3\nAnn,15,5,4,6\nBo,15,2,8,5', [7, 12, 11]],
    ['coin', 'Name,Number of flips,Number of heads,Number of tails\nAnn,30,14,16\nBo,30,12,18', [26, 34]],
    ['d3', 'Augen;Anzahl;Anteil\n1;5;0,25\n2;9;0,45\n3;6;0,30', [5, 9, 6]],
    ['d3', '1点7次 2点8次\n3点9次', [7, 8, 9]],
    ['equal', '红球12个，蓝球9个', [12, 9]],
    ['equal', '14 red, 13 blue and 9 green', [14, 13, 9]],
    ['equal', '  shade  count\n0    red     14\n1   blue     13\n2  green      9', [14, 13, 9]],
    ['equal', 'Row Labels\tCount of Colour\nBlue\t12\nRed\t14\n(blank)\t\nGrand Total\t26', [12, 14]],
    ['equal', 'Colour,Red,Blue\nUs,14,6\nPercent,70,30', [14, 6]],
    ['equal', 'Red 12\nBlue 9\nGreen 14\nTotal drops 35', [12, 9, 14]],
    ['d3', 'Face,Count\n1,3\n2,4\n3,5\n,12', [3, 4, 5]],
    ['coin', 'Name,Flip 1,Flip 2,Number of heads\nAnn,H,T,1\nBo,T,T,0\nCy,H,H,2\nDi,T,T,0', [3, 5]],
    ['d6', 'Our results\n4 5 6', [0, 0, 0, 1, 1, 1]],
    ['d6', 'Group scores\n6 1 1\n2 4 5', [2, 1, 0, 1, 1, 1]],
    ['equal', 'Our results\nItem\nred\nblue\nblue\nred\nblue', [2, 3]],
    ['equal', 'red: 7, blue: 8\npink: 2, tan: 3\ngreen: 9\nTotal: 29', [7, 8, 2, 3, 9]],
    ['equal', 'red, blue, red.', [2, 1]],
    ['equal', '', []],
    ['d6', '3-4-4\n1-6-6', [1, 0, 1, 2, 0, 2]],
    ['coin', 'H/T/T/H/H', [3, 2]],
    ['d6', '[np.int64(3), np.int64(4), np.int64(4)]', [0, 0, 1, 2, 0, 0]],
    ['d3', "defaultdict(<class 'int'>, {3: 13, 1: 12, 2: 8})", [12, 8, 13]],
    ['d3', 'Face,Count\n1,12 (40%)\n2,6 (20%)\n3,12 (40%)', [12, 6, 12]],
    ['d3', 'Face,Tally\n1,II\n2,IIII\n3,I', [2, 4, 1]],
    ['d6', '3 4 4 1 6 = 18', [1, 0, 1, 2, 0, 1]],
    ['d6', '3, 4(2), 1, 6(2)', [1, 0, 1, 2, 0, 2]],
    ['d6', '1. 3 4 4\n1 6\n2. 6', [1, 0, 1, 2, 0, 2]],
    ['d6', 'Group A\n3 4\n3 1\n6 6', [1, 0, 2, 1, 0, 2]],
    ['d6', 'Name,Roll\nLow,3\nAnn,4', [0, 0, 1, 1, 0, 0]],
    ['d6', '1d6 = 4\n1d6 = 2\n1d6 = 4', [0, 1, 0, 2, 0, 0]],
    ['0..3', 'd4: 0\nd4: 3\nd4: 3', [1, 0, 0, 2]],
    ['equal', 'Red: 12 \n Blue - 9\t\nGreen: 14 ', [12, 9, 14]],
    ['d6', 'I 4 5\nII 5 6\nIII 1 5', [1, 0, 0, 1, 3, 1]],
    ['d3', '1. 12\n2. 8\n3. 11\n31', [12, 8, 11]],
    ['odd 1, even 1', 'Odd: 4\nEven: 6', [4, 6]],
    ['coin', 'Room 12\nHeads: 30\nTails: 20', [30, 20]],
    ['coin', 'Probability\nName,Heads,Tails\nAnn,46,54', [46, 54]],
    ['5%', 'Got 3 drops in 200 kills', [3, 197]],
    ['5%', '200 kills, 3 drops', [3, 197]],
    ['5%', 'Day 1: 2/100\nDay 2: 1/100', [3, 197]],
    ['d3', '"1:","9"\n"2:","4"\n"3:","7"', [9, 4, 7]],
  ])('of %s, as %j', (claim, text, counts) =>
    expect(read(claim, text).value?.evidence.counts).toEqual(counts),
  );

  test('of many pupils is added up across the blocks of a long file', () => {
    const text = `Name,1,2,3\n${upTo(6000)
      .map((pupil) => `Pupil ${pupil},7,0,2\n`)
      .join('')}`;
    expect(read('d3', text).value.evidence.counts).toEqual([42_000, 0, 12_000]);
  });

  const ROLLS = [...'314432142241'];
  test.each([
    ['d4', 'Face,O,E\n1,7,9\n2,12,9\n3,8,9\n4,9,9', [7, 12, 8, 9]],
    ['d6', 'Team Red\n3 4\n4 1\n6 6', [1, 0, 1, 2, 0, 2]],
    ['d6', 'Ann: 3\n4\n4\n1', [1, 0, 1, 2, 0, 0]],
    ['equal', 'Room 12\nRed: 3\nBlue: 4', [3, 4]],
    ['d4', 'Face,Us,So far\n1,7,7\n2,12,19\n3,8,27\n4,9,36', [7, 12, 8, 9]],
    ['d4', 'score count running count\n1 7 7\n2 12 19\n3 8 27\n4 9 36', [7, 12, 8, 9]],
    ['d4', 'Name,1,2,3,4\nAnn,7,2,2,3\nBo,6,3,0,2\nEveryone,33,25,22,28', [13, 5, 2, 5]],
    ['d4', 'Name,Go 1,Go 2,Go 3,Best\nAnn,1,4,2,4\nBo,3,3,1,3', [2, 1, 2, 1]],
    ['d4', `Die,Result\n${ROLLS.map((roll, at) => `${1 + (at % 2)},${roll}`).join('\n')}`, [3, 3, 2, 4]],
    ['d4', `Set,What did you get?\n${ROLLS.map((roll) => `2,${roll}`).join('\n')}`, [3, 3, 2, 4]],
    ['d4', 'Name,Shoe,Wurf\nAnn,2,3\nBo,1,4\nCy,3,2', [0, 1, 1, 1]],
    ['d4', 'siblings,what I got\n2,3\n1,4\n3,3', [0, 0, 2, 1]],
    ['d4', 'Face,Mine,Anteil\n1,27,19\n2,42,30\n3,39,28\n4,32,23', [27, 42, 39, 32]],
    ['d6', 'Trial,Result,Six?\n1,3,0\n2,6,1\n3,2,0', [0, 1, 1, 0, 0, 1]],
    ['d6', 'Roll,Result\n1,3\n2,5', [0, 0, 1, 0, 1, 0]],
    ['d4', 'Guess,Actual\n2,3\n1,4\n3,3', [0, 0, 2, 1]],
    ['d4', 'Name,Roll\nAnn,3\nBo,4\nCy,2\nMax,4\nMin,2', [0, 1, 1, 1]],
    ['d4', 'Name,Roll\nAnn,3\nBo,4\nCy,2\nCount,3', [0, 1, 1, 1]],
    ['d4', 'Name,1,2,3,4\nExample,5,5,6,4\nAnn,7,2,8,3\nBo,6,3,9,2', [13, 5, 17, 5]],
    ['d6', 'Face,Anzahl,Prozent\n1,6,12\n2,8,16\n3,9,18\n4,11,22\n5,10,20\n6,6,12', [6, 8, 9, 11, 10, 6]],
    ['d4', '   seat  got\n0     2    3\n1     1    4\n2     3    2\n3     3    2', [0, 2, 1, 1]],
    ['d4', 'Name,Which table are you at?,What did you roll?\nAnn,2,3\nBo,1,4', [0, 0, 1, 1]],
    ['d4', 'Name,Roll,Modifier,Total\nAnn,4,3,7\nBo,1,2,3\nCy,4,1,5', [1, 0, 0, 2]],
    ['d4', 'Face,After 20,After 40\n1,6,12\n2,3,6\n3,4,9\n4,7,13', [12, 6, 9, 13]],
    ['d4', 'Outcome,Hunch,Result\n1,8,9\n2,10,12\n3,12,8\n4,10,11', [9, 12, 8, 11]],
    ['equal', 'Player,Sword,Gem,Time taken\nAnn,3,4,35\nBo,5,6,40', [8, 10]],
    ['d6', 'Class Results\n4 6\n4 3', [0, 0, 1, 0, 0, 1]],
    ['equal', 'Ann,red\nBo,blue\nCy,blue\nDi,red', [2, 2]],
    ['1%', 'Kill,Boss,Drop\n1,1,0\n2,1,0\n3,0,1\n4,1,0', [1, 3]],
    ['coin', '抛掷次数,50,100,150\n正面朝上的次数,24,52,77', [77, 73]],
    ['coin', '抛掷次数n\t50\t100\t150\n“正面向上”的次数m\t27\t52\t73', [73, 77]],
    ['coin', 'Name,Flip,Shoe size\nAnn,H,4\nBo,T,6\nCy,H,5\nDi,H,7', [3, 1]],
    ['common 9, rare 1', 'Rarity,Pity\ncommon,1\ncommon,2\nrare,3\ncommon,1', [3, 1]],
    ['Gem 1, Ore 1', 'Kill,Item,Quantity\n1,Gem,5\n2,Ore,20\n3,Gem,3', [2, 1]],
    ['equal', 'Game,Me,Winner\n1,rock,Bo\n2,paper,Draw\n3,rock,Me', [2, 1]],
    ['equal', 'Zone,Found,Count\nCave,Gem,3\nCave,Ore,4\nHill,Gem,2\nHill,Ore,8', [5, 12]],
    ['equal', '时间,名称,类别\n10:11:12,冷刃,武器\n10:11:13,弹弓,武器\n10:11:14,安柏,角色', [2, 1]],
    ['equal', 'Bag,Red,Green\n1,12,10\n2,11,15\n3,14,9', [37, 34]],
    ['d6', 'Score,Total,Rank\n1,20,6\n2,27,3\n3,23,4\n4,31,1\n5,21,5\n6,28,2', [20, 27, 23, 31, 21, 28]],
  ])(
    'with a row or column that stands out is a question, one of whose answers leaves it out: %s %j',
    (claim, text, counts) => {
      const { options } = read(claim, text).problem;
      const answers = options.map(
        ({ layout, pins }) => read(claim, text, { layout, ...pins }).value.evidence.counts,
      );
      expect(answers).toContainEqual(counts);
      expect(answers.map(sum)).toEqual(options.map(({ results }) => results));
    },
  );

  test.each([
    ['Ann: I got 3 sixes\nBo: I got 2 sixes', 'which-layout'],
    ['1 2\n2 6\n3 61\n4 2\n5 3', 'which-layout'],
    ['Name,1,2,3,4,5,6\nAnn,15,4,14,6,10,11o', 'not-a-count'],
    ['Player 1\n3 4 4\nPlayer 2\n1 6 6', 'not-a-tally'],
    ['6 twice\n4 twice\n1 once', 'which-layout'],
    ['Ones 36o\nTwos 48\nThrees 32', 'not-a-count'],
    ['Trial Result\n1 6\n2 6\n3 x\n4 6', 'not-a-tally'],
    ['3\n4\nlater we got 5, 1, 6, 2 and 2', 'not-a-tally'],
  ])('that would lose its results is not read: %j', (text, code) =>
    expect(read('d6', text).problem?.code).toBe(code),
  );

  test.each([
    ['Name,1,2,3\n' + 'Pupil,7,0,2\n'.repeat(6000), 'Total,42000,0,12000', 'Total,42000,0,12002'],
    ['1\n3\n'.repeat(40_000), 'Total 80000', 'Total 80001'],
  ])('has its total checked at the end of a long file (%#)', (rows, right, wrong) => {
    expect(read('d3', rows + right).problem).toBeUndefined();
    expect(read('d3', rows + wrong).problem).toMatchObject({
      code: 'wrong-total',
      line: rows.split('\n').length,
    });
  });

  test.each([
    ['coin', 'Heads 30\nTials 20', 'Tials'],
    ['herb 3, ore 1, gem 1', 'Herb 60\nOre 20\nGme 22', 'Gme'],
    ['herb 3, ore 1, gem 1', 'Hreb 60\nOre 20\nGem 22', 'Hreb'],
  ])('of %s with a misspelt name at one end is refused for that: %j', (claim, text, entry) =>
    expect(read(claim, text).problem).toMatchObject({ code: 'not-a-tally', entry }),
  );

  test.each([
    ['equal', 'Leather cap,Sash,Time potion\n27,14,16', [27, 14, 16]],
    ['equal', '物品,剑,盾,时间药水\n次数,3,4,5', [3, 4, 5]],
    ['equal', 'Leather cap Sash Time potion\nAnn 27 14 16\nBo 9 35 4', [36, 49, 20]],
    ['d6', 'Dice rolls\nAnn: 2 1 6\nBo: 4 2 6', [1, 2, 0, 1, 0, 2]],
    ['d6', 'x\t1\t2\t3\t4\t5\t6\nn\t\t1\t\t2\t\t1', [0, 1, 0, 2, 0, 1]],
  ])(
    'in question has answers that give what they show, and one gives it whole: %s %j',
    (claim, text, counts) => {
      const { options } = read(claim, text).problem;
      const answers = options.map(
        ({ layout, pins }) => read(claim, text, { layout, ...pins }).value?.evidence.counts,
      );
      expect(answers).toContainEqual(counts);
      expect(answers.map((answer) => answer && sum(answer))).toEqual(options.map(({ results }) => results));
    },
  );

  test.each([
    ['d6', 'Face,Percent\n1,10%\n2,20%\n3,20%\n4,20%\n5,20%\n6,10%', '“Percent” is a share'],
    ['equal', 'Colour,Percent\nRed,20\nBlue,50\nGreen,30', '“Percent” is a share'],
    ['equal', 'Red 20%, Blue 50%, Green 30%', '“20%” is a share'],
    ['coin', 'Heads 54%\nTails 46%', '“54%” is a share'],
    ['coin', 'Heads,Tails\n54%,46%', '“54%” is a share'],
    ['d3', 'roll\n1    0.25\n2    0.45\n3    0.30\nName: proportion, dtype: float64', '“0.25” is a share'],
    ['d3', 'Percentages\nPupil,1,2,3\nAnn,30,50,20\nBo,33,33,33', '“Percentages” is a share'],
    ['d20', '1: 3\n2-19: 14\n20: 3', '“2-19” stands for several'],
    ['d20', 'Name,1-10,11-20\nAnn,4,6\nBo,5,5', '“1-10” stands for several'],
    ['d6', 'Odd: 4\nEven: 6', '“Odd” stands for several'],
    ['d6', 'Six: 2\nNot six: 4', '“Not six” stands for several'],
    ['d20', '1d20+3 = 18\n1d20+3 = 7', '“1d20+3” is another roll'],
    ['d6', 'Name,d6,d4\nAnn,3,1\nBo,5,4', '“d4” is another roll'],
    ['2d2', ',1,2\n1,3,4\n2,5,n/a', '“n/a” is not a count'],
    ['d3', '1 (20%)\n2 (50%)\n3 (30%)', '“20%” is a share'],
    ['d6', 'Name,Sixes\nAnn,5\nBo,4\nCy,6', 'Only “Sixes” is counted'],
    ['coin', 'Name,Heads\nAnn,6\nBo,4', 'Only “Heads” is counted'],
    [
      'd6',
      'Name,Roll\nAnn,3\nBo,n/a\nCy,5\nDi,5',
      'Line 3: Cannot read “n/a”: a result runs from 1 to 6. Correct it',
    ],
    ['equal', 'Name,Choice\nAnn,red\nBo,n/a\nCy,blue\nDi,red', 'Line 3: Cannot read “n/a”'],
  ])('of %s that lacks its counts is refused for that: %j', (claim, text, cause) =>
    expect(describeEntryProblem(read(claim, text).problem, readClaim(claim).value, 'en')).toContain(cause),
  );

  test.each([
    ['equal', ['Red', 'Blue', 'Dark green', 'Pink'], [12, 9, 14, 3], [12, 9, 14, 3]],
    ['coin', ['Heads', 'Tails'], [12, 9], [12, 9]],
    ['d4', [1, 2, 3, 4], [12, 8, 11, 9], [12, 8, 11, 9]],
    ['d6', [2, 3, 4], [12, 8, 11], [0, 12, 8, 11, 0, 0]],
    ['d4', NAMES.slice(0, 3), [3, 4, 4], [0, 0, 1, 2]],
  ])('of %s under %j is read whichever lines change their punctuation', (claim, names, numbers, counts) => {
    const signs = [' ', ': ', ', ', '\t', ' - ', ' = ', ' x'];
    for (const [usual, other] of signs.flatMap((sign, at) => signs.slice(0, at).map((one) => [one, sign])))
      for (let chosen = 1; chosen < 2 ** names.length - 1; chosen++) {
        const used = names.map((_, at) => ((chosen >> at) & 1 ? other : usual));
        const text = names.map((name, at) => name + used[at] + numbers[at]).join('\n');
        // A first line that is alone in its punctuation may be a title.
        const mayBeTitle = used.lastIndexOf(used[0]) === 0 && ['Red', 'Ann'].includes(names[0]);
        const result = read(claim, text);
        const { layout, pins } = mayBeTitle ? result.problem.options[0] : {};
        expect(read(claim, text, { layout, ...pins }).value?.evidence.counts, text).toEqual(counts);
      }
  });

  test.each([
    ['Trial 1', 'Trial 2'],
    ['Attempt 2:', 'Attempt 5:'],
    ['Group A', 'Group B'],
    ['第一组', '第二组'],
  ])('in blocks under %s and %s is added up', (first, second) => {
    for (const [block, counts] of [
      ['3 4 4\n1 4 2', [2, 2, 2, 6]],
      ['1: 1\n2: 2\n3: 0\n4: 3', [2, 4, 0, 6]],
      ['Face,Count\n1,1\n2,2\n3,0\n4,3', [2, 4, 0, 6]],
    ])
      expect(read('d4', [first, block, second, block].join('\n')).value?.evidence.counts, block).toEqual(
        counts,
      );
  });

  test.each(['', 'Red/Blue'])('of two dice in a grid with the corner %j gives their totals', (corner) =>
    inEveryShape(({ between }, write) => {
      const throws = upTo(60).map(() => [between(1, 6), between(1, 6)]);
      const times = (red, blue) => throws.filter(([a, b]) => a === red && b === blue).length;
      const text = write([
        [corner, ...upTo(6)],
        ...upTo(6).map((red) => [red, ...upTo(6).map((blue) => times(red, blue))]),
      ]);
      const result = read('2d6', text);
      const isRight =
        String(result.value?.evidence.counts) === String(countsIn(throws.map(sum), upTo(11, 2)));
      return isRight ? undefined : [result.problem ?? 'MISREAD', text];
    }),
  );

  test('with n/a for any one count is refused for that cell', () =>
    inEveryShape((choose, write) => {
      const rows = byPupil('Name', String)(truthOf(choose));
      rows[choose.between(1, rows.length - 1)][choose.between(1, 6)] = 'n/a';
      const text = write(rows);
      const { problem } = read('d6', text);
      return problem?.code === 'not-a-count' && problem.entry === 'n/a' ? undefined : [problem, text];
    }));

  test.each([
    ['coin', ['Heads', 'Tails']],
    ['coin', ['正面', '反面']],
    ['10%', ['Drop', 'No drop']],
    ['d4', ['1', '2', '3', '4']],
    ['d6', WORDS],
    ['red 50%, blue 30%, green 20%', ['Red', 'Blue', 'Green']],
  ])('of %s by numbered groups under %j is read with its totals, for any number of groups', (claim, names) =>
    inEveryShape(({ between }, write) => {
      const counts = upTo(between(2, 8)).map(() => names.map(() => between(7, 40)));
      const text = write(withTotals([['Group', ...names], ...counts.map((row, at) => [at + 1, ...row])]));
      const result = read(claim, text);
      // With as many groups as faces, "Group" could as well head the numbers along the top.
      const isRight =
        String(upTo(counts.length)) === String(names)
          ? result.problem?.code === 'which-layout'
          : String(result.value?.evidence.counts) === String(transpose(counts).map(sum));
      return isRight ? undefined : [result.problem ?? result.value.evidence.counts, text];
    }),
  );

  test.each(['Player,Kills,Drops\nAnn,300,2\nBo,3,30', 'Player,Ann,Bo\nKills,300,3\nDrops,2,30'])(
    'with more drops than tries is refused for that: %j',
    (text) => expect(read('1%', text).problem).toEqual({ code: 'over-tries', entry: '30', line: 3 }),
  );

  test('in JSON has names without their quotes', () =>
    expect(read('equal', '{"red": 14, "blue": 12}').value.claim.names).toEqual(['red', 'blue']));

  test('in question names what an answer would leave out', () => {
    const { options } = read('d4', 'Face,O,E\n1,7,9\n2,12,9\n3,8,9\n4,9,9').problem;
    expect(describeOption(options[1], 'en')).toBe('Result, count, without “E” (36): 1:7 2:12 3:8 4:9');
  });

  test('whose total does not add up is refused, and is read once that is skipped', () => {
    const text = 'Face,A,B,Total\n1,2,3,5\n2,4,4,9';
    expect(read('d2', text).problem).toEqual({ code: 'wrong-total', line: 3, stated: 9, sum: 8 });
    expect(read('d2', text, { columns: { 4: 'skip' } }).value.evidence.counts).toEqual([5, 8]);
    expect(read('d2', '1: 3\n2: 4\nTotal: 8').problem).toMatchObject({ code: 'wrong-total', sum: 7 });
  });

  test('in a form that no layout knows is read by its roles', () => {
    const text = '88,2,9,1\n12,1,9,2\n40,2,9,3';
    expect(read('d2', text).ok).toBe(false);
    expect(
      read('d2', text, { columns: { 1: 'skip', 2: 'outcome', 3: 'skip' } }).value.evidence.counts,
    ).toEqual([2, 4]);
  });
});
