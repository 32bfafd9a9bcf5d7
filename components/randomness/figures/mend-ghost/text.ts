import { defineText } from '#figure/text.ts';
import { count, plural } from '#i18n/format.ts';
import { common } from '../../shared/words.ts';
import model from './model.ts';

const DAY = 24 * 60 * 60;
const YEAR = 365.25 * DAY;
const LIFETIME = 60 * YEAR;
const UNITS = [
  { seconds: YEAR, en: 'year', zh: '年' },
  { seconds: DAY, en: 'day', zh: '天' },
  { seconds: 60 * 60, en: 'hour', zh: '小时' },
  { seconds: 60, en: 'minute', zh: '分钟' },
  { seconds: 1, en: 'second', zh: '秒' },
];

/** How long a period lasts at one turn a second, in the largest unit that it fills twice. */
function lasting(period: number, language: 'en' | 'zh'): string {
  const unit = UNITS.find(({ seconds }) => period >= 2 * seconds) ?? UNITS[UNITS.length - 1];
  const amount = Math.round(period / unit.seconds);
  return language === 'en' ? plural(amount, unit.en) : `${count(amount)} ${unit.zh}`;
}

export default defineText(
  model,
  {
    labels: { extra: 'Extra numbers', seed: common.en.seed, moves: 'Moves', chasing: 'Chase it in the maze' },
    overview: 'See trail',
    track: 'The ghost’s track, seen from far above.',
    period: (period: number): string => `Period: ${lasting(period, 'en')}`,
    size: (size: number): string => `Clock of ${count(size)}`,
    broken: 'An even clock, so it is left, right, left, right.',
    mended: (period: number): string =>
      period < LIFETIME
        ? `No staircase! But 136 years have shrunk to ${lasting(period, 'en')}. Look for a longer period.`
        : `Mended! No staircase, and no repeat for ${lasting(period, 'en')}. Now go and catch it.`,
    chase: 'Tap to step, and catch it three times. Can you still tell which way it will turn?',
    won: 'Three times, and this time you needed luck.',
    lost: 'It got away. You have made a ghost worth chasing.',
  },
  {
    labels: { extra: '添几格', seed: common.zh.seed, moves: '操作', chasing: '进迷宫捉它' },
    overview: '看轨迹',
    track: '从高处看到的幽灵轨迹。',
    period: (period) => `周期：${lasting(period, 'zh')}`,
    size: (size) => `${count(size)} 格`,
    broken: '格数是偶数，它只会左、右、左、右。',
    mended: (period) =>
      period < LIFETIME
        ? `楼梯没了！可 136 年缩成了 ${lasting(period, 'zh')}。再找个周期长的。`
        : `修好了！不爬楼梯，${lasting(period, 'zh')}不重样。去捉它吧。`,
    chase: '点格子走过去，捉它三次。这回还猜得出它往哪边转吗？',
    won: '三次到手，这回可得靠点运气。',
    lost: '让它跑了。经你一修，这才像个幽灵。',
  },
);
