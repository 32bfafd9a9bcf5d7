import { defineConfig, type Plugin } from 'vite';

// Once it has the encoding, the detector also guesses the text's language, for which it unpacks 23 MB of models.
// Nothing here asks for the language, and that step took two fifths of a command's time on a small file.
const withoutLanguages: Plugin = {
  name: 'without-languages',
  load: {
    filter: { id: /jschardet\/build\/pipeline\/language\.js$/ },
    handler: () => 'export const fillLanguages = (bytes, results) => results;',
  },
};

// Libraries are bundled, so that the installed command needs no other package.
export default defineConfig({
  publicDir: false,
  logLevel: 'warn',
  plugins: [withoutLanguages],
  // Through its entry for browsers, the bundler drops this decoder's tables for GB 18030.
  resolve: { alias: { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding.js' } },
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'build',
    license: { fileName: 'licences.md' },
    target: 'node20',
    // V8 folds a `const` into compiled code, and not the `var` that the bundler would make of it.
    rolldownOptions: { output: { entryFileNames: 'playable-math.js', topLevelVar: false } },
  },
});
