import { expect, test } from 'vitest';
import { heavyModels } from '#site/worker-models.ts';

const models = import.meta.glob('/components/*/figures/*/model.ts', { eager: true, import: 'default' });

test('the worker is built with every model that can be heavy, so each must say `heavy` in its own file', () => {
  const heavy = Object.keys(models).filter((file) => models[file].heavy);
  expect(heavy).not.toEqual([]);
  expect(heavyModels()).toEqual(heavy.sort());
});
