import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { formatQuery, parseQuery } from '#figure/link.ts';
import { computeFrame, defaultsOf, defineFigure } from '#figure/model.ts';
import { integer } from '#figure/numbers.ts';
import { sharedWith, step } from '#figure/param.ts';
import { PageState } from '#runtime/state.ts';
import { FigureStore } from '#runtime/store.ts';
import { formatSnapshot, parseSnapshot } from '#runtime/snapshot.ts';

const size = integer({ initial: 3, min: 1, max: 100 });
const counting = defineFigure({
  params: { size, skip: integer({ initial: 0, min: 0, max: 100 }), step: step() },
  compute({ size, skip }) {
    if (size === 13) throw new Error('unlucky');
    return size - skip;
  },
  heavy: ({ size }) => size > 50,
  misfit: ({ size, skip }) => (skip > size ? 'skip' : undefined),
  lastStep: (result) => result,
});

function open(search, { id = 'f', model = counting, state = new PageState(parseQuery(search)) } = {}) {
  const runner = { start: vi.fn((_, onReply) => (runner.reply = onReply)), stop: vi.fn() };
  const store = new FigureStore(id, model, computeFrame(model, defaultsOf(model)), state);
  store.connect(runner);
  return { store, runner, state, link: () => formatQuery(state.query.value) };
}

test('waking on the defaults leaves the frame as it was, so nothing is drawn again', () => {
  const store = new FigureStore('f', counting, computeFrame(counting, defaultsOf(counting)), new PageState());
  const [frame, ignored] = [store.frame.value, store.ignored.value];
  store.connect({ stop() {} });
  expect(store.frame.value).toBe(frame);
  expect(store.ignored.value).toBe(ignored);
});

test('writes only what differs from the default, and keeps what is not its own', () => {
  const { store, link } = open('?view=slides&other.x=1');
  store.set({ size: 5 });
  expect([link(), store.frame.value.result]).toEqual(['?view=slides&other.x=1&f.size=5', 5]);
  store.reset();
  expect([link(), store.frame.value.result]).toEqual(['?view=slides&other.x=1', 3]);
});

test.each([
  ['?f.size=0&f.skip=1', 'f.size', 'out-of-range'],
  ['?f.size=5&f.skip=6', 'f.skip', 'inconsistent'],
  ['?f.colour=red', 'f.colour', 'unknown'],
  ['?f.size=5&f.step=6', 'f.step', 'out-of-range'],
])('%s shows the default and names %s', (search, key, code) => {
  const { store, link } = open(search);
  expect(store.frame.value).toEqual({ params: { size: 3, skip: 0, step: 0 }, result: 3 });
  expect(store.ignored.value).toMatchObject([{ key, problem: { code } }]);
  store.set({ skip: 2 });
  expect([store.ignored.value, link()]).toEqual([[], '?f.skip=2']);
});

test('refuses a change that no link could hold', () => {
  const { store, link } = open('');
  expect(store.set({ skip: 4 })).toEqual({ code: 'inconsistent' });
  expect(link()).toBe('');
});

test('a step left past the end by the reader moves back to it', () => {
  const { store, link } = open('?f.size=9&f.step=8');
  store.set({ size: 4 });
  expect([link(), store.ignored.value]).toEqual(['?f.size=4&f.step=4', []]);
});

test('heavy work keeps the last result with its own values, and can be stopped and run again', () => {
  const { store, runner } = open('');
  store.set({ size: 60 });
  expect([store.status.value, store.values.value.size, store.frame.value.params.size]).toEqual([
    'working',
    60,
    3,
  ]);
  store.stop();
  expect(store.status.value).toBe('stopped');
  store.run();
  runner.reply({ type: 'done', output: 60 });
  store.set({ step: 55 });
  expect(store.frame.value).toEqual({ params: { size: 60, skip: 0, step: 55 }, result: 60 });
  expect(runner.start).toHaveBeenCalledTimes(2);
});

test('heavy work waits until the figure is wanted', () => {
  const { store, runner } = open('');
  store.wanted.value = false;
  store.set({ size: 60 });
  expect(runner.start).not.toHaveBeenCalled();
  store.wanted.value = true;
  expect(runner.start).toHaveBeenCalledOnce();
});

test('a failure is reported, and reset recovers', () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { store } = open('?f.size=13');
  expect([store.status.value, logged.mock.calls.length]).toEqual(['failed', 1]);
  store.reset();
  expect(store.status.value).toBe('ready');
});

test('a shared parameter moves both figures', () => {
  const owner = open('');
  const model = defineFigure({ params: sharedWith('f', { size }), compute: ({ size }) => 2 * size });
  const borrower = open('', { id: 'g', model, state: owner.state });
  borrower.store.set({ size: 7 });
  expect([owner.link(), owner.store.frame.value.result, borrower.store.frame.value.result]).toEqual([
    '?f.size=7',
    7,
    14,
  ]);
});

test('a snapshot crosses JSON with its big numbers and pixels, and brings its Undo along', () => {
  const { store, state } = open('?f.size=5');
  store.keep('hint', { seed: 2n ** 64n, pixels: Uint8ClampedArray.of(1, 2) });
  store.reset();
  const wall = open('');
  wall.state.restore(parseSnapshot(JSON.stringify(JSON.parse(formatSnapshot(state.snapshot())))));
  expect([wall.link(), wall.store.kept('hint')]).toEqual(['', undefined]);
  wall.store.go('undo');
  expect([wall.store.frame.value.result, wall.store.kept('hint')]).toEqual([
    5,
    { seed: 2n ** 64n, pixels: Uint8ClampedArray.of(1, 2) },
  ]);
  wall.store.go('redo');
  expect(wall.link()).toBe('');
});

test('Reset returns to a lesson’s prepared state, and leaves what another figure sets', () => {
  const model = defineFigure({ params: { ...sharedWith('f', { size }), own: size }, compute: () => 0 });
  const { store, state, link } = open('?f.size=5&g.own=9', { id: 'g', model });
  state.prepared = parseQuery('g.own=7');
  store.reset();
  expect(link()).toBe('?f.size=5&g.own=7');
});

describe('a figure that is out of sight while another changes what they share', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  function dragged() {
    const compute = vi.fn(({ size, more }) => size + more);
    const more = integer({ initial: 0, min: 0, max: 9 });
    const model = defineFigure({ params: { ...sharedWith('f', { size }), more }, compute });
    const owner = open('');
    const { store } = open('', { id: 'g', model, state: owner.state });
    store.wanted.value = false;
    compute.mockClear();
    for (let size = 4; size <= 40; size++) {
      owner.store.set({ size });
      vi.advanceTimersByTime(16);
    }
    return { store, owner, compute };
  }

  test.each([
    ['at a pause', () => vi.advanceTimersByTime(250)],
    ['on coming into sight', ({ store }) => (store.wanted.value = true)],
    ['when a snapshot is restored', ({ owner: { state } }) => state.restore(state.snapshot())],
    ['when it is reset', ({ store }) => store.reset()],
  ])('computes once, %s', (_, happen) => {
    const figures = dragged();
    expect(figures.compute).not.toHaveBeenCalled();
    happen(figures);
    expect([figures.store.frame.value.result, figures.compute.mock.calls.length]).toEqual([40, 1]);
    expect(figures.owner.link()).toBe('?f.size=40');
  });

  test('takes a preset over the new value', () => {
    const { store, owner } = dragged();
    store.replace({ more: 2 });
    expect([store.frame.value.result, owner.link()]).toEqual([42, '?f.size=40&g.more=2']);
  });

  test('does not write what its job worked out from the old value', () => {
    const { store, owner } = dragged();
    store.set({ size: store.values.value.size + 1 });
    expect([store.frame.value.result, owner.link()]).toEqual([40, '?f.size=40']);
  });
});
