import { independent, prd, prdConstant } from '#engine/random/drops.ts';
import { xoshiro128 } from '#engine/random/xoshiro128.ts';
import { defineFigure } from '#figure/model.ts';
import { sharedWith } from '#figure/param.ts';
import waits, { attacksOf } from '../prd/model.ts';

export default defineFigure({
  params: sharedWith('prd', waits.params, 'all'),
  compute: ({ rate, seed }) => ({
    plain: attacksOf(xoshiro128(seed), independent(rate)),
    bent: attacksOf(xoshiro128(seed), prd(prdConstant(rate))),
  }),
});
