// Fits the master player's weights to games that it plays against itself.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { Master } from '#engine/gomoku/master/master.ts';
import { scatteredOpening, selfPlay } from '#engine/gomoku/master/self-play.ts';
import { TUNED_WEIGHTS } from '#engine/gomoku/master/tuned-weights.ts';
import { tablesOf, untunedWeights, type MasterWeights } from '#engine/gomoku/master/weights.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { countOptions, readCounts } from './counts.ts';
import { winsTrial } from './match/trial.ts';
import { fitWeights } from './tune/fit.ts';

const FILE = 'src/engine/gomoku/master/tuned-weights.ts';
const USAGE = 'Usage: npm run tune -- [--games N] [--nodes N] [--trial N] [--seed N] [--fresh]';
const COUNTS = { games: 5000, nodes: 2000, trial: 150, seed: 1 };

function readOptions(): typeof COUNTS & { fresh: boolean } {
  const { values } = parseArgs({
    options: { ...countOptions(COUNTS), fresh: { type: 'boolean', default: false } },
  });
  return { ...readCounts(COUNTS, values), fresh: values.fresh };
}

const masterWith = (weights: MasterWeights): Master =>
  new Master(SIZES.usual, { tables: tablesOf(weights), tableBytes: 2 ** 21 });

async function save(weights: MasterWeights): Promise<void> {
  const source = `// Written by \`npm run tune\`.
    import type { MasterWeights } from './weights.ts';

    export const TUNED_WEIGHTS: MasterWeights = ${JSON.stringify(weights)};`;
  writeFileSync(FILE, await format(source, { ...(await resolveConfig(FILE)), filepath: FILE }));
}

async function tune({ games, nodes, trial, seed, fresh }: ReturnType<typeof readOptions>): Promise<void> {
  const generator = xoshiro128(seed);
  const teacher = masterWith(fresh ? untunedWeights() : TUNED_WEIGHTS);
  const played = Array.from({ length: games }, (_, index) => {
    if (index % 500 === 0) console.log(`Playing game ${index + 1} of ${games}…`);
    return selfPlay([teacher, teacher], scatteredOpening(generator), nodes);
  });
  console.log('Fitting…');
  const weights = fitWeights(generator, played);
  if (!winsTrial(masterWith(weights), teacher, trial, nodes)) return;
  await save(weights);
  console.log(`Wrote ${FILE}.`);
}

let options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
await tune(options);
