// A page's picture in a gallery.
import type { APIRoute, GetStaticPathsResult } from 'astro';
import { paths } from '#site/content.ts';
import { thumbnail } from '#site/pictures/card.ts';
import { drawingOf } from '#site/pictures/drawing.ts';
import { webpOf } from '#site/pictures/rasterise.ts';

// No gallery shows a lesson.
export const getStaticPaths = (): GetStaticPathsResult =>
  paths.filter((path) => !path.includes('/teach')).map((path) => ({ params: { path } }));

export const GET: APIRoute = async ({ params: { path = '' } }) =>
  new Response(await webpOf(thumbnail(await drawingOf(path))), { headers: { 'Content-Type': 'image/webp' } });
