import type { Frame } from '#figure/model.ts';
import { defineText } from '#figure/text.ts';
import { common } from '../../shared/words.ts';
import model from './model.ts';

type Fought = Frame<typeof model.params, ReturnType<typeof model.compute>>;

/** At a low rate the fight may end before PRD's bars fall, and at a high one they may never rise. */
function courseOf({ result: { bent } }: Fought): 'falls' | 'climbs' | 'level' {
  const changes = bent.slice(1).map(({ chance }, before) => Math.sign(chance - bent[before].chance));
  return changes.includes(-1) ? 'falls' : changes.includes(1) ? 'climbs' : 'level';
}

export default defineText(
  model,
  {
    labels: { rate: 'Rate', seed: common.en.seed },
    values: {
      course: (frame) =>
        ({
          falls: 'Watch PRD’s bars climb, and start again after every star.',
          climbs: 'PRD’s bars climb, but the fight ends before they can fall.',
          level: 'PRD’s bars stay level, because one star follows another.',
        })[courseOf(frame)],
    },
    plain: 'Independent rolls',
    bent: 'PRD',
    attack: 'Attacks in one fight; ★ is critical',
    chance: 'Probability of a critical hit',
    fight: (hits: readonly number[]): string =>
      `The probability on each attack of a fight. Critical hits: ${hits.join(', ') || 'none'}.`,
  },
  {
    labels: { rate: '暴击率', seed: common.zh.seed },
    values: {
      course: (frame) =>
        ({
          falls: '留意 PRD 的柱子怎样逐级升高，又在每颗星之后回到起点。',
          climbs: 'PRD 的柱子升了上去，还没来得及落回起点，这一场就打完了。',
          level: '这一场暴击一个接一个，所以 PRD 的柱子始终一样高。',
        })[courseOf(frame)],
    },
    plain: '每次独立判定',
    bent: 'PRD',
    attack: '一场战斗里的各次攻击，★ 为暴击',
    chance: '这一击的暴击概率',
    fight: (hits) => `一场战斗里每次攻击的暴击概率。打出暴击的是：${hits.join('、') || '无'}。`,
  },
);
