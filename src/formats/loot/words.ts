import { MAX_CELLS } from '#engine/random/evidence.ts';
import { count, percent } from '#i18n/format.ts';
import { bilingual, type Language } from '#i18n/languages.ts';
import type { WrongTotal } from '../table/totals.ts';
import { say, totalWords, type Wording } from '../table/words.ts';
import type { LootProblem } from './layouts.ts';

const problems = bilingual<Wording<LootProblem | WrongTotal>>({
  en: {
    ...totalWords.en,
    'not-a-weight': ({ entry }) => `“${entry}” needs a weight or a chance above 0, such as 3, 2.5% or 1/512.`,
    'no-weight': ({ entry }) =>
      entry ? `“${entry}” has no weight or chance.` : 'Write an item and its weight on each line.',
    'may-be-tier': ({ entry }) =>
      `“${entry}” could be a tier or an item. A tier has its colon after its weight, as in “Rare 5%:”; an item needs none.`,
    'same-item': ({ entry }) => `“${entry}” is in the table twice.`,
    'two-tier-weights': ({ entry }) => `The tier “${entry}” is given two different weights.`,
    'unclear-column': ({ entry }) =>
      `It is not clear what “${entry}” is. Skip its column, or head the columns Tier, Tier weight, Item, Weight and Got.`,
    'not-a-count': ({ entry }) => `“${entry}” is not a count, which is a whole number from 0.`,
    'over-all': ({ total }) =>
      `The chances add up to ${percent(total, 2)}, but a try gives at most one item.`,
    'weights-or-chances': ({ total }) =>
      `The numbers add up to ${count(total, 6)}. Head them Weight if every try gives an item, or Chance if not.`,
    mixed: () => 'Some items have weights and some have chances. Use one kind.',
    'how-many-items': () => `Give from 1 to ${MAX_CELLS - 1} items, as in “Sword 70, Shield 25, Gem 5”.`,
    'tier-or-item': () =>
      'Is each number the whole tier’s, or one item’s? Head the column Tier weight or Item weight.',
    'two-readings': () => 'The table can be read in two ways. Head its columns Item and Weight.',
  },
  zh: {
    ...totalWords.zh,
    'not-a-weight': ({ entry }) => `“${entry}”的权重或概率要大于 0，如 3、2.5% 或 1/512。`,
    'no-weight': ({ entry }) => (entry ? `“${entry}”没有权重或概率。` : '请每行写一件物品和它的权重。'),
    'may-be-tier': ({ entry }) =>
      `看不出“${entry}”是档位还是物品。档位请把冒号写在权重后面，如“稀有 5%：”；物品不用写冒号。`,
    'same-item': ({ entry }) => `“${entry}”出现了两次。`,
    'two-tier-weights': ({ entry }) => `“${entry}”这一档写了两个不同的权重。`,
    'unclear-column': ({ entry }) =>
      `看不出“${entry}”是什么。请跳过这一列，或者写上表头：档位、档位权重、物品、权重、次数。`,
    'not-a-count': ({ entry }) => `“${entry}”不是次数，次数应当是自然数。`,
    'over-all': ({ total }) => `概率加起来是 ${percent(total, 2)}，可每次最多只掉一件。`,
    'weights-or-chances': ({ total }) =>
      `这些数加起来是 ${count(total, 6)}。每次必掉一件，表头请写“权重”；否则请写“概率”。`,
    mixed: () => '有的写了权重，有的写了概率，请统一成一种。',
    'how-many-items': () => `请给出 1 到 ${MAX_CELLS - 1} 件物品，如“剑 70，盾 25，宝石 5”。`,
    'tier-or-item': () => '这些数是整档的，还是每件物品的？表头请写“档位权重”或“物品权重”。',
    'two-readings': () => '这张表有两种读法，请写上表头“物品”和“权重”。',
  },
});

export const describeLootProblem = (problem: LootProblem | WrongTotal, language: Language): string =>
  say(problems[language], problem);
