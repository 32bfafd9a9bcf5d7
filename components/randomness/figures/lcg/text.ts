import type { Lcg } from '#engine/random/lcg.ts';
import { defineText } from '#figure/text.ts';
import { count, countOrPower, plural } from '#i18n/format.ts';
import type { Hops, Stop } from '../../shared/hops.ts';
import { lcgLabels } from '../../shared/lcg-params.ts';
import model from './model.ts';

type Setting = Lcg & { readonly step: number };

const sumOf = (a: bigint, c: bigint, { state, raised }: Stop): string =>
  `${count(a)} × ${count(state)} + ${count(c)} = ${count(raised)}`;

export default defineText(
  model,
  {
    labels: { ...lcgLabels.en, step: 'Hop' },
    presets: { two: 'A loop of two', nine: 'All nine' },
    values: {
      first: ({ result }) => count(result.stops[0].state),
      second: ({ result }) => count(result.stops[1].state),
      loop: ({ result }) => plural(result.period, 'number'),
      entry: ({ result }): string =>
        result.tail === 0
          ? 'Here the seed is already on the loop'
          : `Here it takes ${plural(result.tail, 'hop')} to reach the loop`,
    },
    clock: (m: bigint, tail: number, period: bigint): string =>
      `A clock of ${count(m)} numbers, with a tail of ${tail} and a loop of ${count(period)}.`,
    tail: 'Hops before the loop',
    period: 'Period',
    outOf: (m: bigint): string => `of ${countOrPower(m)}`,
    hops: 'the numbers, hop by hop →',
    state: 'number',
    sentence({ a, c, m, step }: Setting, { stops, closes }: Hops): string {
      const now = count(stops[step].state);
      if (step === 0) return `The hand starts at ${now}.`;
      const end =
        step < stops.length - 1 ? '' : closes ? ' From here it all repeats.' : ' The drawing stops here.';
      return `${sumOf(a, c, stops[step - 1])}, and dividing by ${countOrPower(m)} leaves ${now}.${end}`;
    },
  },
  {
    labels: { ...lcgLabels.zh, step: '第几跳' },
    presets: { two: '周期 2', nine: '周期 9' },
    values: {
      first: ({ result }) => count(result.stops[0].state),
      second: ({ result }) => count(result.stops[1].state),
      loop: ({ result }) => `${count(result.period)} 个数`,
      entry: ({ result }) =>
        result.tail === 0 ? '眼下种子本身就在循环里' : `眼下要先跳 ${result.tail} 步才进入循环`,
    },
    clock: (m, tail, period) => `有 ${count(m)} 个刻度的钟面，尾长 ${tail}，周期 ${count(period)}。`,
    tail: '进入循环前的步数',
    period: '周期',
    outOf: (m) => `（最长 ${countOrPower(m)}）`,
    hops: '依次得到的数 →',
    state: '数值',
    sentence({ a, c, m, step }, { stops, closes }) {
      const now = count(stops[step].state);
      if (step === 0) return `指针从 ${now} 出发。`;
      const end =
        step < stops.length - 1
          ? ''
          : closes
            ? '这里已经来过，往后就全是重复了。'
            : '图只画到这里，指针还会继续跳。';
      return `${sumOf(a, c, stops[step - 1])}，除以 ${countOrPower(m)} 余 ${now}。${end}`;
    },
  },
);
