import { expect, test } from 'vitest';
import { readLoot } from '#formats/loot/read.ts';
import { describeLootProblem } from '#formats/loot/words.ts';
import { SHAPES, SHEETS, upTo } from './writers.ts';

function chancesIn(text) {
  const { value, problem } = readLoot(text).result;
  return value
    ? [...value.items.map(({ chance }) => chance), value.nothing].map((p) => Number(p.toFixed(6)))
    : problem;
}

const PLAIN = [
  [
    ['Sword', 70],
    ['Leather cap', 25],
    ['Gem', 5],
  ],
  [
    ['Item', 'Chance'],
    ['Sword', '70%'],
    ['Leather cap', '25%'],
    ['Gem', '1/20'],
  ],
  [
    ['物品', '权重'],
    ['剑', 14],
    ['皮帽', 5],
    ['宝石', 1],
    ['合计', 20],
  ],
];
const TIERED = [
  [
    ['Tier', 'Tier chance', 'Item', 'Weight'],
    ['Common', '95%', 'Sword', 14],
    ['', '', 'Cap', 5],
    ['Rare', '5%', 'Gem', 1],
  ],
  [
    ['Item', 'Rarity', 'Weight', 'Tier weight'],
    ['Sword', 'Common', 14, 19],
    ['Cap', 'Common', 5, 19],
    ['Gem', 'Rare', 1, 1],
  ],
];

test.each([
  ...PLAIN.flatMap((rows) => Object.values(SHAPES).map((write) => write(rows, ['Boss drops']))),
  ...TIERED.flatMap((rows) => Object.values(SHEETS).map((write) => write(rows, []))),
  '70, 25, 5',
  'Kills: 500\nSword 70\nCap 25\nGem 5\nPity 90',
  'Item,Chance,Cumulative\nSword,70%,70%\nCap,25%,95%\nGem,5%,100%',
  'Ding,Anteil\nSchwert,70%\nKappe,25%\nJuwel,5%',
  '500 kills\nItem,Chance per 100\nSword,70\nCap,25\nGem,5',
  'Sword - 70%\nCap - 25%\nGem - 5%',
  '70% Sword, 25% Cap, 5% Gem',
  '剑70，皮帽25，宝石5',
  'Item;Chance\nSword;0,7\nCap;0,25\nGem;0,05',
  'Item\tQuantity\tRarity\nSword\t1\t7/10\nCap\t25\t1/4\nGem\t1\t1/20',
  'Common (95%)\n- Sword 14\n- Cap 5\nRare (5%)\n- Gem',
  'Sword 70, Leather cap 25, Gem 5',
  'Sword: 0.7\nCap: 0.25\nGem: 1 in 20',
  'Sword,Cap,Gem\n70,25,5',
  'Common 95%: Sword 14, Cap 5\nRare 5%: Gem',
  'Common 19:\nSword 14\nLeather cap 5\nRare 1:\nGem',
])('%j is 70%, 25% and 5%', (text) => expect(chancesIn(text)).toEqual([0.7, 0.25, 0.05, 0]));

test.each([
  ['Pet 1/500\nGem 1 in 1,000', [0.002, 0.001, 0.997]],
  ['Item;Weight\nSword;1.500\nGem;499,5\nCap;0,5', [0.75, 0.24975, 0.00025, 0]],
  ['Item,Chance (%)\nSword,50\nGem,2', [0.5, 0.02, 0.48]],
  ['Item,1 in\nSword,4\nGem,20', [0.25, 0.05, 0.7]],
  ['Item\t1 in\nPet\t1,000\nGem\t2,000', [0.001, 0.0005, 0.9985]],
  ['Item,Rarity (1/x)\nSword,4\nGem,20', [0.25, 0.05, 0.7]],
  ['Item,Chance (‰)\nSword,30\nGem,2', [0.03, 0.002, 0.968]],
  ['物品,概率(万分比)\n剑,30\n盾,2', [0.003, 0.0002, 0.9968]],
  ['Item,Weight\nSword,0.3\nGem,0.1', [0.75, 0.25, 0]],
  ['A 33%\nB 33%\nC 33%', [0.333333, 0.333333, 0.333333, 0]],
  ['Rarity,Item,Chance\nCommon,Sword,70%\nCommon,Cap,70%\nRare,Gem,30%', [0.35, 0.35, 0.3, 0]],
])('%j has its chances, and that of nothing', (text, chances) => expect(chancesIn(text)).toEqual(chances));

test.each([
  ['Sword 0.5\nGem 0.2', 'weights-or-chances'],
  ['Sword 80%\nGem 30%', 'over-all'],
  ['Sword 80\nGem 3%', 'mixed'],
  ['Sword 8\nsword 3', 'same-item'],
  ['Sword 70\nCap\nGem 4', 'no-weight'],
  ['Item,Weight\nSword,70\nCap,25\nGem,', 'no-weight'],
  ['Sword 10%\nCap 25%\nGem <1%', 'no-weight'],
  ['Sword 7O\nCap 25\nGem 5', 'no-weight'],
  ['Common: 19\nSword 14\nCap 5\nRare: 1\nGem 1', 'may-be-tier'],
  ['Item,Gold\nSword,300\nGem,20', 'unclear-column'],
  ['d4,Item\n1,Sword\n2,Cap\n3,Gem\n4,Ore', 'unclear-column'],
  ['1 Sword\n2 Cap\n3 Gem', 'unclear-column'],
  ['Item,Cumulative weight\nSword,70\nCap,95\nGem,100', 'no-weight'],
  ['Sword 70\nCap -1', 'not-a-weight'],
  ['Sword 70 151\nCap 30 49', 'unclear-column'],
  ['Sword 70\nCap 30\nTotal 90', 'wrong-total'],
  ['Rarity,Item,Weight\nCommon,Sword,5\nCommon,Cap,5\nRare,Gem,1', 'tier-or-item'],
])('%j is refused, in both languages', (text, code) => {
  expect(chancesIn(text).code).toBe(code);
  for (const language of ['en', 'zh'])
    expect(describeLootProblem(chancesIn(text), language)).not.toMatch(/undefined|NaN/);
});

test.each(['Time potion', 'Crate', 'Lead weight', 'Running shoes'])('an item may be called %s', (name) => {
  for (const text of [`${name},Gem\n3,1`, `${name} 3\nGem 1`, `Item,Weight\n${name},3\nGem,1`])
    expect(readLoot(text).result.value?.items).toMatchObject([
      { name, chance: 0.75 },
      { name: 'Gem', chance: 0.25 },
    ]);
});

test.each(['', '%'])('no item is lost, whichever lines change their punctuation (%#)', (unit) => {
  const items = Object.entries({ Sword: 50, 'Iron shield': 30, Gem: 15, Crown: 5 });
  const forms = ['$1 $2', '$1: $2', '$1, $2', '$1\t$2', '$1 - $2', '$1 = $2', '$1 ($2)', '$2 $1'];
  const texts = forms.flatMap((form, at) =>
    forms
      .slice(0, at)
      .flatMap((other) =>
        upTo(14).map((chosen) =>
          items
            .map(([name, weight], row) =>
              ((chosen >> row) & 1 ? form : other).replace('$1', name).replace('$2', weight + unit),
            )
            .join('\n'),
        ),
      ),
  );
  const read = texts.filter((text) => readLoot(text).result.ok);
  expect(read.filter((text) => String(chancesIn(text)) !== '0.5,0.3,0.15,0.05,0')).toEqual([]);
  expect(read.length).toBeGreaterThan(texts.length / 2);
});

test('the numbers of the rows are shown as labels', () =>
  expect(readLoot('No,Item,Weight\n1,Sword,70\n2,Gem,5').preview.columns).toEqual([
    'label',
    'label',
    'data',
  ]));
