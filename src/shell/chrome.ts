// The page around the figures: theme, language, contents, search, menus, and what is folded away.
import { all, isPlainClick, on, one } from '#browser/page.ts';
import { placeId } from '#browser/reading.ts';
import { formatAddress, parseAddress } from '#figure/link.ts';
import type { Host } from '#runtime/host.ts';
import { store, stored } from '#storage/web.ts';
import { watchProseControls } from './prose-controls.ts';
import { foundKey, placeKey } from './place-keys.ts';

const OFFLINE_DELAY_MS = 2000;
const root = document.documentElement;

const remember = (name: 'theme' | 'language' | 'code', value: string): void =>
  store('localStorage', `playable-math.${name}`, value);

function startTheme(): void {
  const isDark = (): boolean =>
    root.dataset.theme ? root.dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  const button = one('[data-action="theme"]');
  button.ariaPressed = String(isDark());
  button.addEventListener('click', () => {
    root.dataset.theme = isDark() ? 'light' : 'dark';
    button.ariaPressed = String(isDark());
    remember('theme', root.dataset.theme);
  });
}

function startLanguage(): void {
  for (const event of ['pointerdown', 'focusin', 'click'] as const) {
    on(event, '[data-action="language"]', (link) => {
      const { query, anchor } = parseAddress(location);
      // A page that was sent in a link is in the anchor's place.
      const address = formatAddress({ query, anchor: anchor.startsWith('page=') ? anchor : placeId() });
      link.setAttribute(
        'href',
        (link.getAttribute('href') ?? '').replace(/[?#].*|$/, () => address),
      );
      if (event === 'click') remember('language', link.dataset.language ?? '');
    });
  }
}

function showCode(isShown: boolean): void {
  root.toggleAttribute('data-code', isShown);
  for (const box of all<HTMLInputElement>('[data-action="code"]')) box.checked = isShown;
}

function startCodeSwitch(): void {
  // The reader may have thrown the switch before this arrived.
  const isThrown = document.querySelector('[data-action="code"]:checked') !== null;
  if (isThrown) remember('code', 'shown');
  showCode(isThrown || 'code' in root.dataset);
  on('change', '[data-action="code"]', (box) => {
    const { checked } = box as HTMLInputElement;
    // Panels come and go above the switch, which must stay under the finger.
    const { top } = box.getBoundingClientRect();
    if (!checked) for (const panel of all<HTMLDetailsElement>('.notebook')) panel.open = false;
    showCode(checked);
    scrollBy(0, box.getBoundingClientRect().top - top);
    remember('code', checked ? 'shown' : 'hidden');
  });
}

/** A link unfolds what it names, and whatever that is folded in. */
function reveal(isNew: boolean): void {
  const { query, anchor } = parseAddress(location);
  const linked = isNew ? [...query.keys()].map((key) => `figure-${key.split('.')[0]}`) : [];
  if (/^(cells?|source)[-=]/.test(anchor)) showCode(true);
  for (const id of [anchor, ...linked])
    document.getElementById(id)?.closest('article .aside')?.setAttribute('open', '');
  const named = document.getElementById(anchor);
  const wasUnfound = named?.closest('.aside, .notebook') ?? location.hash.includes('?');
  if (wasUnfound && isNew) named?.scrollIntoView();
}

/** Source panels and cells cost nothing until one is unfolded, or named in the address. */
function startPanels(host: Host): void {
  const notebook = (): Promise<typeof import('#notebook/open.ts')> => import('#notebook/open.ts');
  for (const panel of all<HTMLDetailsElement>('.notebook')) {
    const toggle = (): unknown => notebook().then((module) => module.toggle(panel, host));
    panel.ontoggle = toggle;
    if (panel.open) toggle();
  }
  const followLink = (): unknown =>
    /^#(cells?|source)[-=]/.test(location.hash) && notebook().then((module) => module.followLink(host));
  addEventListener('hashchange', followLink);
  followLink();
}

const afterLoad = (action: () => unknown): unknown =>
  document.readyState === 'complete' ? action() : addEventListener('load', action);

function startPart(): void {
  const place = stored('localStorage', placeKey);
  if (place && !location.hash) import('./place.ts').then(({ offerPlace }) => offerPlace(place));
  const remembering = async (): Promise<void> => (await import('./place.ts')).rememberPlace();
  if (scrollY > 0) remembering();
  else addEventListener('scroll', remembering, { once: true });
  // From one part's slides or script to the next one's.
  on('click', 'a[rel="next"]', (link) =>
    Object.assign(link, { search: root.dataset.view ? `view=${root.dataset.view}` : '' }),
  );
}

export function startChrome(host: Host, isNewVisit: boolean): void {
  watchProseControls(host);
  host.state.replaced.subscribe(
    (what) => what && import('./UndoOffer.tsx').then(({ offerUndo }) => offerUndo(host)),
  );
  on('click', 'figure .figure-tools :is(summary, button)', async (tool) =>
    (await import('./figure-menu.ts')).use(tool, host),
  );
  // A figure's own page has nothing else around the figure.
  if (!document.querySelector('.top-bar')) return;

  startTheme();
  startLanguage();
  startCodeSwitch();
  addEventListener('hashchange', () => reveal(!history.state));
  reveal(isNewVisit);
  startPanels(host);
  if (document.querySelector('article[data-part]')) startPart();

  on('click', 'a[href^="?view="]', async (link, event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    (await import('./views.ts')).showViews(host, link);
  });
  on('click', '.contents > summary', async () => (await import('./contents.ts')).markContents());
  on('click', '#progress summary', () => import('./progress-panel.tsx'));
  on('click', '[data-action="search"]', async () => {
    one<HTMLDialogElement>('#search').showModal();
    await import('./search.ts');
  });
  on('click', '[data-action="storage"]', async () =>
    (await import('#browser/storage-dialog.tsx')).openStorageDialog(),
  );
  on('pointerover', 'body', (_, { target }) => {
    const term = (target as Element).closest<HTMLElement>('.term, .katex [data-concept]');
    const concept = term?.dataset.concept ?? '';
    if (concept !== (root.dataset.pointing ?? '')) root.dataset.pointing = concept;
  });
  // After the browser has scrolled to the anchor.
  if (stored('sessionStorage', foundKey))
    afterLoad(async () => (await import('./found.ts')).showFoundOnArrival());
  // Last of all, once the page is usable. The reader may be leaving it by then.
  afterLoad(() =>
    setTimeout(
      () => import('./offline.ts').then(({ startOffline }) => startOffline(), console.warn),
      OFFLINE_DELAY_MS,
    ),
  );
}
