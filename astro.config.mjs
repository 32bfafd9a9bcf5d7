import { unified } from '@astrojs/markdown-remark';
import mdx from '@astrojs/mdx';
import sitemap from '@astrojs/sitemap';
import { defineConfig } from 'astro/config';
import remarkCjkFriendly from 'remark-cjk-friendly';
import remarkMath from 'remark-math';
import { listChapters } from './src/markdown/chapters.ts';
import { checkPage } from './src/markdown/check-page.ts';
import { listInline } from './src/markdown/from-notebook.ts';
import { linkedHeadings } from './src/markdown/headings.ts';
import { mathAsComponents } from './src/markdown/math.ts';
import { listPlaced } from './src/markdown/placed.ts';
import { BROWSERS } from './src/site/browsers.ts';
import { figurePages } from './src/site/figure-pages.ts';
import { firstScreen } from './src/site/first-screen.ts';
import { licences, noteBundledPackages } from './src/site/licences.ts';
import { narrowMounts } from './src/site/narrow-mounts.ts';
import { offlineCache } from './src/site/offline-cache.ts';
import { noteOpening, openingScripts } from './src/site/opening-scripts.ts';
import { scriptBudget } from './src/site/script-budget.ts';
import { scriptText } from './src/site/script-text.ts';
import { searchIndex } from './src/site/search-index.ts';
import { usbEdition } from './src/site/usb-edition.ts';
import { workerModels } from './src/site/worker-models.ts';

export default defineConfig({
  site: process.env.SITE_ORIGIN || undefined,
  base: `/${process.env.BASE_PATH ?? ''}/`.replace(/\/+/g, '/'),
  trailingSlash: 'always',
  devToolbar: { enabled: false },
  // In this order: the USB edition has one script for all figures, and the cache holds the pages as they end up.
  integrations: [
    mdx(),
    Boolean(process.env.SITE_ORIGIN) && sitemap({ filter: (page) => !/\/(figure|join)\/$/.test(page) }),
    searchIndex(),
    licences(),
    usbEdition(),
    figurePages(),
    firstScreen(),
    offlineCache(),
  ],
  markdown: {
    syntaxHighlight: false,
    processor: unified({
      // It would turn Chinese quotation marks the wrong way.
      smartypants: false,
      remarkPlugins: [
        remarkMath,
        remarkCjkFriendly,
        checkPage,
        listInline,
        listPlaced,
        noteOpening,
        mathAsComponents,
        linkedHeadings,
        listChapters,
      ],
    }),
  },
  vite: {
    build: { cssTarget: BROWSERS },
    environments: { client: { build: { target: BROWSERS } } },
    // V8 folds a `const` into compiled code, and not the `var` that the bundler would make of it.
    worker: {
      format: 'es',
      plugins: () => [workerModels(), noteBundledPackages()],
      rolldownOptions: { output: { topLevelVar: false } },
    },
    plugins: [narrowMounts(), scriptText(), scriptBudget(), openingScripts(), noteBundledPackages()],
    // Otherwise the dev server reloads the page at the first lazy import of each.
    optimizeDeps: {
      entries: ['src/shell/main.ts', 'components/**/*.{ts,tsx}', '!components/*/cells/**'],
      include: ['preact/jsx-runtime', 'preact/jsx-dev-runtime'],
      rolldownOptions: { transform: { jsx: { importSource: 'preact' } } },
    },
  },
});
