import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.ts';

const port = Number(process.env.TEST_PORT ?? 4399);
/** These install or build a copy of the project. */
const BUILDS = ['package.spec.ts', 'newcomer.spec.ts'];

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'chromium', testIgnore: ['firefox.spec.ts', 'webkit.spec.ts', ...BUILDS] },
    { name: 'builds', testMatch: BUILDS },
    { name: 'webkit', testMatch: 'webkit.spec.ts' },
    { name: 'firefox', testMatch: 'firefox.spec.ts' },
  ],
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // More than the cores, since a test spends much of its time waiting.
  workers: 3,
  reporter: 'list',
  // These only catch hangs: speed is the benchmarks' business.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        // Hinting would round each letter's width, as no phone does, and so break lines elsewhere.
        '--font-render-hinting=none',
        // Fewer processes for each request and each frame to pass through.
        '--enable-features=NetworkServiceInProcess2',
        '--in-process-gpu',
        '--disable-gpu',
        '--disable-software-rasterizer',
      ],
    },
  },
  webServer: { command: `node tests/e2e/server.ts ${port}`, port },
});
