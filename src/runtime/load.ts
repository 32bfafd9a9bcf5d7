// Fetches the code behind a path.
import type { Figure } from '#kit/view.ts';

declare global {
  /** The page's first figure, by its script. See `site/first-screen.ts`. */
  var imported: Record<string, Figure> | undefined;
}

export interface Subject {
  readonly kind: 'figure' | 'exercise' | 'worksheet';
  /** `<essay>/<id>`; for a worksheet, those of its exercises, as `worksheetFigure` takes them. */
  readonly path: string;
  /** What it opens on and resets to, as `par=10&seed=7`. */
  readonly prepared?: string;
  /** A worksheet's heading. */
  readonly title?: string;
  /** The file that a figure's code is in, where the build has said. */
  readonly script?: string;
}

export async function load({ kind, path, title = '', script }: Subject): Promise<Figure> {
  if (kind === 'exercise') return (await import('./exercises/as-figure.tsx')).loadAsFigure(path);
  if (kind === 'worksheet') return (await import('./exercises/worksheet.tsx')).worksheetFigure(title, path);
  if (!script) return (await import('./figure-views.ts')).loadFigure(path);
  return (
    globalThis.imported?.[script] ??
    (await import(/* @vite-ignore */ import.meta.env.BASE_URL + script)).default
  );
}
