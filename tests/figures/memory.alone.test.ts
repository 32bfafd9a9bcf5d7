import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { formatAddress, formatQuery, parseAddress, parseQuery } from '#figure/link.ts';
import { Memory } from '#runtime/memory.ts';
import { PageState } from '#runtime/state.ts';
import { freshStorage } from '../support/storage.ts';

beforeEach(freshStorage);

async function open(figures, link = '', essay = 'gomoku') {
  const state = new PageState(parseQuery(link));
  const memory = new Memory(state, essay, new Set(figures));
  await memory.recall([...state.arrived.keys()].map((key) => key.split('.')[0]));
  memory.follow();
  const set = (key, text) => (state.setOption(key, text), memory.flush());
  return { state, memory, set, link: () => formatQuery(state.query.value) };
}

test('a part gets back its own figures and those that it shares with, and no others', async () => {
  const first = await open(['score', 'play']);
  first.state.keep('play.hint', { seed: 2n ** 64n });
  first.state.keep('play.job:', { status: 'working' });
  first.state.keep('history:play', { undo: [], redo: [] });
  first.state.setOption('view', 'slides');
  await first.set('play.moves', 'h8');
  await first.set('score.two', '7');
  expect((await open(['tree', 'score'])).link()).toBe('?score.two=7');
  expect((await open(['score'], '', 'gomoku-2')).link()).toBe('');
  expect([...(await open(['play'])).state.kept.value]).toEqual([
    ['play.hint', { seed: 2n ** 64n }],
    ['history:play', { undo: [], redo: [] }],
  ]);
});

test('two tabs do not undo each other', async () => {
  const [one, other] = [await open(['a', 'b']), await open(['a', 'b'])];
  await one.set('a.x', '1');
  await other.set('b.x', '2');
  await one.set('a.x', '3');
  expect((await open(['a', 'b'])).link()).toBe('?a.x=3&b.x=2');
});

test('a link shows exactly its values, and playing on from it destroys nothing', async () => {
  const own = await open(['a', 'b']);
  own.state.keep('a.hint', 1);
  await own.set('a.x', '1');
  await own.set('a.y', '1');
  await own.set('b.x', '1');

  const linked = await open(['a', 'b', 'c'], 'a.x=9&c.x=9');
  expect([linked.link(), linked.state.kept.value.size]).toEqual(['?a.x=9&c.x=9&b.x=1', 0]);
  await linked.set('a.x', '8');
  expect((await open(['a', 'b', 'c'])).link()).toBe('?a.x=1&a.y=1&b.x=1');

  await linked.memory.settle('own');
  expect([linked.link(), linked.state.kept.value.get('a.hint')]).toEqual(['?c.x=9&b.x=1&a.x=1&a.y=1', 1]);
  await (await open(['a'], 'a.x=5')).memory.settle('linked');
  expect((await open(['a'])).link()).toBe('?a.x=5');
});

test('coming back keeps a link’s values, until another part has changed that figure', async () => {
  const linked = await open(['a', 'b'], 'a.x=9');
  await (await open(['b'])).set('b.x', '1');
  await linked.memory.recall();
  expect(linked.link()).toBe('?a.x=9&b.x=1');
  await (await open(['a'])).set('a.x', '2');
  await linked.memory.recall();
  expect(linked.link()).toBe('?a.x=2&b.x=1');
});

test('the reader’s own address is no stranger’s link', async () => {
  const own = await open(['a']);
  own.state.keep('a.hint', 1);
  await own.set('a.x', '1');
  const again = await open(['a'], 'a.x=1');
  expect([again.memory.setByLink.size, again.state.kept.value.get('a.hint')]).toEqual([0, 1]);
});

test('starting afresh clears every part, and can be taken back', async () => {
  await (await open(['a'])).set('a.x', '1');
  const second = await open(['b'], 'view=slides');
  await second.set('b.x', '2');
  const undo = await second.memory.startAfresh();
  expect([second.link(), (await open(['a', 'b'])).link()]).toEqual(['?view=slides', '']);
  await undo();
  expect([second.link(), (await open(['a', 'b'])).link()]).toEqual(['?view=slides&b.x=2', '?a.x=1&b.x=2']);
});

test('long values, and a pupil’s, travel in the fragment', () => {
  const sent = (link, isPrivate) => {
    const address = { query: parseQuery(link), anchor: 'figure-a' };
    const url = new URL(formatAddress(address, isPrivate), 'http://site/');
    expect(parseAddress(url)).toEqual(address);
    return url.search;
  };
  expect(sent('view=slides&a.x=1')).toBe('?view=slides&a.x=1');
  expect(sent(`view=slides&a.x=${'正?#'.repeat(1000)}`)).toBe('?view=slides');
  expect(sent('view=pupil&a.x=1', true)).toBe('?view=pupil');
});

test('changes to a link’s values that are still waiting do not replace the reader’s own', async () => {
  await (await open(['a'])).set('a.x', '1');
  const linked = await open(['a'], 'a.x=9');
  linked.state.setOption('a.x', '8');
  await Promise.all([linked.memory.settle('own'), linked.memory.flush()]);
  expect([linked.link(), (await open(['a'])).link()]).toEqual(['?a.x=1', '?a.x=1']);
});
