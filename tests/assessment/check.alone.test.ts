// @vitest-environment happy-dom
import { h, render } from 'preact';
import { act } from 'preact/test-utils';
import { expect, onTestFinished, test } from 'vitest';
import { Check } from '#assessment/views/Check.tsx';

function checkbox() {
  const [holder, asked, writes] = [document.body.appendChild(document.createElement('div')), [], []];
  onTestFinished(() => {
    render(null, holder);
    holder.remove();
  });
  const set = (to) => (asked.push(to), new Promise((resolve) => writes.push(resolve)));
  const draw = (isOn) => act(() => render(h(Check, { label: 'A', isOn, set }), holder));
  draw(false);
  const box = holder.querySelector('input');
  return {
    box,
    asked,
    draw,
    click: () => act(() => box.click()),
    finish: () => act(async () => writes.shift()()),
  };
}

test('a tick outlasts a redraw on its way to the store, and then follows the store', async () => {
  const { box, asked, draw, click, finish } = checkbox();
  click();
  draw(false);
  expect([box.checked, asked]).toEqual([true, [true]]);
  draw(true);
  await finish();
  expect(box.checked).toBe(true);
  draw(false);
  expect(box.checked).toBe(false);
});

test('a tick goes if the write fails or changes nothing', async () => {
  const { box, click, finish } = checkbox();
  click();
  await finish();
  expect(box.checked).toBe(false);
});

test('of two quick clicks, the second stays on show while the first is stored', async () => {
  const { box, asked, draw, click, finish } = checkbox();
  click();
  click();
  draw(true);
  await finish();
  expect([box.checked, asked]).toEqual([false, [true, false]]);
});
