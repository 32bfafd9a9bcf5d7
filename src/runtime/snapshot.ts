// A snapshot as JSON text, for another window or for storage. Plain JSON has no big integers, maps or pixels.
import { parse, stringify } from 'devalue';
import { JOB } from '#figure/runner.ts';
import type { Snapshot } from './state.ts';

/** A figure's values, what it keeps and its steps of Undo. The other entries, such as `view`, belong to the window. */
export const belongsToPage = (key: string): boolean => /[.:]/.test(key);
/** A worker's result is computed again, and never stored. */
export const isJobKey = (key: string): boolean => key.includes(`.${JOB}`);

export const formatSnapshot = (snapshot: Snapshot): string => stringify(snapshot);

export function parseSnapshot(text: string): Snapshot | undefined {
  try {
    const { query, kept } = parse(text);
    return query instanceof Map && kept instanceof Map ? { query, kept } : undefined;
  } catch {
    return undefined;
  }
}

export function changedKeys(before: Snapshot, after: Snapshot): string[] {
  return (['query', 'kept'] as const).flatMap((part) =>
    [...new Set([...before[part].keys(), ...after[part].keys()])].filter(
      (key) => before[part].get(key) !== after[part].get(key),
    ),
  );
}
