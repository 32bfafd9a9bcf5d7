// Rewrites each built page so that its first screen waits for nothing but the page itself.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { minifySync, type Plugin } from 'vite';
import { builtPages } from './built-pages.ts';
import { splitArticle, type Split } from './split-article.ts';
import { usedStyles } from './used-styles.ts';

const FIGURE = /<figure [^>]*data-path="([^"]+)"/g;
const INLINE_SCRIPT = /(<script(?![^>]* (?:type|src)=)[^>]*>)(.*?)<\/script>/gs;
const MAIN_SCRIPT = /<script type="module" src="([^"]+)"/;
const FIRST_SCRIPT = / data-script="([^"]+)"/;
const SHEET = /<link rel="stylesheet" href="([^"]+)">/g;

/**
 * On a first visit, a page that opens at its top shows its first screen at once, and fetches the whole sheet and its
 * fonts after the scripts. The fonts may set the title in fewer lines, so its box keeps its height. Any other page
 * waits for the sheet, which a returning reader has already.
 */
const LOAD_SHEET = `{
const sheet = document.currentScript.previousElementSibling, { classList } = document.documentElement;
const isAtTop = performance.getEntriesByType('navigation')[0]?.type === 'navigate' && !location.hash;
const isReturning = navigator.serviceWorker?.controller || document.referrer.startsWith(location.origin) && /\\/(en|zh)\\//.test(document.referrer);
if (isAtTop && !isReturning && !/[?&](view|homework)=/.test(location.search)) {
  classList.add('opening');
  const wait = document.querySelector('link[data-title-end]');
  if (wait) {
    wait.href = wait.dataset.titleEnd;
    classList.add('title-only');
    const showRest = () => classList.remove('title-only');
    requestAnimationFrame(() => setTimeout(showRest));
    document.addEventListener('readystatechange', showRest);
  }
  wholePage = new Promise((resolve) => (sheet.onload = sheet.onerror = resolve)).then(() => {
    const rest = document.querySelector('noframes');
    rest?.replaceWith(new Range().createContextualFragment(rest.textContent));
    classList.remove('opening');
  });
  const load = () => {
    if (sheet.rel || document.readyState === 'loading') return;
    const title = document.querySelector('article > header');
    matchMedia('(width: ' + innerWidth + 'px)').onchange = () => title?.removeAttribute('style');
    title?.style.setProperty('--title-height', title.offsetHeight + 'px');
    sheet.rel = 'stylesheet';
  };
  for (const type of ['DOMContentLoaded', 'scroll']) addEventListener(type, load);
} else document.write('<link rel="stylesheet" href="' + sheet.href + '">');
}`;

/**
 * Without a wait, a slow phone paints a half-read top bar or figure, whose parts then move. The browser waits only for
 * an element's start tag, so it is given one at the figure's end. On a first visit the title has a frame to
 * itself, unless the page is all there by then, and `parts.css` hides the figure until it is whole.
 */
const waitIn = ({ underTitle }: Split): string =>
  `<link rel="expect" href="#first-screen" blocking="render"${underTitle ? ` data-title-end="#${underTitle}"` : ''}>`;

export function firstScreen(): AstroIntegration {
  /** By a figure's path, and for its copy that opens a page, by that and the language. */
  const figureScripts = new Map<string, string>();
  const imports = new Map<string, readonly string[]>();
  const minified = new Map<string, string>();
  let base = '';

  const listing: Plugin = {
    name: 'figure-scripts',
    applyToEnvironment: ({ name }) => name === 'client',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk') continue;
        imports.set(chunk.fileName, chunk.imports);
        const [, essay, id, language] =
          /components\/([^/]+)\/figures\/([^/]+)\/View\.tsx(?:$|\?opening=(\w+))/.exec(
            chunk.facadeModuleId ?? '',
          ) ?? [];
        if (id && chunk.exports.includes('default'))
          figureScripts.set(`${essay}/${id}${language ? ` ${language}` : ''}`, chunk.fileName);
      }
    },
  };

  /** Each figure names its own script, which spares the first screen a list of them all. */
  function nameScripts(html: string): string {
    const language = / data-language="(\w+)"/.exec(html)?.[1];
    let count = 0;
    return html.replace(FIGURE, (tag, path) => {
      const script = (count++ === 0 && figureScripts.get(`${path} ${language}`)) || figureScripts.get(path);
      return script ? `${tag} data-script="${script}"` : tag;
    });
  }

  /** The page's script and its first figure's, with all that they import, instead of one after another. */
  function preloadScripts(html: string): string {
    const main = MAIN_SCRIPT.exec(html)?.[1].slice(base.length);
    const files = new Set([main, FIRST_SCRIPT.exec(html)?.[1]].filter((file) => file !== undefined));
    for (const file of files) for (const imported of imports.get(file) ?? []) files.add(imported);
    const links = [...files].map((file) => `<link rel="modulepreload" href="${base}${file}">`);
    return html.replace('<title>', `${links.join('')}<title>`);
  }

  /** An `import()` would let a frame go by first, even of a file that has arrived. */
  function importFirstFigure(html: string): string {
    const script = FIRST_SCRIPT.exec(html)?.[1];
    const code = `import figure from "${base}${script}";window.imported={"${script}":figure}`;
    return script ? html.replace(MAIN_SCRIPT, `<script type="module">${code}</script>$&`) : html;
  }

  /** Astro leaves inline scripts as they were typed. */
  const minifyScripts = (html: string): string =>
    html.replace(INLINE_SCRIPT, (_, tag: string, code: string) => {
      minified.set(code, minified.get(code) ?? minifySync('inline.js', code).code);
      return `${tag}${minified.get(code)}</script>`;
    });

  function inlineStyles(html: string, cutterFor: (href: string) => (html: string) => string): string {
    if (!html.includes(' data-figure="')) return html;
    const split = splitArticle(html);
    return (split?.marked ?? html).replace(
      SHEET,
      (_, href: string) =>
        `${split ? waitIn(split) : ''}<style>${cutterFor(href)(split?.shown ?? html)}</style><link data-whole-sheet href="${href}">` +
        `<script>${LOAD_SHEET}</script><noscript><link rel="stylesheet" href="${href}"></noscript>`,
    );
  }

  return {
    name: 'first-screen',
    hooks: {
      'astro:config:setup': ({ updateConfig }) => void updateConfig({ vite: { plugins: [listing] } }),
      'astro:config:done': ({ config }) => void (base = config.base),
      'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const cutters = new Map<string, (html: string) => string>();
        function cutterFor(href: string): (html: string) => string {
          const cutter =
            cutters.get(href) ?? usedStyles(readFileSync(join(site, href.slice(base.length)), 'utf8'));
          cutters.set(href, cutter);
          return cutter;
        }
        for (const [file, html] of builtPages(site))
          writeFileSync(
            join(site, file),
            minifyScripts(inlineStyles(importFirstFigure(preloadScripts(nameScripts(html))), cutterFor)),
          );
      },
    },
  };
}
