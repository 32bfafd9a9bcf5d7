// Trains the master's network on its games against itself. Several `play` commands can run at once, with different seeds.
import { appendFileSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { Master } from '#engine/gomoku/master/master.ts';
import { Network } from '#engine/gomoku/master/network/network.ts';
import { scatteredOpening, selfPlay, type SelfPlayed } from '#engine/gomoku/master/self-play.ts';
import { trainedNetwork } from '#engine/gomoku/master/trained.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { countOptions, readCounts } from './counts.ts';
import { winsTrial } from './match/trial.ts';
import { examplesFrom } from './train/examples.ts';
import { fitNetwork, rounded } from './train/fit-network.ts';

const FILE = 'src/engine/gomoku/master/network/trained-weights.ts';
const USAGE = `Usage: npm run train -- play [--games N] [--nodes N] [--seed N] [--fresh] [--folder PATH]
       npm run train -- fit [--passes N] [--trial N] [--nodes N] [--seed N] [--fresh] [--folder PATH]`;
const COUNTS = { games: 10_000, nodes: 1200, passes: 5, trial: 150, seed: 1 };
/** A lead that is odds of 90 to 1. The rest of such a game would teach little. */
const DECISIVE = 900;

type Options = typeof COUNTS & { command: string; folder: string; fresh: boolean };

function readOptions(): Options {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      ...countOptions(COUNTS),
      folder: { type: 'string', default: '.cache/games' },
      fresh: { type: 'boolean', default: false },
    },
  });
  const command = positionals.join(' ');
  if (command !== 'play' && command !== 'fit') throw new Error('Say play or fit.');
  return { ...readCounts(COUNTS, values), command, folder: values.folder, fresh: values.fresh };
}

const masterWith = (network?: Network): Master => new Master(SIZES.usual, { network, tableBytes: 2 ** 18 });
const teacherFor = ({ fresh }: Options): Master => masterWith(fresh ? undefined : trainedNetwork());

function play(options: Options): void {
  const { games, nodes, seed, folder } = options;
  const [generator, teacher, file] = [xoshiro128(seed), teacherFor(options), join(folder, `${seed}.jsonl`)];
  mkdirSync(folder, { recursive: true });
  writeFileSync(file, '', { flag: 'wx' });
  for (let game = 0; game < games; game++) {
    if (game % 1000 === 0) console.log(`Playing game ${game + 1} of ${games}…`);
    const played = selfPlay([teacher, teacher], scatteredOpening(generator), nodes, DECISIVE);
    appendFileSync(file, `${JSON.stringify(played)}\n`);
  }
}

function fit(options: Options): void {
  const { passes, trial, nodes, seed, folder } = options;
  const games = globSync('*.jsonl', { cwd: folder })
    .sort()
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').split('\n').filter(Boolean))
    .map((line) => JSON.parse(line) as SelfPlayed);
  if (games.length === 0) throw new Error(`There are no games in ${folder}. Play some first.`);
  const examples = examplesFrom(games);
  console.log(`Studying ${examples.length} positions from ${games.length} games…`);
  const onPass = (pass: number): void => console.log(`Pass ${pass} of ${passes} is done.`);
  const weights = rounded(fitNetwork(xoshiro128(seed), examples, passes, onPass));
  if (!winsTrial(masterWith(new Network(weights)), teacherFor(options), trial, nodes)) return;
  const heading =
    '// Written by `npm run train -- fit`: a byte for each weight, laid out as design.ts says, in base 64.';
  writeFileSync(
    FILE,
    `${heading}\nexport const TRAINED_WEIGHTS: string =\n  '${Buffer.from(weights).toString('base64')}';\n`,
  );
  console.log(`Wrote ${FILE}.`);
}

try {
  const options = readOptions();
  (options.command === 'play' ? play : fit)(options);
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 2;
}
