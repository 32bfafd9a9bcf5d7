import { expect, test } from 'vitest';
import { count } from '#i18n/format.ts';

test.each([0, 7, 999, 1000, 123_456, 8_388_608, 2n ** 64n, 1e21])(
  '%s and its negative are written as Intl writes them',
  (value) => {
    const written = new Intl.NumberFormat('en').format(value);
    expect([count(value), count(-value)]).toEqual([written, value ? `−${written}` : '0']);
  },
);
