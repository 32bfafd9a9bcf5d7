import { expect, test } from 'vitest';
import { remembered } from '../../components/randomness/shared/remembered.ts';

test('the results that were used last are kept, and the others are computed again', () => {
  const asked = [];
  const boxed = remembered((number) => (asked.push(number), [number]), 2);
  const first = boxed(1);
  for (const number of [2, 1, 3, 1, 2]) expect(boxed(number)).toEqual([number]);
  expect(asked).toEqual([1, 2, 3, 2]);
  expect(boxed(1)).toBe(first);
});

test('inputs that would run together as text are told apart', () => {
  const listed = remembered((...inputs) => inputs, 4);
  for (const inputs of [
    ['a,b', 'c'],
    ['a', 'b,c'],
    [2n ** 64n, Infinity],
    [2n ** 64n, -Infinity],
  ])
    expect(listed(...inputs)).toEqual(inputs);
});
