import { SIZES } from '#engine/gomoku/points.ts';
import { say, type Wording } from '../table/words.ts';
import { MAX_MEGABYTES, type GameProblem, type Note } from './record.ts';
import { bilingual } from '#i18n/languages.ts';

export const ruleNames = bilingual({
  en: { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' },
  zh: { freestyle: '无禁手', standard: '标准', renju: '有禁手' },
});

export const foulNames = bilingual({
  en: { doubleThree: 'a double three', doubleFour: 'a double four', overline: 'an overline' },
  zh: { doubleThree: '三三禁手', doubleFour: '四四禁手', overline: '长连禁手' },
});

type Remark = GameProblem | Note;

const remarks = bilingual<Wording<Remark>>({
  en: {
    'too-long': () => `The record is over the limit of ${MAX_MEGABYTES} MB.`,
    'not-text': () => 'This file is not text. Save a workbook as CSV, or copy its cells; save a game as SGF.',
    'no-moves': () => 'There are no moves here. Write them like this: h8 i9 h10.',
    'unfinished-sgf': () => 'The SGF record is cut short: its closing bracket is missing.',
    'removed-stones': () =>
      'The SGF record takes stones off the board (AE), which a game of gomoku never does.',
    'bad-size': ({ text }) =>
      `The board is ${text}. It must be square, from ${SIZES.min}×${SIZES.min} to ${SIZES.max}×${SIZES.max}.`,
    'other-game': ({ isGo }) => `This is a record of ${isGo ? 'Go' : 'another game'}, not of gomoku (GM[4]).`,
    'uneven-setup': ({ black, white }) =>
      `The record sets up ${black} black and ${white} white. Black must have as many stones as White, or one more.`,
    unreadable: ({ move, text }) => `Move ${move}, “${text}”, cannot be read as a point.`,
    'bare-numbers': ({ move, text }) =>
      `Move ${move}, “${text}”, is only numbers, which programs count in different ways. Write a column letter and a row number, such as h8.`,
    misnumbered: ({ number, move }) =>
      `The number ${number} does not follow on, at move ${move}. Is a move missing, or a number repeated, as by a second game?`,
    pass: ({ move }) => `Move ${move} is a pass, and passes are not played here.`,
    'off-board': ({ move, text, size }) =>
      `Move ${move}, ${text}, is outside the ${size}×${size} board. If the board is bigger, state its size.`,
    'out-of-turn': ({ move, text, colour }) =>
      `Move ${move}, ${text}, is given to ${colour === 'black' ? 'Black' : 'White'} out of turn. Black starts, and the colours alternate.`,
    occupied: ({ move, text, takenAt }) =>
      `Move ${move}, ${text}, is on an occupied point: move ${takenAt} was played there.`,
    'game-over': ({ move, text }) =>
      `Move ${move}, ${text}, comes too late: the game ended at move ${move - 1}.`,
    'after-foul': ({ move, foul, count, text }) =>
      `Move ${move} is ${foulNames.en[foul]}, which loses in renju, so the game ends there. Left out ${count} more: ${text}.`,
    comments: ({ count, text }) =>
      `The record has ${count === 1 ? 'a note' : `${count} notes`}, starting “${text}”. Only the moves were read, so keep the file for its notes.`,
    'added-stones': () =>
      'The SGF record adds stones (AB or AW) after the first move, which a game of gomoku never does.',
    damaged: ({ text }) => `The record is damaged at “${text}”.`,
    bracketed: ({ text }) =>
      `The moves in “${text}” could be a variation or part of the game. Delete them, or their brackets.`,
    'two-columns': ({ text }) =>
      `The column “${text}” holds points too. Head the game’s columns Black and White, or Move alone, and head the other Note.`,
    'side-by-side': ({ text }) =>
      `The heading “${text}” starts another set of columns. They may hold another game, or go on with the first, along the rows or down the columns.`,
    'several-games': () => 'The table seems to hold more than one game, and only one can be read at a time.',
    'which-order': ({ text }) =>
      `The column “${text}” counts down. The newest move may be at the top, or the column may not give the order.`,
    backwards: ({ text }) =>
      `“${text}” says that the moves run backwards. Number them, or turn them round and delete those words.`,
    'one-side': ({ colour }) =>
      `Every move here is given to ${colour === 'black' ? 'Black' : 'White'}. Add the other side’s moves, or remove the heading if it only names a player.`,
    'title-or-headings': ({ text }) =>
      `“${text}” may head the columns, with White’s moves on the left, or only name the players.`,
    'two-games': ({ text }) => `The address holds more than one game: ${text}. Paste the moves of just one.`,
    'bad-diagram': ({ text }) =>
      `The diagram’s row “${text}” does not fit the others. Rows must be equally long and numbered in order, with X for Black, O for White and a dot for an empty point.`,
    'skipped-line': ({ text }) => `Skipped “${text}”.`,
    'skipped-column': ({ text }) => `Skipped the column “${text}”.`,
    'more-skipped': ({ count }) => `Skipped ${count} more.`,
    'unknown-rule': ({ text }) =>
      `The record’s rule, “${text}”, is not one of freestyle, standard and renju, and was not used.`,
    'stated-rule': ({ rule }) => `The record states its rule: ${rule}.`,
    'from-address': ({ text }) => `Read “${text}” from the address, and nothing else.`,
    'marked-otherwise': () => 'The record is marked as another game, but was read as five in a row.',
    variations: () => 'The record has variations. This is its main line.',
    unordered: () => 'The record gives stones but not their order, so that order is made up.',
    'first-of-many': ({ games }) => `The file holds ${games} games. This is the first.`,
  },
  zh: {
    'too-long': () => `棋谱超过了 ${MAX_MEGABYTES} MB 的上限。`,
    'not-text': () => '这不是文本文件。工作簿请另存为 CSV，或者直接复制单元格；棋谱请存成 SGF。',
    'no-moves': () => '没有找到着法。请这样写：h8 i9 h10。',
    'unfinished-sgf': () => '这份 SGF 棋谱不完整，缺少结尾的括号。',
    'removed-stones': () => '这份 SGF 棋谱中途拿走了棋子（AE），五子棋没有这种下法。',
    'bad-size': ({ text }) => `棋盘是 ${text}。只支持 ${SIZES.min} 路到 ${SIZES.max} 路的正方形棋盘。`,
    'other-game': ({ isGo }) => `这是${isGo ? '围棋' : '其他棋类'}的棋谱，不是五子棋（GM[4]）。`,
    'uneven-setup': ({ black, white }) =>
      `棋谱摆了 ${black} 颗黑子、${white} 颗白子。黑子应当与白子一样多，或者多一颗。`,
    unreadable: ({ move, text }) => `第 ${move} 手“${text}”不是一个坐标。`,
    'bare-numbers': ({ move, text }) =>
      `第 ${move} 手“${text}”只有数字，而各家软件的数法不一样。请用字母表示列、数字表示行，如 h8。`,
    misnumbered: ({ move, number }) =>
      `读到第 ${move} 手，序号 ${number} 接不上了。是不是漏了一手，或者序号重复了（比如接着记了另一盘）？`,
    pass: ({ move }) => `第 ${move} 手是停一手，这里不支持停着。`,
    'off-board': ({ move, text, size }) =>
      `第 ${move} 手 ${text} 落在 ${size} 路棋盘之外。如果棋盘更大，请注明路数。`,
    'out-of-turn': ({ move, text, colour }) =>
      `第 ${move} 手 ${text} 标的是${colour === 'black' ? '黑' : '白'}棋，但还没轮到它。应当黑先，双方轮流。`,
    occupied: ({ move, text, takenAt }) =>
      `第 ${move} 手 ${text} 的位置已经有子，第 ${takenAt} 手就下在那里。`,
    'game-over': ({ move, text }) => `第 ${move} 手 ${text} 是多余的：棋局在第 ${move - 1} 手已经结束。`,
    'after-foul': ({ move, foul, count, text }) =>
      `第 ${move} 手是${foulNames.zh[foul]}，棋局到此结束。后面的 ${count} 手没有读入：${text}。`,
    comments: ({ count, text }) =>
      `棋谱带有 ${count} 条注释，开头是“${text}”。这里只读入了着法，要看注释请保留原文件。`,
    'added-stones': () => '这份 SGF 棋谱在开局之后又摆上了棋子（AB 或 AW），五子棋没有这种下法。',
    damaged: ({ text }) => `棋谱在“${text}”这里损坏了。`,
    bracketed: ({ text }) => `“${text}”里的着法，分不清是变化还是实战。请删掉这几手，或者去掉括号。`,
    'two-columns': ({ text }) =>
      `“${text}”这一栏里也是坐标。实战着法的表头请写“黑”“白”或者“落点”，另一栏请写“备注”。`,
    'side-by-side': ({ text }) =>
      `从“${text}”起又是一组着法，分不清是另一盘棋，还是同一盘棋横着或竖着接下去。`,
    'several-games': () => '表里好像不止一盘棋，一次只能读一盘。',
    'which-order': ({ text }) =>
      `“${text}”一栏越往下越小，分不清是最后一手排在最上面，还是这一栏与顺序无关。`,
    backwards: ({ text }) => `“${text}”说明着法是倒着记的。请标上手数，或者从第一手排起，再删掉这几个字。`,
    'one-side': ({ colour }) =>
      `这里只有${colour === 'black' ? '黑' : '白'}棋的着法。请补上另一方的；如果表头只是棋手的名字，请把它删掉。`,
    'title-or-headings': ({ text }) => `分不清“${text}”是表头（左边一栏是白棋），还是只写了对局双方。`,
    'two-games': ({ text }) => `网址里不止一盘棋：${text}。请只粘贴其中一盘的着法。`,
    'bad-diagram': ({ text }) =>
      `棋图里“${text}”这一行和其他行对不上。各行要一样长、行号要连续，黑子写 X，白子写 O，空点写句点。`,
    'skipped-line': ({ text }) => `已跳过“${text}”。`,
    'skipped-column': ({ text }) => `已跳过“${text}”一栏。`,
    'more-skipped': ({ count }) => `另外还跳过了 ${count} 处。`,
    'unknown-rule': ({ text }) => `棋谱注明的规则“${text}”不是这里支持的三种之一，没有采用。`,
    'stated-rule': ({ rule }) => `棋谱注明了规则：${ruleNames.zh[rule]}。`,
    'from-address': ({ text }) => `只读取了网址里的“${text}”。`,
    'marked-otherwise': () => '棋谱标的是别的棋类，这里按五子棋读入。',
    variations: () => '棋谱带有变化，这里只读主线。',
    unordered: () => '棋谱只给了棋子的位置，没有先后，这里的落子顺序是补排的。',
    'first-of-many': ({ games }) => `文件里有 ${games} 局棋，这里是第一局。`,
  },
});

/** Why a game could not be read, or what was left out of one that could. */
export const gameProblems = bilingual({
  en: (remark: Remark): string => say(remarks.en, remark),
  zh: (remark) => say(remarks.zh, remark),
});
