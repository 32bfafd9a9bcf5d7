import { countPlanes } from '#engine/random/lcg-anatomy.ts';
import { stateFraction } from '#engine/random/lcg-distribution.ts';
import { lcgStates } from '#engine/random/lcg.ts';
import { REAL_LCGS } from '#engine/random/real-lcgs.ts';
import { edgeOnDegrees } from '#engine/random/scenes/cube.ts';
import { spectralTest } from '#engine/random/spectral.ts';
import { defineFigure } from '#figure/model.ts';
import { real, seed } from '#figure/numbers.ts';
import { choice } from '#figure/param.ts';
import { cloudOf, POINTS } from '../../shared/cube.ts';
import { remembered } from '../../shared/remembered.ts';

const { normal } = spectralTest(REAL_LCGS.randu, 3);
export const EDGE_ON = Number(edgeOnDegrees(normal.map(Number)).toFixed(1));

const RIVALS = ['minstd', 'numerical-recipes', 'mmix'] as const;

/** All that stays the same while the cubes are turned. */
const runsOf = remembered((rival: (typeof RIVALS)[number], seed: number) => {
  const runs = (['randu', rival] as const).map((name) => {
    // RANDU needs an odd seed, so an even one is raised by 1.
    const states = lcgStates(REAL_LCGS[name], BigInt(seed) | 1n, POINTS + 2);
    return { name, states, fractions: states.map((state) => stateFraction(state, REAL_LCGS[name].m)) };
  });
  const [randu] = runs;
  return { runs, edgeOn: cloudOf(randu.fractions, EDGE_ON), planes: countPlanes(randu.states, normal) };
});

export default defineFigure({
  params: {
    angle: real({ initial: 25, min: 0, max: 90, step: 0.5 }),
    rival: choice(RIVALS),
    seed: seed(),
  },
  presets: { edgeOn: { angle: EDGE_ON } },
  compute({ angle, rival, seed }) {
    const { runs, ...unturned } = runsOf(rival, seed);
    return {
      clouds: runs.map(({ name, fractions }) => ({ name, ...cloudOf(fractions, angle) })),
      ...unturned,
    };
  },
});
