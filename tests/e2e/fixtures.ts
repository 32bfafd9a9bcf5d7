// The `test` of every spec. Its tab is emptied after each test and kept for the next, because a new one would fetch
// and compile every script again, which costs more than most tests do.
import { test as base, expect } from '@playwright/test';
import { DATABASE } from '../../src/storage/database.ts';

/** Opens a tab that lists how to take back each listener, init script and DevTools session that it is given. */
async function openTab(browser) {
  const context = await browser.newContext();
  const page = await context.newPage();
  const undoings = [];
  function track(owner, method, undo) {
    const call = owner[method].bind(owner);
    owner[method] = (...args) => {
      const result = call(...args);
      undoings.push(async () => undo(await result, ...args));
      return result;
    };
  }
  for (const owner of [context, page]) {
    track(owner, 'on', (_, event, listener) => owner.off(event, listener));
    track(owner, 'addInitScript', (script) => script.dispose());
  }
  track(context, 'newCDPSession', (session) => session.detach());
  return { context, page, undoings };
}

/** In the browser. It gives false if another database is left, or a fake clock, which cannot be taken back. */
async function emptyStorage(database) {
  localStorage.clear();
  sessionStorage.clear();
  // By name, since one that the last page was still making is not yet listed. A deletion queues behind that.
  await new Promise((onsuccess, onerror) =>
    Object.assign(indexedDB.deleteDatabase(database), { onsuccess, onerror }),
  );
  return (await indexedDB.databases()).length === 0 && String(Date).includes('[native code]');
}

/** Undoes all that a test did but fill the caches, and says whether it could. */
async function empty({ context, page, undoings }, hasScripts) {
  for (const undo of undoings.splice(0)) await undo();
  for (const owner of [context, page]) {
    await owner.unrouteAll({ behavior: 'ignoreErrors' });
    await owner.setExtraHTTPHeaders({});
  }
  for (const other of context.pages()) if (other !== page) await other.close();
  await context.clearPermissions();
  await context.setOffline(false);
  await page.goto('/blank');
  await page.mouse.move(-1, -1);
  return !hasScripts || page.evaluate(emptyStorage, DATABASE);
}

export const test = base.extend({
  /** Set this for a test that needs empty caches, or counts what its process holds. */
  newTab: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern
  keptTabs: [({}, use) => use(new Map()), { scope: 'worker' }],

  tab: async (
    { browser, keptTabs, newTab, baseURL, isMobile, hasTouch, javaScriptEnabled, locale, serviceWorkers },
    use,
    info,
  ) => {
    const kind = [isMobile, hasTouch, javaScriptEnabled, locale].join();
    let isShared = !newTab && serviceWorkers === 'block';
    const tab = (isShared && keptTabs.get(kind)) || (await openTab(browser));
    if (isShared) keptTabs.delete(kind);
    // Another origin has a storage of its own.
    tab.context.on('framenavigated', (frame) => {
      if (/^(http|file)/.test(frame.url()) && !frame.url().startsWith(`${baseURL}/`)) isShared = false;
    });

    await use(tab);

    if (isShared && info.status === 'passed' && !tab.page.isClosed() && (await empty(tab, javaScriptEnabled)))
      keptTabs.set(kind, tab);
    const kept = [...keptTabs.values()].map(({ context }) => context);
    for (const context of browser.contexts()) if (!kept.includes(context)) await context.close();
  },

  context: ({ tab }, use) => use(tab.context),

  page: async ({ tab: { page }, viewport, colorScheme, reducedMotion }, use) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ media: null, colorScheme, reducedMotion });
    await use(page);
  },

  /** Fails on any console error or request to another host. A test that expects errors empties this. */
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      context.on('request', (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|data:|blob:|file:)/.test(request.url()))
          errors.push(`Requested ${request.url()}`);
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});
