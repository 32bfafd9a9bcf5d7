// Shared by the reader and the writer, so that what is written is never asked about.
import { countsUp } from '../table/sheet.ts';

/** The first or the last. */
export type End = 0 | -1;

/**
 * Whether dials along an edge count so far that they may be labels, where the board's other side is `depth`.
 * They often count by chance, and 3×3 is a common size, so there only 1 2 3 is doubted.
 */
export function mayBeLabels(edge: readonly string[], end: End, depth: number): boolean {
  if (edge.length < 3 || depth < 3 || !countsUp(edge)) return false;
  if (end) return edge.length > 3 && !edge.includes('0');
  return edge[0] === '1' || (edge.at(-1) !== '0' && edge.length * depth > 9);
}
