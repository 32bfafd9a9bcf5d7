import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULES } from '#engine/gomoku/rules.ts';
import { pointName } from '#formats/games/point-names.ts';
import { readGame } from '#formats/games/read.ts';
import { writeSgf } from '#formats/games/write-sgf.ts';
import { gameProblems } from '#formats/games/words.ts';
import { drawBoard } from '../../src/cli/draw-gomoku.ts';
import { board, points, randomBoards } from '../engine/gomoku/boards.ts';

function read(text) {
  const game = readGame(text);
  if (!game.ok) return gameProblems.en(game.problem);
  const { size, moves } = game.value.board;
  return `${size}: ${moves.map((point) => pointName(point, size)).join(' ')}`;
}

test.each([
  'h8 i9 h10',
  'H8, I9, H10',
  'h8i9h10',
  'h8_i9_h10',
  'h8 i9 / h10',
  '* h8\n* **i9**\n* *h10* *',
  'Move,Seconds\nh8,3\ni9,7\nh10,4\nresign,5',
  'h8-i9-h10',
  'h8 → i9 → h10',
  '1. h8 2. i9 3. h10',
  '1.h8 i9 2.h10 1-0',
  '1) h-8\n2) i-9\n3) h-10',
  '\uFEFFh8\r\ni9\r\nh10\r\n',
  'Ｈ８，Ｉ９，Ｈ１０',
  '黑h8、白i9、黑h10',
  '第1手 黑棋 H8；第2手 白棋 I9；第3手 黑棋 H10。黑胜',
  'Black: h8\nWhite: i9\nBlack: h10',
  'B h8 W i9 B h10',
  '["h8", "i9", "h10"]',
  'move,colour,point\n1,black,h8\n2,white,i9\n3,black,h10',
  'point,move\nh8,1\ni9,2\nh10,3',
  'point,colour,move\nh8,black,1\ni9,white,2\nh10,black,3',
  'row,column,move\n8,h,1\n9,i,2\n10,h,3',
  '"move";"column";"row"\r\n"1";"h";"8"\r\n"2";"i";"9"\r\n"3";"h";"10"\r\n;;\r\n',
  '#\tWhite\tBlack\n1\ti9\th8\n2\t\th10\n3\t\t',
  'No,Black,White\n1,h8,i9\n3,h10,\nBlack wins',
  'Turn,Side,Stone\n1,B,h8\n1,W,i9\n2,B,h10',
  'note,move,point,seconds\n"#1, as ""usual""\n15x20",1.0,h8,3\nj9 was better,2.0,i9,12\n,3.0,h10,7',
  'Move,Better\nh8,h8\ni9,h9\nh10,g9',
  '手数,颜色,落点,备注\n3,黑,h10,好棋\n2,白,i9,\n1,黑,h8,天元',
  '| No. | Move |\n|---|---|\n| 1 | h8 |\n| 2 | i9 |\n| 3 | h10 |',
  'Black, Ann\nWhite, Bo\nh8 i9, h10',
  'Club final, 2 March\n\nh8 i9 # a quiet start\nh10',
  'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,7,120\r\n8,6,45\r\none.exe\r\n2nd.zip\r\n-1\r\n1,Freestyle',
  '(;GM[4]FF[4]SZ[15];B[hh];W[ig];B[hf])',
  '(;GM[4]C[B[aa\\] (not a move)]B[hh]W[ig]B[hf])',
  '(;GM[4];B[hh](;W[ig](;B[hf])(;B[aa]))(;W[bb]))',
  '(;KM[0];B[hh];W[ig];B[hf])',
  '(;GM[4]AB[hh]AW[ig];B[hf];W[])',
  '(;GaMe[4]SiZe[15];Black[hh];White[ig];Black[hf])',
  '(;GM[1]SZ[15];B[hh];W[ig];B[hf])',
  '(;GM[5]SZ[15];B[hh];W[ig];B[hf])',
  '1. h8   3. h10\n2. i9',
  '3. h10\n2. i9\n1. h8',
  '2. h10\n1. h8 i9',
  'h8 1 i9 2 h10 3',
  '#1 h8 #2 i9 #3 h10',
  '①h8②i9③h10',
  '1. h8 1... i9 2. h10',
  '1. h8 i9 2. h10 {g9 was better}',
  'h8! i9?! (too far) h10',
  '(h,8) (i,9) (h,10)',
  '1. h8 2. i9 3. h10 4.',
  'Step,Move\n3,h10\n1,h8\n2,i9',
  'Zug,Move\n3,h10\n1,h8\n2,i9',
  'No,Move,Reply\n1,h8,i9\n2,h10,',
  '2026-05-01\nh8 i9 h10',
  'Club final R1\nh8 i9 h10',
  'Club night, table B4\nh8 i9 h10',
  'League game G7\n\nh8 i9 h10',
  'Table B2\n1. h8 i9 2. h10',
  'h8 i9 h10\nResult: 1-0',
  'h8 i9 h10 ½-½',
  'From https://games.example/g/a1b2\nh8 i9 h10',
  '[Event "?"]\n[GameType "61,15"]\n\n1. h8 i9 2. h10 white 3. -- 0-1',
  '{[C5][甲队][乙队][先手胜][2026.05.01 09:30][校内赛];B(H,8);W(I,9)MARK[1];B(H,10)}',
  '<game id="7" rule="1">\n<move>h8 i9 h10</move>\n<info>a1</info>\n</game>',
  'https://games.example/board?v=a1&steps=h8_i9_h10',
  'https://games.example/v2/#/board/h8i9h10',
  'Look at this: https://games.example/b?pos=h8%2Ci9%2Ch10.',
  'http://127.0.0.1:4321/en/gomoku/?tree.moves=a1a2&play.moves=h8i9h10#figure-play',
])('reads %j', (text) => expect(read(text)).toBe('15: h8 i9 h10'));

test.each([
  ['size 20\nt20 a1', '20: t20 a1'],
  ['19×19: s19', '19: s19'],
  ['9路 e5', '9: e5'],
  ['size 5', '5: '],
  ['size 20,,\nmove,column,row\n1,b,20\n2,b,1', '20: b20 b1'],
  ['b2 b3', '15: b2 b3'],
  ['Move,Note\nh8,"so\ni9,', '15: h8 i9'],
  ['    White  Black\n1.  i9     h8\n2.  h9     h10', '15: h8 i9 h10 h9'],
  ['# board size 20\nt20', '20: t20'],
  ['h8 # not 20x20', '15: h8'],
  ['lab/?lab.size=20&lab.moves=t20a1&lab.step=1', '20: t20 a1'],
  ['1. h8 i9 2. h10 white 3. -- h9', '15: h8 i9 h10 h9'],
  ['. . . . .\n. X . . .\n. . O . .\n. . . . .\n. . . . X', '5: b4 c3 e1'],
  [' abcde\n1X....\n2.....\n3.....\n4.....\n5....O', '5: a1 e5'],
  ['XXXXX\nX....\nOO.OO\n.....\nO....', '5: a5 a3 b5 b3 c5 d3 d5 e3 a4 a1 e5'],
  ['Piskvorky 20x20, 7:7, 0\n1,1,0\n20,20,0', '20: a20 t1'],
  ['(;GM[4]SZ[22];B[tt];W[va])', '22: t3 v22'],
  ['(;GM[4]SZ[5]AB[aa:ba]AW[ee][de])', '5: a5 e1 b5 d1'],
])('reads %j as %j', (text, expected) => expect(read(text)).toBe(expected));

test.each([
  ['', /no moves/],
  ['move,colour,point', /no moves/],
  ['h8 i9 h8', /Move 3, h8, is on an occupied point: move 1/],
  ['h8 i9 h16', /Move 3, h16, is outside the 15×15/],
  ['h8 a1 i8 a2 j8 a3 k8 a4 l8 a5', /Move 10, a5.*ended at move 9/],
  ['h8 ii h10', /Move 2, “ii”/],
  ['hh\ni9', /Move 1, “hh”/],
  ['h8 i9 10', /Move 3, “10”/],
  ['7,7 8,8', /Move 1, “7,7”, is only numbers/],
  ['Black: h8 h9 h10\nWhite: i9 i10', /Move 2, h9, is given to Black out of turn/],
  ['move,point\n1,h8\n2,i9\n4,h9', /number 4 does not follow on, at move 3/],
  ['move,point\n1,h8\n2,#REF!\n3,h9', /Move 2, “#REF!”/],
  ['No,Black,White\n1,h8,\n2,h10,h9', /Move 2, h10, is given to Black out of turn/],
  ['x,y\n7,7\n8,8', /Move 1/],
  ['PK\x03\x04\x14\0[Content_Types].xml\0h8', /not text.*CSV/],
  ['size 23\nh8', /23×23.*5×5 to 22×22/],
  [`(;GM[4]SZ[${'9'.repeat(400)}])`, /The board is 9{24}…/],
  ['15x20 h8', /must be square/],
  ['Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n8,6,0', /Move 2, “9,x,0”/],
  ['Piskvorky 15x15, 11:11, 0\n0,8,0', /Move 1, 0,8, is outside/],
  ['(;GM[1]FF[4]SZ[19];B[pd];W[dp])', /record of Go/],
  ['(;SZ[19]KM[6.5];B[pd];W[dp])', /record of Go/],
  ['(;GM[4];B[hh];W[i', /cut short/],
  ['(;GM[4];B[hh];B[ii])', /Move 2, B\[ii\], is given to Black/],
  ['(;GM[4];B[hh];W[];B[ii])', /Move 2 is a pass/],
  ['(;GM[4];B[h8])', /Move 1, “B\[h8\]”/],
  ['(;GM[4]AB[aa][bb])', /2 black and 0 white/],
  ['(;GM[4];B[aa];AE[aa])', /takes stones off/],
  ['(;GM[4];B[aa];W[bb];AB[cc]AW[dd])', /adds stones/],
  ['(;GM[4];B[hh];W[ig];B hf])', /damaged at “B hf/],
  ['(;GM[1]SZ[15];B[dd];W[ll];B[dl])', /record of Go/],
  ['(;GM[1]SZ[9];B[ee];W[ef];B[df])', /record of Go/],
  ['1. h8\n2. i9\n4. h9', /number 4 does not follow on, at move 3/],
  ['1. h8 i9 3. g9 g8', /number 3 does not follow on, at move 3/],
  ['2. i9 3. h10', /number 2 does not follow on, at move 1/],
  ['1. h8 i9 2. h10 3. g9 g8', /number 3 does not follow on, at move 4/],
  ['1. h8 i9 2. h10 (2. g9 g8) h9', /could be a variation/],
  ['Moves (latest first): h10 i9 h8', /“latest first” says that the moves run backwards/],
  ['h8 i9 j9* j8', /Move 4, “\*”/],
  ['h8\ni9\nj9\n*j8', /Move 4, “\*”/],
  ['Black,White\nh8,i9\nj9,j8*', /Move 4, “j8\*”/],
  ['h8 i9 j9->j8 i8', /Move 4, “->”/],
  ['h8, i9, j9/j8, i8', /Move 4, “\/”/],
  ['h8 ? h10', /Move 2, “\?”/],
  ['h8 … h10', /Move 2, “...”/],
  ['h8,,h10', /Move 2, “,,”/],
  ['Black opens h8\ni9 h10', /Move 1, “opens”/],
  ['Black opens h8\n\ni9 h10', /Move 1, “opens”/],
  ['h8 i9\nSecond game\ng7 g8', /Move 3, “Second”/],
  ['Move,Then\nh8,i9\nh10,h9', /column “Then” holds points too/],
  ['Move,Note\nh8,\n,forgot\nh10,', /Move 2, “forgot”/],
  ['Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,0\n8,,5', /Move 3, “8,,5”/],
  ['Piskvorky 15x15, 11:11, 0\n8,8,0\n9,1', /Move 2, “9,1”/],
  ['{[C6][甲][乙];B(J,10);W(I,9)}', /another game/],
  ['https://x.example/?a.moves=h8i9&b.moves=g7', /more than one game/],
  ['https://x.example/game/1234', /no moves/],
  ['.....\n.X...\n..O.\n.....\n.....\n.....', /row “..O.”/],
  ['.....\n.XX..\n.....\n.....\n.....', /2 black and 0 white/],
])('refuses %j', (text, message) => {
  expect(read(text)).toMatch(message);
  expect(gameProblems.zh(readGame(text).problem)).toMatch(/\p{Script=Han}/u);
});

test('says what it left out', () => {
  expect(readGame('My best game\nh8').value.notes).toEqual([{ code: 'skipped-line', text: 'My best game' }]);
  expect(readGame('(;GM[4];B[hh])(;GM[4];B[aa])').value.notes).toEqual([{ code: 'first-of-many', games: 2 }]);
});

test.each([
  ['h8 # a1 was next', 'Skipped “# a1 was next”.'],
  ['h8\nWhite resigned at once', 'Skipped “White resigned at once”.'],
  ['No,Move,Note\n1,h8,a1', 'Skipped the column “Note”.'],
  ['(;GM[4];B[hh](;W[ig])(;W[aa]))', 'The record has variations. This is its main line.'],
  ['(;GM[1]SZ[15];B[hh])', 'The record is marked as another game, but was read as five in a row.'],
  ['(;GM[4]C[Good start];B[hh]C[Why?])', expect.stringContaining('2 notes, starting “Good start”')],
  [
    'Rule: renju\nh8 a1 i8 a15 j9 o1 j10 o15 j8 c3 j8',
    'Move 9 is a double three, which loses in renju, so the game ends there. Left out 2 more: c3 j8.',
  ],
  ['(;GM[4]RU[Caro];B[hh])', expect.stringContaining('“Caro”')],
])('of %j it says: %s', (text, note) => {
  expect(
    readGame(text, 15, text.includes('renju') ? 'renju' : undefined).value.notes.map(gameProblems.en),
  ).toEqual([note]);
  expect(gameProblems.zh(readGame(text).value.notes[0])).toMatch(/\p{Script=Han}/u);
});

test.each([
  ['(;GM[4]RU[Soosyrv-8];B[hh])', 'renju'],
  ['(;GM[4]RU[1];B[hh])', 'standard'],
  ['(;GM[4]RU[0];B[hh])', 'freestyle'],
  ['Piskvorky 15x15, 11:11, 0\n8,8,0\na.zip\nb.zip\n-1\n1,Standard15_1', 'standard'],
  ['[GameType "61,15"]\n1. h8', 'standard'],
  ['<game rule="1"><move>h8</move></game>', 'renju'],
  ['<rule id="9" name="Gomoku"/><game rule="9"><move>h8</move></game>', 'standard'],
  ['Rule: Renju\nh8', 'renju'],
  ['size 15 standard: h8', 'standard'],
  ['规则：无禁手\nh8', 'freestyle'],
  ['rule,renju\nNo,Move\n1,h8', 'renju'],
  ['?lab.moves=h8&lab.rule=renju', 'renju'],
  ['Renju club night\nh8', undefined],
])('%j states the rule %s', (text, rule) => {
  for (const usual of RULES)
    expect(readGame(text, 15, usual).value.board).toEqual(board('h8', 15, rule ?? usual));
});

test('the command’s drawing of a game reads back as the same stones', async () => {
  const property = fc.property(randomBoards(9, 50), (game) => {
    const { cells, winner } = readGame(`${drawBoard(game)}\n\nBest: a1 (*).`).value.board;
    expect([cells, winner]).toEqual([game.cells, game.winner]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('SGF with a review’s notes holds its proofs, and reads back as the same game', () => {
  const game = board('h8 i9 h10');
  const [h8, i9, h10, a1, b1] = points('h8 i9 h10 a1 b1');
  const text = writeSgf(game, [
    { number: 1, move: h8, verdict: 'best', best: h8, line: [], comment: 'Fine' },
    { number: 2, move: i9, verdict: 'losing', best: b1, line: [i9, a1], comment: 'A ] or \\' },
    { number: 3, move: h10, verdict: 'missed-win', best: a1, line: [a1], comment: 'Missed' },
  ]);
  expect(text).toContain(
    ';B[hh](;W[ig]BM[2]C[A \\] or \\\\](;B[hf]BM[2]C[Missed])(;B[ao]))(;W[ig];B[ao])(;W[bo]))',
  );
  expect(readGame(text).value.board).toEqual(game);
});

test.each([' ', '1', 'a', '(', '[', '\n', 'h8', ',', '","', '[aa:vv]'])(
  'a megabyte of %j gets a named answer, and more is refused',
  (unit) => {
    const filler = unit.repeat((2 ** 20 - 64) / unit.length);
    for (const start of ['', 'move,point\n1,h8\n', '(;GM[4]C[', '(;GM[4]AB', 'Piskvorky 15x15\n1']) {
      const game = readGame(`${start}${filler})`);
      expect(game.ok ? '' : gameProblems.en(game.problem)).toMatch(/^.{0,200}$/);
    }
    expect(readGame(filler + filler).problem.code).toBe('too-long');
  },
);

test('SGF that we write reads back as the same game', async () => {
  expect(writeSgf(board('h8 i9'))).toBe('(;FF[4]GM[4]CA[UTF-8]RU[Freestyle]SZ[15];B[hh];W[ig])\n');
  await fc.assert(
    fc.property(fc.oneof(randomBoards(5), randomBoards(22, 60)), (game) => {
      expect(readGame(writeSgf(game)).value.board).toEqual(game);
    }),
    { seed: 1, numRuns: 50 },
  );
});
