import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { EngineProcess } from '../../scripts/match/engine-process.ts';
import { refereeMatch } from '../../scripts/match/match.ts';
import { parseOpenings } from '../../scripts/match/openings.ts';
import { ProtocolEntrant, textbookEntrant } from '../../scripts/match/entrants.ts';
import { verdictOn } from '../../scripts/match/sequential.ts';
import { summarise } from '../../scripts/match/summary.ts';
import { describeTally, pairsOf, shareOf, tallyOf } from '../../scripts/match/tally.ts';
import { board, points } from '../engine/gomoku/boards.ts';

const folder = mkdtempSync(join(tmpdir(), 'gomoku match '));
afterAll(() => rmSync(folder, { recursive: true }));

// It knows no RESTART, chatters, and gives its arguments as its moves. Like Rapfi, it must not be hurried.
const script = join(folder, 'scripted.cjs');
writeFileSync(
  script,
  `const moves = process.argv.slice(2);
  let movedAt = 0;
  require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line !== 'END' && Date.now() - movedAt < 25) console.log('ERROR hurried');
    if (/^(TURN|DONE)/.test(line)) movedAt = Date.now();
    if (line.startsWith('START')) console.log('OK');
    if (line === 'RESTART') console.log('UNKNOWN');
    if (line === 'END' || (line === 'DONE' && moves[0] === 'crash')) process.exit();
    if (/^(TURN|DONE|BEGIN)/.test(line) && moves.length) console.log('MESSAGE 1,1\\r\\n' + moves.shift());
  });`,
);
const command = (moves) => `"${process.execPath}" '${script}' ${moves}`;
const scripted = (moves) => new ProtocolEntrant(command(moves), 10);
const row = (y) => [0, 1, 2, 3, 4].map((x) => `${x},${y}`).join(' ');

test('each opening is played with both colours, and the rules name the winner', async () => {
  const games = await refereeMatch([scripted(row(0)), scripted(row(1))], [board('h8')]);
  expect(games.map(({ colour, result, forfeit }) => [colour, result, forfeit])).toEqual([
    ['black', 'lost', undefined],
    ['white', 'won', undefined],
  ]);
  expect(games[1].board.winningLine).toEqual(points('a15 b15 c15 d15 e15'));
});

test('a match is refereed by its opening’s rule', async () => {
  const six = () => scripted('0,0 1,0 2,0 4,0 5,0 3,0');
  const outcome = async (rule) => {
    const scattered = scripted('0,5 2,5 4,5 6,5 8,5 10,5');
    const [game] = await refereeMatch([six(), scattered], [{ ...board('h8 h2'), rule }]);
    return [game.result, game.board.moves.length];
  };
  expect([await outcome('freestyle'), await outcome('renju')]).toEqual([
    ['won', 13],
    ['lost', 13],
  ]);
});

test.each([
  ['7,7', 'it played h8, which is taken'],
  ['15,0', 'off the board'],
  ['ERROR', 'with "ERROR"'],
  ['crash', 'it exited'],
])('an engine whose move is %s forfeits', async (move, cause) => {
  const entrants = [{ ...textbookEntrant(), move: async ({ cells }) => cells.indexOf(null) }, scripted(move)];
  const games = await refereeMatch(entrants, [board('h8')]);
  expect(tallyOf(games)).toEqual({ won: 2, drawn: 0, lost: 0 });
  for (const { forfeit } of games) expect(forfeit).toContain(cause);
  const summary = summarise(games, entrants).join('\n');
  expect(summary).not.toContain('%');
  expect(summary).toContain(`Second engine: 2 forfeits, ${move === 'crash' ? 2 : 0} crashes`);
});

test('the summary scores a match that was played, and counts each side’s overruns', () => {
  const games = [
    { result: 'won', times: [[90, 105, 150], [10]] },
    { result: 'lost', times: [[95], [30]] },
  ];
  expect(summarise(games, [{ allowance: 100 }, { allowance: 100 }])).toEqual([
    expect.stringMatching(/^The first engine scored 50%/),
    'First engine: 0 forfeits, 0 crashes, 1 overrun; 110 ms a move.',
    'Second engine: 0 forfeits, 0 crashes, 0 overruns; 20 ms a move.',
  ]);
});

test('the command fails if a game was forfeited', () => {
  const openings = join(folder, 'openings.txt');
  writeFileSync(openings, 'h8');
  const args = ['scripts/match.ts', command(row(0)), command('crash'), '--openings', openings];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect([status, stdout]).toEqual([1, expect.stringContaining('No score: 2 of 2 games were forfeited.')]);
});

test('an engine that is silent, or missing, is a fault with a cause', async () => {
  const silent = new EngineProcess(command(''));
  await silent.ask(['START 15'], /^OK/, 60_000);
  await expect(silent.ask(['BEGIN'], /,/, 20)).rejects.toThrow('no answer to BEGIN in 20 ms');
  silent.end();
  const missing = new ProtocolEntrant(`"${join(folder, 'missing')}"`, 10);
  await expect(refereeMatch([missing, scripted('')], [board('h8')])).rejects.toThrow(
    /^The first engine, .*missing", did not start: it could not be run/,
  );
});

test('the interval is Wilson’s', () => {
  // Newcombe, "Two-sided confidence intervals for the single proportion", 1998: 81 of 263.
  const { low, high } = shareOf({ won: 81, drawn: 0, lost: 182 });
  expect([low.toFixed(4), high.toFixed(4)]).toEqual(['0.2553', '0.3662']);
  expect(describeTally({ won: 47, drawn: 1, lost: 0 })).toMatch(/^99% \(9\d–100\), \+47 =1 −0$/);
});

test('openings come as lines or as JSON, and a bad one is named', () => {
  const both = [board('h8 i9'), board('a1')];
  expect(parseOpenings('h8 i9\r\n\r\na1\r\n')).toEqual(both);
  expect(parseOpenings('{"openings":[{"moves":"h8 i9"},{"moves":"a1"}]}')).toEqual(both);
  expect(() => parseOpenings('h8\nh8 h8')).toThrow(/^Opening 2: /);
  expect(() => parseOpenings('a1 a2 b1 b2 c1 c2 d1 d2 e1')).toThrow('finished game');
  expect(() => parseOpenings('{"openings":[{}]}')).toThrow('no "moves"');
  expect(() => parseOpenings('{}')).toThrow('no openings');
});

test.each([
  [0.5, 'not stronger'],
  [0.55, 'stronger'],
])('at a true share of %f, the sequential test errs about as seldom as it promises', (share, right) => {
  const generator = xoshiro128(1);
  const game = () => ({ result: generator.next() / 2 ** 32 < share ? 'won' : 'lost' });
  const verdicts = Array.from({ length: 200 }, () => {
    const pairs = [];
    while (!verdictOn(pairs)) pairs.push(...pairsOf(Array.from({ length: 20 }, game)));
    return verdictOn(pairs);
  });
  // Five in a hundred would be ten.
  expect(verdicts.filter((verdict) => verdict !== right).length).toBeLessThan(18);
});

test('a sequential match stops as soon as it is sure', () => {
  const openings = join(folder, 'many.txt');
  writeFileSync(openings, 'h8\n'.repeat(50));
  const scattered = '0,2 2,2 4,2 6,2 8,2';
  const args = [
    'scripts/match.ts',
    command(row(0)),
    command(scattered),
    '--openings',
    openings,
    '--until-sure',
  ];
  const { stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect(stdout).toContain('The first engine is stronger.');
  expect(stdout.match(/^won as/gm).length).toBeLessThan(30);
});
