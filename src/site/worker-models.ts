import { globSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const EVERY_MODEL = "'/components/*/figures/*/{model,job}.ts'";

/** The files of the models that can send their work to the worker, as a glob's keys. */
export const heavyModels = (): string[] =>
  globSync('components/*/figures/*/model.ts')
    .filter((file) => /\bheavy\b/.test(readFileSync(file, 'utf8')))
    .map((file) => `/${file.replaceAll('\\', '/')}`)
    .sort();

/** Leaves the other models out of the worker, where each would be one more file for the offline cache. */
export function workerModels(): Plugin {
  return {
    name: 'worker-models',
    enforce: 'pre',
    transform(code, file) {
      if (!file.endsWith('/src/runtime/worker.ts')) return;
      if (!code.includes(EVERY_MODEL)) this.error(`The worker no longer imports ${EVERY_MODEL}.`);
      return code.replace(EVERY_MODEL, JSON.stringify([...heavyModels(), '/components/*/figures/*/job.ts']));
    },
  };
}
