// `npm run test:changed [COMMIT]` runs the Vitest files that a change since that commit can affect (default: HEAD).
import { execFileSync } from 'node:child_process';
import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { createVitest } from 'vitest/node';

const git = (...args: string[]): string[] =>
  execFileSync('git', args, { encoding: 'utf8' }).split('\n').filter(Boolean);

const changed = [
  ...git('diff', '--name-only', process.argv[2] ?? 'HEAD'),
  ...git('ls-files', '--others', '--exclude-standard'),
].filter((file) => !file.endsWith('.md'));

/** Tests read MDX through these files, so no import leads to the MDX itself. */
const MDX_READERS = ['tests/support/essays.ts', 'tests/document/helpers.ts'];
const related = changed.flatMap((file) => (file.endsWith('.mdx') ? MDX_READERS : file));

// One loader imports every figure, so imports alone would lead from a change in one essay to the tests of all.
const essays = globSync('content/*/essay.ts').map((file) => basename(dirname(file)));
const essayOf = (file: string): string | undefined => essays.find((essay) => file.includes(essay));
const untouched = changed.every(essayOf) ? essays.filter((one) => !changed.map(essayOf).includes(one)) : [];

/** The files given, and those under `components/` that import them, directly or not. */
function withImporters(files: readonly string[]): string[] {
  const importsOf = (file: string): string[] =>
    [...readFileSync(file, 'utf8').matchAll(/'(\.\.?\/[^']+)'/g)].map(([, path]) =>
      join(dirname(file), path),
    );
  const imports = globSync('components/**/*.{ts,tsx}').map((file) => [file, importsOf(file)] as const);
  const found = new Set(files.map((file) => join(file)));
  for (const file of found) for (const [other, paths] of imports) if (paths.includes(file)) found.add(other);
  return [...found].map((file) => file.replaceAll(sep, '/'));
}

// The same holds within an essay, if nothing but figures has changed.
const figureOf = (file: string): string | undefined =>
  /^components\/([^/]+)\/figures\/([^/]+)\//.exec(file)?.slice(1).join('/');
const figures =
  changed.length > 0 &&
  changed.every(figureOf) &&
  new Set(withImporters(changed).flatMap((file) => figureOf(file) ?? []));
/** These name each test by its figure, and most of their time goes on computing it. */
const BY_FIGURE = globSync(['tests/figures/every-figure/*.test.ts', 'tests/release/figures.test.ts']).map(
  (file) => resolve(file),
);

const vitest = await createVitest({
  watch: false,
  passWithNoTests: true,
  related: related.map((file) => resolve(file)),
  // Such as `gomoku/tree`, among the tests of every figure.
  testNamePattern: untouched.length > 0 ? `^(?!.*\\b(${untouched.join('|')})/)` : undefined,
});
const specifications = (await vitest.getRelevantTestSpecifications())
  .filter(({ moduleId }) => !untouched.some((essay) => relative('.', moduleId).includes(essay)))
  .map((whole) =>
    figures && BY_FIGURE.includes(resolve(whole.moduleId))
      ? whole.project.createSpecification(whole.moduleId, {
          testNamePattern: new RegExp(`^(${[...figures].join('|')})( |$)|^(?!\\w[\\w-]*/)`),
        })
      : whole,
  );
await vitest.standalone();
await vitest.runTestSpecifications(specifications);
await vitest.close();
