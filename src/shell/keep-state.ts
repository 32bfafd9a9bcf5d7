// Chooses what keeps a page's state, and fetches it only once there is something to keep or to bring back.
import { followQuery } from '#browser/address.ts';
import { on } from '#browser/page.ts';
import type { Memory } from '#runtime/memory.ts';
import type { PageState, Snapshot } from '#runtime/state.ts';
import { stored } from '#storage/web.ts';
import { workKey } from './storage-keys.ts';

declare global {
  /** True only for certain: on a first visit, which should wait for nothing. The page asks, to save time. */
  var isStoreEmpty: Promise<boolean> | undefined;
}

async function keepForEssay(state: PageState, essay: string, wasHere: boolean): Promise<void> {
  let memory: Promise<Memory> | undefined;
  const remember = (since?: Snapshot): Promise<Memory> =>
    (memory ??= import('./remembering.ts').then((module) => module.remember(state, essay, wasHere, since)));
  if (!(await window.isStoreEmpty)) await remember();
  const opening = state.snapshot();
  for (const part of ['query', 'kept'] as const) {
    const first = state[part].peek();
    state[part].subscribe((now) => now !== first && remember(opening));
  }
  on('click', '[data-action="afresh"]', async () =>
    (await import('./remembering.ts')).startAfresh(await remember(opening)),
  );
}

/** Settles once the state is as the reader left it. */
export async function keepState(state: PageState): Promise<void> {
  const wasHere = history.state !== null;
  let inTab: Promise<void> | undefined;
  const keepInTab = (): Promise<void> =>
    (inTab ??= import('./tab-state.ts').then((module) => module.keepInTab(state, wasHere)));
  // What a class or homework shows is not the reader's own.
  const isOwn =
    !/^(pupil|presenter|figure)$/.test(state.arrived.get('view') ?? '') && !state.arrived.has('homework');
  const essay = isOwn && document.querySelector<HTMLElement>('[data-remembers]')?.dataset.remembers;

  followQuery(state.query);
  try {
    if (stored('sessionStorage', workKey)) await keepInTab();
    state.kept.subscribe((kept) => kept.size > 0 && keepInTab());
    if (essay) await keepForEssay(state, essay, wasHere);
  } catch (error) {
    console.error(error);
  }
}
