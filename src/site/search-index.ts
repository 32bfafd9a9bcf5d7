import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { close, createIndex } from 'pagefind';
import { builtPages } from './built-pages.ts';

/** Pagefind skips an input, which would leave a gap in its sentence. */
const INLINE_NUMBER = /<input [^>]*role="spinbutton"[^>]* value="([^"]*)"[^>]*>/g;

function check({ errors }: { errors: string[] }): void {
  if (errors.length > 0) throw new Error(`Pagefind: ${errors.join('; ')}`);
}

export function searchIndex(): AstroIntegration {
  return {
    name: 'search-index',
    hooks: {
      async 'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const { index, errors } = await createIndex();
        if (!index) return check({ errors });
        for (const [sourcePath, html] of builtPages(site))
          check(await index.addHTMLFile({ sourcePath, content: html.replace(INLINE_NUMBER, '$1') }));
        check(await index.writeFiles({ outputPath: join(site, 'pagefind') }));
        await close();
      },
    },
  };
}
