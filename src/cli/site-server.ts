import { existsSync, readFileSync } from 'node:fs';
import { createServer, type OutgoingHttpHeaders, type RequestListener, type Server } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import send from 'send';
import { CLASSROOM } from '#browser/published.ts';

// A lab's link carries its whole board.
const MAX_HEADER_BYTES = 256 * 1024;

interface Refusal {
  readonly status: number;
  readonly headers?: OutgoingHttpHeaders;
}

/** A path that is malformed, or leads out of the folder, names no page either. */
const NO_SUCH_PAGE = [400, 403, 404];

/** Serves the files in the folder, and nothing else. */
export function siteServer(folder: string, lanOrigins?: () => string | string[]): Server {
  const notFound = readFileSync(join(folder, '404.html'));

  const answer: RequestListener = (request, response) => {
    const { url = '/' } = request;
    if (lanOrigins && url === `/${CLASSROOM}`) {
      const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
      const origins = [lanOrigins()].flat();
      return void response
        .writeHead(200, headers)
        .end(JSON.stringify({ origin: origins[0], origins, relay: true }));
    }
    // Relative links need the closing slash.
    const [, page, search = ''] = /^((?:\/[\w-]+)+)(\?.*)?$/.exec(url) ?? [];
    if (page && existsSync(join(folder, page, 'index.html'))) {
      return void response.writeHead(301, { Location: `${page}/${search}` }).end();
    }

    function refuse({ status, headers }: Refusal): void {
      if (response.headersSent) return void response.destroy();
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      if (!NO_SUCH_PAGE.includes(status)) return void response.writeHead(status, headers).end();
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(notFound);
    }

    response.setHeader(
      'Cache-Control',
      url.startsWith('/_astro/') ? 'max-age=31536000, immutable' : 'no-cache',
    );
    send(request, url.split('?')[0], { root: folder, extensions: ['html'] })
      .on('error', refuse)
      .on('directory', () => refuse({ status: 404 }))
      .pipe(response);
  };

  // A class shares one weak Wi-Fi, and an essay's HTML shrinks several times over.
  const compress = compression();
  return createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) =>
    // A range counts the bytes of the file itself.
    request.headers.range
      ? answer(request, response)
      : compress(request, response, () => answer(request, response)),
  );
}
