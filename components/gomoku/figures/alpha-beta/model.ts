import { leafCount } from '#engine/search/games/toy-tree.ts';
import { defineFigure } from '#figure/model.ts';
import { sharedWith, step } from '#figure/param.ts';
import { orderParam, reordering } from '../../shared/reordering.ts';
import { searchOf } from '../../shared/tree/moments.ts';
import { breadthsOf, toyParams } from '../../shared/tree/params.ts';

export default defineFigure({
  params: {
    ...sharedWith('minimax', { shape: toyParams.shape, leaves: toyParams.leaves }, 'all'),
    order: orderParam,
    step: step(),
  },
  presets: { start: { step: 0 } },
  compute({ shape, leaves, order }) {
    const breadths = breadthsOf(shape);
    const reordered = reordering(breadths, leaves, order);
    return { ...reordered, ...searchOf(reordered.root), total: leafCount(breadths) };
  },
  lastStep: ({ moments }) => moments.length - 1,
});
