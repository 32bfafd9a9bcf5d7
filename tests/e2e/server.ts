// The site's own server, which also cuts a page down to the parts that a test names. See `visit`.
import { existsSync, readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { siteServer } from '../../src/cli/site-server.ts';
import { partsOf } from '../support/essays.ts';

const articles = new Map();

function readArticle(path) {
  const html = readFileSync(`dist${path}index.html`, 'utf8');
  const [start, end] = [html.indexOf('>', html.indexOf('<article')) + 1, html.lastIndexOf('</article>')];
  const { document } = parseHTML(`<article>${html.slice(start, end)}</article>`);
  const blocks = [...document.firstElementChild.children]
    .flatMap((block) => (block.matches('.aside:not([id])') ? [...block.children] : block))
    .map(({ outerHTML }) => outerHTML.replace('<details class="aside"', '$& open'));
  return { before: html.slice(0, start), blocks, after: html.slice(end) };
}

function articleOf(path) {
  if (!articles.has(path)) articles.set(path, readArticle(path));
  return articles.get(path);
}

function cutDown(path, ids) {
  const [, language, page] = /^\/(\w+)\/(.*)\/$/.exec(path);
  const [first, ...further] = partsOf(page).map((part) => articleOf(`/${language}/${part}/`));
  const blocks = [...first.blocks, ...further.flatMap((part) => part.blocks.slice(1))];
  const before = first.before
    .replace('<html', '<html data-code')
    .replace(/ data-anchors="[^"]*"/g, ' data-anchors');
  const names = ids.join('|');
  const wanted = new RegExp(`^<header| (id|data-(figure|exercise|cell|source|of))="(${names})"`);
  const kept = blocks.filter((block) => wanted.test(block)).join('');
  return before + kept.replace(new RegExp(` data-of="(?!(${names})")[^"]*"`, 'g'), '') + first.after;
}

const server = siteServer('dist');
const [whole] = server.listeners('request');
server.removeAllListeners('request').on('request', (request, response) => {
  const { pathname } = new URL(request.url, 'http://site');
  const only = request.headers['x-only'];
  // On loopback it is all cost.
  delete request.headers['accept-encoding'];
  const source = `content/${pathname.slice('/en/'.length)}${pathname.slice(1, 3)}.mdx`;
  if (!only || !existsSync(source)) return whole(request, response);
  response.writeHead(200, { 'Content-Type': 'text/html;charset=utf-8', 'Cache-Control': 'no-store' });
  response.end(cutDown(pathname, only.split(' ')));
});
server.listen(Number(process.argv[2]), '127.0.0.1');
