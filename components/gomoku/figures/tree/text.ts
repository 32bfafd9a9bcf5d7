import type { Colour } from '#engine/gomoku/rules.ts';
import type { Verdict } from '#engine/gomoku/values.ts';
import { defineText } from '#figure/text.ts';
import { count, plural } from '#i18n/format.ts';
import { inFull, spelled } from '../../shared/line-words.ts';
import { brief, named, shapeNames, sides } from '../../shared/words.ts';
import model, { type Node } from './model.ts';

export default defineText(
  model,
  {
    labels: {
      moves: 'Position',
      depth: 'Depth',
      breadth: 'Moves kept',
      path: 'Game tree',
      step: 'Rows backed up',
      ...shapeNames.en,
    },
    presets: { attack: 'Black attacks', defence: 'Black must defend' },
    values: { leaves: ({ result }) => plural(result.leaves, 'leaf', 'leaves') },
    now: 'now',
    brief: brief.en,
    ply: (depth: number): string => `Ply ${depth}:`,
    scored: (leaves: number): string =>
      `The search scores the last board of every branch, ${count(leaves)} in all. No other board has a value yet.`,
    climbed: (side: Colour, value: Verdict): string =>
      `${sides.en[side]} moves one ply earlier, so each board takes the ${side === 'black' ? 'highest' : 'lowest'} of its branches’ values. The open one gets ${inFull.en(value)}.`,
    finished: (side: Colour, { line, value }: Node): string =>
      line.length === 0
        ? 'This game is over, so its tree has no branches.'
        : `${sides.en[side]} should play ${named(line[0])}. This tree’s best line for both sides is ${spelled(line)}, which gives ${inFull.en(value)}.`,
  },
  {
    labels: {
      moves: '局面',
      depth: '深度',
      breadth: '每步保留几种',
      path: '博弈树',
      step: '已回传的层数',
      ...shapeNames.zh,
    },
    presets: { attack: '黑棋进攻', defence: '黑棋防守' },
    values: { leaves: ({ result }) => `${count(result.leaves)} 片叶子` },
    now: '现在',
    brief: brief.zh,
    ply: (depth) => `第 ${depth} 层：`,
    scored: (leaves) => `先给每个分支末端的局面打分，一共 ${count(leaves)} 个。其余局面暂时还没有值。`,
    climbed: (side, value) =>
      `往回一层轮到${sides.zh[side]}走，所以每个局面都取各分支里最${side === 'black' ? '大' : '小'}的值。展开的那一个，${inFull.zh(value)}。`,
    finished: (side, { line, value }) =>
      line.length === 0
        ? '这盘棋已经结束，树不再分支。'
        : `${sides.zh[side]}应当下 ${named(line[0])}。就这棵树而言，双方最好的下法是 ${spelled(line)}，${inFull.zh(value)}。`,
  },
);
