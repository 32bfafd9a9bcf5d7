// The game's levels, played as the essay tells the reader to, with the numbers that it quotes.
import { createCipheriv } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { entries } from '#engine/gf2/vector.ts';
import { independent } from '#engine/random/drops.ts';
import { twister } from '#engine/random/mersenne-twister.ts';
import { route } from '#engine/random/scenes/maze.ts';
import { hills, seedFromText } from '#engine/random/scenes/terrain.ts';
import { drawLoot } from '#engine/random/scenes/treasure.ts';
import { pickWreath } from '#engine/random/scenes/wreath.ts';
import { waysOf } from '#engine/random/swap-plans.ts';
import { listOf, sum } from '#engine/random/tally.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { BRAINS } from '../../components/randomness/figures/mind-reader/brains.ts';
import { placeAt } from '../../components/randomness/shared/maze/grid.ts';
import { bytesOf, recorded } from '../../components/randomness/shared/maze/recording-param.ts';
import { longestDrought } from '../../components/randomness/shared/maze/treasure-level.ts';
import { fireEvent, mountFigure } from '../support/mount.ts';
import { resultOf } from './randomness-results.ts';

const open = (id, query = '', state) => mountFigure(`randomness/${id}`, { query, state });
const KEYS = { U: 'ArrowUp', R: 'ArrowRight', D: 'ArrowDown', L: 'ArrowLeft', W: ' ' };
const gameIn = ({ store }) => store.frame.value.result;
const frameIn = (figure) => gameIn(figure).frames.at(-1);

function walk(figure, moves) {
  const board = figure.element.querySelector('[role="application"]');
  for (const move of moves) fireEvent.keyDown(board, { key: KEYS[move] });
}

function openEveryChest(figure) {
  while (!frameIn(figure).ending) {
    const { hero, chests } = frameIn(figure);
    walk(
      figure,
      chests.map((chest) => route(gameIn(figure).maze, hero, chest)).sort((a, b) => a.length - b.length)[0],
    );
  }
}

const lootOf = (chests) => chests.map(({ isGem }) => isGem);
const share = (count, holds) => listOf(count, holds).filter(Boolean).length / count;

describe('luck that feels fair', () => {
  test('the ghost outguesses a person, whose flips go on to the next figure and outlast a coin’s turn', async () => {
    const game = await open('outguess');
    const streaks = await open('streaks', '', game.state);
    const [heads, tails] = ['Heads', 'Tails'].map((name) => game.getByRole('button', { name }));
    for (const side of 'HHT'.repeat(21)) fireEvent.click(side === 'H' ? heads : tails);
    expect(game.readout()).toMatch(/That was a person! I guessed 5\d of 60/);
    expect(streaks.readout()).toContain('Caught');
    await game.press('Let a coin play');
    expect(game.readout()).toContain('That could be a real coin');
    await game.press('Back to my flips');
    expect(game.query()).toEqual({ 'streaks.flips': 'HHT'.repeat(20) });
  });

  test('about one real coin in nine is accused', () => {
    const accused = share(1500, (seed) => resultOf('outguess', 'coin', { seed }).verdict !== 'coin');
    expect(Math.abs(accused - 1 / 9)).toBeLessThan(0.02);
  }, 60_000);

  test('one game in fifteen has a drought of thirteen, and one in five a drought of ten', () => {
    const generator = xoshiro128(1);
    const droughts = listOf(40_000, () => longestDrought(drawLoot(generator, independent(0.25), 20)));
    expect(share(40_000, (game) => droughts[game] >= 13)).toBeCloseTo(0.065, 2);
    expect(share(40_000, (game) => droughts[game] >= 10)).toBeCloseTo(0.2, 2);
  });

  test('the first game has five gems and a drought of thirteen; with the right C, five and four', async () => {
    const honest = await open('chests');
    openEveryChest(honest);
    expect(honest.readout()).toBe('5 gems in twenty chests. Longest run of empties: 13.');
    expect(lootOf(resultOf('rolls'))).toEqual(frameIn(honest).loot);

    const rollsIn = (chests) => chests.map(({ roll }) => roll);
    expect(rollsIn(resultOf('fair-chests').rolls)).toEqual(rollsIn(resultOf('rolls')));
    expect(lootOf(resultOf('rising-rolls')).filter(Boolean)).toHaveLength(10);
    expect(resultOf('prd-guess', '', { c: 0.085 }).verdict).toBe('right');

    const mended = await open('fair-chests');
    expect(mended.readout()).toContain('25% of these chests pay, and no gem takes more than 12');
    openEveryChest(mended);
    expect(frameIn(mended).loot).toEqual(lootOf(gameIn(mended).rolls));
    expect(mended.element.textContent).toMatch(/Your rule: 5 gems.*4 empty/);
  });

  test('one press opens the rest of the mended chests, and recalls the old drought', async () => {
    const mended = await open('fair-chests');
    walk(mended, 'LUR');
    await mended.press('Open all');
    expect(frameIn(mended).loot).toHaveLength(20);
    expect(mended.readout()).toBe('5 gems, and a longest drought of 4. Under the old rule it was 13.');
  });

  test('the queues on show add up to the chests opened, however many there are', async () => {
    for (const c of [0.25, 0.125, 0.1, 0.085, 0.05]) {
      const { element } = await open('prd-guess', `prd-guess.c=${c}`);
      const numbers = [...element.querySelectorAll('text.end.strong')].map(({ textContent }) =>
        Number(textContent.replace(/<1|,|✓/g, '')),
      );
      const total = numbers.pop();
      expect(numbers.length).toBeLessThanOrEqual(12);
      expect(sum(numbers)).toBe(total);
    }
  });

  test('with the right C the gems stay and the complaints go', () => {
    const nights = listOf(200, (seed) => resultOf('evenings', '', { seed }));
    const total = (rule, name) => sum(nights.map((night) => night[rule][name]));
    expect(total(1, 'gems') / total(0, 'gems')).toBeCloseTo(1, 1);
    expect(total(0, 'unhappy')).toBeGreaterThan(600);
    expect(total(1, 'unhappy')).toBeLessThan(total(0, 'unhappy') / 40);
  });
});

describe('the ghost’s clock', () => {
  test('the first ghost alternates, as the clocks with odd a and c and an even m do', () => {
    expect(resultOf('zigzag').frames[0].turns.join('')).toMatch(/^(01)+$|^(10)+$/);
    const alternates = (preset) => resultOf('ghost-path', preset).alternates;
    expect(['sixteen', 'ghost', 'flower', 'prime'].map(alternates)).toEqual([true, true, false, false]);
    expect(resultOf('odd-even').turns.join('')).toBe('01'.repeat(8));
  });

  test('with one more number on its clock, the ghost stops alternating, and the chase starts afresh', async () => {
    const game = await open('mend-ghost');
    const latest = () => gameIn(game).game.frames.at(-1).turns;
    expect(latest()).toEqual(resultOf('zigzag').frames[0].turns);
    await game.press('Chase it in the maze');
    walk(game, 'WW');
    fireEvent.input(game.getByRole('slider', { name: 'Extra numbers' }), { target: { value: '1' } });
    expect(gameIn(game).game.frames).toHaveLength(1);
    await game.press('See trail');
    expect(game.query()).toEqual({ 'mend-ghost.extra': '1' });
    // The product stays under 2⁵³, so plain numbers are exact.
    const next = (state) => (state * 1664525 + 1013904223) % (2 ** 32 + 1);
    let state = 1;
    expect(latest()).toEqual(listOf(18, () => (state = next(state)) % 2).slice(-14));
    expect(game.readout()).toContain('136 years have shrunk to 388 days');
    expect(Math.floor(2 ** 32 / (365.25 * 24 * 3600))).toBe(136);
  });

  test('every odd clock mends the ghost for months at least, and one for a lifetime', async () => {
    const days = [1, 3, 5, 7, 9, 11, 13, 15].map(
      (extra) => resultOf('mend-ghost', '', { extra }).period / 86_400,
    );
    expect(Math.min(...days)).toBeGreaterThan(100);
    expect((await open('mend-ghost', 'mend-ghost.extra=15')).readout()).toMatch(/^Mended!.*68 years/);
    expect(Math.round(Math.max(...days) / 365.25)).toBe(68);
  });

  test('the size that mends it is the only prime, and a short period is given in minutes', async () => {
    const isPrime = (size) => listOf(2 ** 16 - 1, (index) => index + 2).every((factor) => size % factor);
    expect(listOf(17, (extra) => extra).filter((extra) => isPrime(2 ** 32 + extra))).toEqual([15]);
    expect((await open('mend-ghost', 'mend-ghost.extra=4')).element.textContent).toContain(
      'Period: 22 minutes',
    );
  });

  test('the clock of 17 has no turn to spare, and its ghost does not come home', () => {
    const { steering, isHome } = resultOf('clock-size', '', { size: 17 });
    expect([steering.turns.length, steering.turns.filter(Boolean).length, isHome]).toEqual([16, 8, false]);
  });

  test('the long track stands in for the game, its scores and its buttons until the chase begins', async () => {
    const game = await open('mend-ghost', 'mend-ghost.extra=1');
    expect(game.element.querySelector('.drawn')).not.toBeNull();
    expect(game.element.textContent).not.toMatch(/Caught|moves left|Wait|New game/);
    await game.press('Chase it in the maze');
    expect(game.element.querySelector('.drawn')).toBeNull();
    expect(game.element.textContent).toMatch(/Caught.*catch it three times.*Wait.*New game/);
  });

  test('of the small clocks, the even ones make staircases, and the clock of 19 walks in a circle', () => {
    for (let size = 16; size <= 23; size++) {
      const { steering, keepingColour } = resultOf('clock-size', '', { size });
      expect(/^(01)+$/.test(steering.turns.join(''))).toBe(size % 2 === 0);
      expect(keepingColour.length === 0).toBe(size % 2 === 0);
    }
    expect(sum(resultOf('clock-size', '', { size: 17 }).steering.turns)).toBe(8);
    expect(resultOf('clock-size', '', { size: 17 }).steering.states.slice(0, 3)).toEqual([7, 4, 6]);
    expect(resultOf('clock-size', 'nineteen').steering.track.at(-1).map(Math.abs)).toEqual([0, 0]);
  });

  test('the clock of nine leaves one right turn over, and both wreaths close', () => {
    const { numbers, turns, pairs, spare, wreath } = resultOf('spare-turn');
    expect(numbers).toEqual([1, 5, 3, 4, 8, 6, 7, 2, 0]);
    expect(pairs.map(([one, other]) => turns[one] + turns[other])).toEqual([1, 1, 1, 1]);
    expect(spare.map((hop) => turns[hop])).toEqual([0]);
    const wreaths = [wreath, resultOf('one-petal')];
    expect(wreaths.map(({ period, copies }) => `${period} × ${copies}`)).toEqual(['9 × 4', '125 × 6']);
    for (const { track } of wreaths) expect(Math.hypot(...track.at(-1))).toBeLessThan(1e-9);
  });

  test('at any angle, the clock of nine comes home after one period for each corner', () => {
    for (let corners = 3; corners <= 12; corners++) {
      const { track } = resultOf('wreath', '', { a: 4, c: 1, m: 9, corners });
      expect(track).toHaveLength(9 * corners + 1);
      expect(Math.hypot(...track.at(-1))).toBeLessThan(1e-9);
    }
  });

  test('every hunt opens with the ghost facing up, at the end of its trail', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { ghosts, trail } = resultOf('mind-reader', '', { seed }).frames[0];
      expect([ghosts[0], trail.at(-1)]).toEqual([{ place: 17, heading: 'U' }, 24]);
    }
  });

  test('the small clock hops as the essay says', async () => {
    const clock = await open('one-hop');
    expect(clock.readout()).toContain('38 steps. That is 2 laps of 16, with 6 left over');
    for (const state of [6, 1, 8, 11, 10, 5, 12]) await clock.press(`Hop on from ${state}`);
  });

  test('one spare right turn closes a wreath, with as many petals as asked for', async () => {
    expect((await open('ghost-path', 'lcg.a=4&lcg.c=1&lcg.seed=0')).readout()).toContain(
      '4 lefts and 5 rights',
    );
    expect(resultOf('ghost-path', 'flower').track.at(-1).map(Math.abs)).toEqual([0, 0]);
    const picked = listOf(30, (seed) => pickWreath(xoshiro128(seed)));
    for (const constants of picked) {
      const { period, copies, track } = resultOf('wreath', '', constants);
      expect([period, copies]).toEqual([constants.m, constants.corners]);
      expect(Math.hypot(...track.at(-1))).toBeLessThan(1e-9);
    }
    const wreath = await open('wreath');
    await wreath.press('Surprise me');
    expect(wreath.query()).not.toEqual({});
  });
});

describe('the ghost’s mind', () => {
  test('guessing a Twister gets about half', () => {
    const guesses = [...'LRRL'.repeat(5)];
    const hits = listOf(200, (seed) => resultOf('guess-turn', '', { seed, guesses }).hits).flat();
    expect(share(hits.length, (guess) => hits[guess])).toBeCloseTo(0.5, 1);
  });

  test('in the eighth turn the two h’s cancel', async () => {
    expect((await open('late-turn')).readout()).toBe('Turn 8 gives away h + i, which is a + b + c.');
  });

  test('the lit bits of a Twister’s state add up to its turn', () => {
    const random = xoshiro128(7);
    const state = Uint32Array.from(listOf(624, () => random.next()));
    const generator = twister(state.slice());
    const outputs = listOf(2000, () => generator.next());
    for (const turn of [1, 300, 2000]) {
      const total = sum(
        resultOf('twister-turn', '', { turn }).map((bit) => (state[bit >> 5] >>> (bit % 32)) & 1),
      );
      expect(total % 2).toBe(outputs[turn - 1] % 2);
    }
  });

  test('eight additions crack every baby, beginning with row 1 to row 8', async () => {
    const crack = await open('crack-eight');
    await crack.press(/^Row 1:/);
    await crack.press(/^Row 8:/);
    expect(crack.readout()).toMatch(/^Row 8 now says c = 0\. Now add it to another row that has c\.$/);
    for (let addition = 1; addition < 8; addition++) await crack.press('Do a step for me');
    expect(crack.readout()).toContain('Cracked!');
    const additions = crack.query()['crack-eight.additions'].split('_');
    for (let seed = 0; seed < 40; seed++) {
      const { known, turns, solved } = resultOf('crack-eight', '', { seed, additions });
      const foretold = solved.coming.map((terms) => sum(terms.map((term, bit) => term * known[bit])) % 2);
      expect(foretold).toEqual(turns.slice(8));
    }

    expect(crack.readout()).toContain('Turn 9 will be b + c + d.');
    const [ninth, ...later] = gameIn(crack).turns.slice(8);
    await crack.press(ninth ? 'Right turn' : 'Left turn');
    expect(crack.readout()).toMatch(/^No:.*Turn 10 will be c \+ d \+ e/);
    for (const turn of later) await crack.press(turn ? 'Left turn' : 'Right turn');
    expect(crack.readout()).toContain('7 of its 8 turns');
  });

  test.each([16, 32, 64, 128])('a jumble of %i bits is swept down to bits that fit every row', (bits) => {
    const stages = resultOf('jumble', '', { bits: `${bits}` });
    const [first, last] = [stages[0], stages.at(-1)].map(({ rows }) => rows.map(entries));
    expect(last.map((row) => row.slice(0, bits))).toEqual(
      listOf(bits, (row) => listOf(bits, (bit) => +(bit === row))),
    );
    for (const row of first)
      expect(sum(last.map((solved, bit) => solved[bits] * row[bit])) % 2).toBe(row[bits]);
    // The row that is shown as keeping each letter has it.
    for (let column = 0; column < bits; column++)
      expect(entries(stages[column].rows[column])[column]).toBe(1);
    if (bits === 128) expect(Math.round(stages.at(-1).additions / 1000)).toBe(8);
  });

  test('a Twister that is fitted to ChaCha20 foretells about half of its turns', () => {
    const { coming, foretold } = resultOf('unreadable');
    expect(foretold).toHaveLength(300);
    expect(share(300, (turn) => coming[turn] === foretold[turn])).toBeCloseTo(0.5, 1);
  }, 60_000);

  test('the ghost follows all 300 foretold turns', async () => {
    const future = await open('future');
    await future.press('Read its mind');
    await expect.poll(future.readout).toMatch(/Cracked, in 1,0\d\d,\d{3} additions/);
    await future.press('Let it go');
    await expect.poll(future.readout, { timeout: 30_000 }).toContain('300 out of 300');
    const maze = await open('mind-reader', '', future.state);
    await expect.poll(maze.readout).toContain('its next six steps');
  }, 90_000);

  test('the Twister is read, and every turn comes true', async () => {
    const game = await open('mind-reader');
    await game.press('Read its mind');
    await expect.poll(game.readout).toContain('its next six steps');
    walk(game, 'W'.repeat(12));
    expect(game.readout()).toBe('Predictions that came true: 12 of 12.');
  }, 60_000);

  test('ChaCha20 is not', async () => {
    const game = await open('mind-reader', 'mind-reader.brain=chacha&mind-reader.read=1');
    await expect.poll(game.readout).toContain('0 = 1');
  }, 60_000);

  test('and it is OpenSSL’s ChaCha20', () => {
    const key = Buffer.alloc(32);
    key.writeUInt32LE(7);
    const stream = createCipheriv('chacha20', key, Buffer.alloc(16)).update(Buffer.alloc(4 * 3000));
    const generator = BRAINS.chacha(7);
    expect(listOf(3000, () => generator.next())).toEqual(
      listOf(3000, (word) => stream.readUInt32LE(4 * word)),
    );
  });
});

describe('a world in one number', () => {
  const boardOf = (figure) => figure.element.querySelector('[role="application"]').getAttribute('aria-label');

  test('a new game is the same again, and a name starts another afresh', async () => {
    const game = await open('same-again');
    walk(game, 'LUR');
    const first = boardOf(game);
    await game.press('New game');
    walk(game, 'LUR');
    expect(boardOf(game)).toBe(first);
    expect(game.readout()).toContain('Same island');
    const { maze } = gameIn(game);
    fireEvent.input(game.getByRole('textbox'), { target: { value: 'Ada' } });
    expect(gameIn(game).frames).toHaveLength(1);
    expect(gameIn(game).maze).not.toEqual(maze);
    expect(gameIn(await open('island', '', game.state)).maze).toEqual(gameIn(game).maze);
  });

  test('a tap on the sea means the nearest road', () => {
    const { maze } = resultOf('island');
    expect([maze.exits[0], placeAt(maze, 0, 0)]).toEqual([[], 10]);
  });

  test('the name box starts empty, and keeps a name that begins with the word that stands in', async () => {
    const box = (await open('same-again')).getByRole('textbox');
    expect(box.value).toBe('');
    for (const value of ['islan', 'island', 'islander', '']) {
      fireEvent.input(box, { target: { value } });
      expect(box.value).toBe(value);
    }
  });

  test('a game played by keyboard comes back from its link, and is six bytes', async () => {
    const game = await open('replay');
    await game.press('New game');
    walk(game, 'LLLU');
    expect(game.query()).toEqual({ 'replay.moves': 'LLLU' });
    expect(boardOf(await open('replay', 'replay.moves=LLLU'))).toBe(boardOf(game));
    expect((await open('replay-bytes', '', game.state)).element.textContent).toMatch(/6 bytes.*252/);
  });

  test('a code alone brings a friend the island and the game, and they can play on it', async () => {
    const mine = await open('island', 'world.seed=Ada');
    walk(mine, 'LURDL');
    await mine.press('More');
    const code = mine.element.querySelector('code').textContent;
    expect(mine.readout()).toContain(`${code.length} characters`);

    const theirs = await open('island', 'world.seed=Bo');
    await theirs.press('More');
    const field = theirs.getByRole('textbox', { name: /A friend’s code/ });
    fireEvent.input(field, { target: { value: code.slice(0, -2) } });
    expect(theirs.element.textContent).toContain('That is not a whole code');
    fireEvent.input(field, { target: { value: ` ${code}\n` } });
    expect(boardOf(theirs)).toBe(boardOf(mine));
    await theirs.press('New game');
    expect(gameIn(theirs).maze).toEqual(gameIn(mine).maze);
  });

  test('the slice of hills is a line of the island’s own map', () => {
    const layers = resultOf('layers');
    expect(layers.map(({ posts }) => posts.length - 1)).toEqual([5, 10, 20, 40, 80]);
    expect(resultOf('posts').posts).toEqual(layers[0].posts);
    const row = hills(xoshiro128(seedFromText('island')), 160, 160, 5).slice(32 * 160, 33 * 160);
    // The map measures from the sea, which the essay rounds to 64.
    row.forEach((height, at) =>
      expect(sum(layers.map(({ ground }) => ground[at])) - 100 * height).toBeCloseTo(63.519, 3),
    );
  });

  test.each([
    ['at=0.5', '0.5 × 0.5 ≈ 19.Its top is at 100 − 19 = 81. Dry land!'],
    ['at=-1', '1 × 1 = 75.Its top is at 100 − 75 = 25. Drowned.'],
    ['at=1&drown.height=139', '139 − 75 = 64. Wet feet.'],
    ['at=1&drown.height=140', '140 − 75 = 65. Dry land!'],
  ])('a hill on the bowl, with %s', async (link, sentence) => {
    expect((await open('drown', `drown.${link}`)).readout()).toContain(sentence);
  });

  test('each square doubles the maps, all different, until 64 of them match the seeds', async () => {
    for (let squares = 1; squares <= 7; squares++) {
      const { before, maps } = resultOf('doubling', '', { squares });
      expect(2 * new Set(before.map(String)).size).toBe(Number(maps));
    }
    const figure = await open('doubling', 'doubling.squares=63');
    await figure.press('One more square');
    expect([...figure.element.querySelectorAll('dd')].map((number) => number.textContent)).toEqual(
      Array(2).fill('18,446,744,073,709,551,616'),
    );
    for (const maps of [2, 4, 8]) {
      await figure.press('One more square');
      expect(figure.element.textContent).toContain(`only 1 map in ${maps}`);
    }
  });

  test('a dig makes a lake in the land or an islet in the sea, and can be undone', async () => {
    const world = await open('world');
    const { heights, peak } = gameIn(world);
    await world.press('Dig at the summit');
    expect(gameIn(world).heights[224 * peak.south + peak.east]).toBeLessThan(0);
    expect(world.readout().replace(/\s/g, '')).toContain(`+(${peak.east},${peak.south})`);
    await world.press('Undo a dig');
    expect(gameIn(world).heights).toEqual(heights);
    const corner = resultOf('world', '', { digs: [0] }).heights;
    expect([heights[0] < 0, corner[0] > 0, corner[223] === heights[223]]).toEqual([true, true, true]);
  });

  test('right, down, down, left is 107, and an arrow turns without touching the others', async () => {
    const byte = await open('four-moves');
    expect(byte.readout()).toBe('64 + 32 + 8 + 2 + 1 = 107');
    await byte.press('Move 4: Left');
    await byte.press('Move 1: Right');
    expect(gameIn(byte).moves.join('')).toBe('DDDU');
  });

  test('a full game is 24 bytes, or 32 characters', () => {
    expect(bytesOf(recorded(60).samples.at(-1))).toHaveLength(24);
    expect(recorded(60).format(recorded(60).samples.at(-1))).toHaveLength(32);
  });

  test('sinking the hills all the way gives the island: by 75 at an edge, and a quarter of that halfway', () => {
    const [flat, sunk] = [resultOf('flood'), resultOf('flood', 'island')];
    expect(sunk).toEqual(resultOf('world').heights);
    const drops = [0, 56, 112].map((east) => 100 * (flat[64 * 224 + east] - sunk[64 * 224 + east]));
    expect(drops.map(Math.round)).toEqual([75, 19, 0]);
  });
});

describe('the shape of luck', () => {
  function inMiddle(power) {
    const gems = listOf(200, (seed) => resultOf('even-rain', '', { seed, power }).gems).flat();
    return share(gems.length, (gem) => gems[gem].every((part) => Math.abs(part) < 1 / 7));
  }

  test('the middle square gets six times its share, which with the root is 16 gems a game', () => {
    const fair = 1 / (Math.PI * 3.5 ** 2);
    expect(inMiddle(1) / fair).toBeCloseTo(6, 0);
    expect(Math.abs(600 * inMiddle(0.5) - 16)).toBeLessThan(1);
  });

  test('the rain is hidden until it is let fall, and then the middle is the place to stand', async () => {
    const game = await open('gem-rain');
    expect(game.element.textContent).toContain('0 on your square');
    await game.press('Let it rain');
    await expect.poll(game.readout, { timeout: 10_000 }).toContain('Walk about');
    walk(game, 'UURR');
    const middle = gameIn(game).filter((gem) => gem.every((part) => Math.abs(part) < 1 / 7));
    expect(game.readout()).toContain(`${middle.length} gems on one square!`);
  });

  test('the square root mends it', async () => {
    const mended = await open('even-rain', 'even-rain.power=0.5');
    expect(mended.readout()).toContain('gets 25% of the gems. Fixed!');
    expect(parseInt(mended.element.querySelector('.maze-status').textContent)).toBeLessThan(30);
  });

  test('the last rain starts as the reader’s galaxy, and is mended without spoiling it', async () => {
    const game = await open('last-rain', 'galaxy.power=2&galaxy.pull=4');
    expect(game.store.values.value).toMatchObject({ power: 2, pull: 4 });
    expect(gameIn(game).ghost).toBe(24);
    const slide = (name, value) => fireEvent.input(game.getByRole('slider', { name }), { target: { value } });
    slide('Power', 4);
    expect(game.readout()).toContain('still huddle in arms');
    slide('Pull', 0);
    expect(game.readout()).toContain('A fair rain!');
    expect(game.query()).toMatchObject({ 'galaxy.power': '2', 'galaxy.pull': '4' });
  });

  test('the ghost wins every game of the galaxy’s rain, and only its share of the mended one', () => {
    const shares = (changes) =>
      listOf(20, (round) => {
        const { totals, ghost } = resultOf('last-rain', '', { round: round + 1, ...changes });
        return totals[36] / (totals[36] + totals[ghost]);
      });
    expect(Math.max(...shares({}))).toBeLessThan(0.15);
    expect(Math.max(...shares({ power: 0.5 }))).toBeLessThan(0.45);
    expect(Math.abs(sum(shares({ power: 0.5, pull: 1 })) / 20 - 0.5)).toBeLessThan(0.02);
  }, 60_000);

  test('a pull of 3 takes the star at a half to an eighth, and leaves the ends alone', async () => {
    const strays = resultOf('one-arm', 'cube');
    [0, 0.125, 1].forEach((stray, at) => expect(strays[4 * at]).toBeCloseTo(stray, 9));
    expect((await open('one-arm', 'one-arm.pull=3')).readout()).toContain('0.5 × 0.5 × 0.5 = 0.125');
  });

  test('the ringed star goes where the sentences say', () => {
    const path = resultOf('galaxy-steps').map(([[distance, turn]]) => [
      +distance.toFixed(6),
      +(360 * turn).toFixed(6),
    ]);
    expect(path).toEqual([
      [0.8, 30],
      [0.64, 30],
      [0.64, 60 / 8],
      [0.64, 7.5 + 115.2],
    ]);
  });

  test('with the square root and no pull, a twisted galaxy is even', () => {
    const stars = listOf(10, (seed) =>
      resultOf('galaxy', '', { seed, power: 0.5, pull: 1, twist: 1.3 }),
    ).flat();
    const inWedge = ([distance, turn]) => distance < 0.5 && turn % 1 < 0.25;
    expect(share(stars.length, (star) => inWedge(stars[star]))).toBeCloseTo(1 / 16, 2);
  });
});

describe('the crooked shuffle', () => {
  test('the left chest wins 111 coins a thousand, the middle loses as much, and the right is fair', () => {
    const perThousand = (bet) => resultOf('shell-game', '', { bets: Array(150).fill(bet) }).winnings / 150;
    [111, -111, 0].forEach((gain, chest) =>
      expect(Math.abs(perThousand('ABC'[chest]) - gain)).toBeLessThan(12),
    );
  });

  test('the piles go 9, 18, 0, then 12, 9, 6, then 10, 8, 9', () => {
    expect(resultOf('follow-gem').piles.join(' ')).toBe('0,27,0 9,18,0 12,9,6 10,8,9');
    expect(resultOf('slow-shuffle').at(-1)).toEqual(resultOf('all-ways')[17].order);
  });

  test('each swap’s sum is the one that a reader would work out', async () => {
    const sumAt = async (step) =>
      (await open('follow-gem', `follow-gem.step=${step}`)).readout().replace(/\s/g, '');
    expect(await sumAt(2)).toContain('18−6−6+3=9');
    expect(await sumAt(3)).toContain('6−2−2+4+3=9');
  });

  test('the hat gives each chest once, and notices all six orders', async () => {
    const hat = await open('hat');
    for (const chest of 'BBAC') await hat.press(`Draw ${chest}`);
    expect(hat.readout()).toContain('give BAC');
    for (const chest of 'ABCACBBCACABCBA') await hat.press(`Draw ${chest}`);
    expect(hat.readout()).toContain('All six!');
  });

  test('the rematch is fair, by the reader’s own shuffle if that is mended', () => {
    for (const [plan, isOwn] of [
      [[7, 7, 7], false],
      [[1, 3, 7], true],
    ]) {
      for (const bet of 'ABC') {
        const played = resultOf('rematch', '', { plan, bets: Array(150).fill(bet) });
        expect(played.isOwn).toBe(isOwn);
        expect(Math.abs(played.winnings / 150)).toBeLessThan(12);
      }
    }
  });

  test('the gamblers’ purses climb and fall, until the ghost draws from a hat', () => {
    const mean = (id, place) => sum(listOf(20, (seed) => resultOf(id, '', { seed })[place].at(-1))) / 20;
    [1111, -1111, 0].forEach((gain, place) => {
      expect(Math.abs(mean('purses', place) - gain)).toBeLessThan(100);
      expect(Math.abs(mean('fair-purses', place))).toBeLessThan(100);
    });
  });

  test('a pack’s exact chances are those of listing every way', () => {
    const crooked = resultOf('full-pack', '', { cards: 5 });
    const plan = listOf(5, () => [0, 1, 2, 3, 4]);
    const ways = waysOf(plan);
    crooked.forEach((shares, start) =>
      shares.forEach((times, place) =>
        expect(times / 5).toBeCloseTo(
          share(ways.length, (way) => ways[way].order[place] === start),
          12,
        ),
      ),
    );
    expect(Math.max(...resultOf('full-pack', 'pack').flat())).toBeGreaterThan(1.3);
    expect(resultOf('full-pack')[1].map((times) => Math.round(9 * times))).toEqual([10, 8, 9]);
  });

  test('the bet can be won', async () => {
    const game = await open('shell-game');
    await game.press('Left');
    for (let batch = 0; batch < 6; batch++) await game.press('Same bet, 1,000 times');
    expect(game.readout()).toContain('won 500 coins!');
  });

  test('settling each chest in turn mends it, and no plan is called fair whose ways six does not divide', async () => {
    const game = await open('mend-shuffle');
    expect(game.readout()).not.toContain('Fixed');
    for (const name of ['Place 2 may swap with 1', 'Place 3 may swap with 1', 'Place 3 may swap with 2']) {
      await game.press(name);
    }
    expect(game.readout()).toContain('Fixed! 3 × 2 × 1 = 6 ways');
    await game.press('Place 3 may swap with 3');
    expect(game.readout()).toContain('Fixed!');

    const plans = listOf(343, (plan) => [1, 7, 49].map((unit) => 1 + (Math.floor(plan / unit) % 7)));
    const fair = plans
      .map((plan) => resultOf('mend-shuffle', '', { plan }))
      .filter(({ verdict }) => verdict === 'fair');
    expect(new Set(fair.map(({ ways }) => ways.length % 6))).toEqual(new Set([0]));
  });
});
