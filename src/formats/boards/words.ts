import type { BoardNote, BoardProblem } from './problem.ts';
import { operationWords, say, totalWords, type Wording } from '../table/words.ts';
import { count } from '#i18n/format.ts';
import { bilingual, type Language } from '#i18n/languages.ts';

type Remark = BoardProblem | BoardNote;

const clip = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
const quote = (text: string): string => `“${clip(text)}”`;

const remarks = bilingual<Wording<Remark>>({
  en: {
    'no-board': () =>
      'There is no board here. Write one row a line, with 1 for lit, 0 for dark and _ for a hole.',
    'not-text': () =>
      'This file is not text. Save a workbook as CSV, or copy its cells; a picture has to be typed out.',
    ragged: ({ row, cells, expected, likeNumbers }) =>
      `Row ${row} has ${cells} ${cells === 1 ? 'cell' : 'cells'}, not ${expected}. Write _ where there is no tile.${likeNumbers ? ' If a spreadsheet dropped leading zeros, give each light a cell of its own.' : ''}`,
    'stray-symbol': ({ row, symbol }) =>
      `Row ${row} has the symbol ${quote(symbol)}. A board uses one symbol for lit, one for dark, and _ for a hole.`,
    'needs-header': ({ row, symbol }) =>
      `Row ${row} has the symbol ${quote(symbol)}. For WayOut tiles, make the first line “wayout” or “wayout hex”.`,
    'not-wayout': ({ row, symbol }) =>
      `Row ${row} has ${quote(symbol)}, which is no WayOut tile. The tiles are X . H V N O Y P D, small when dark, and _ for a hole.`,
    'needs-hex': ({ row, symbol }) =>
      `Row ${row} has the diagonal arrow ${quote(symbol)}, which needs “wayout hex” as the first line.`,
    'which-is-lit': ({ row, symbols }) =>
      symbols.length === 1
        ? `${quote(symbols[0])} in row ${row} could be lit or dark. Say which symbol is lit.`
        : `Either ${symbols.map(quote).join(' or ')} (row ${row}) could be the lit symbol. Say which.`,
    'lit-is-absent': ({ symbol, symbols }) =>
      `${quote(symbol)} was named as the lit symbol, but the board is written in ${symbols.map(quote).join(' and ')}.`,
    'blank-cell': ({ row }) => `Row ${row} has an empty cell. Write 0 for a dark light, or _ for a hole.`,
    'two-boards': ({ row }) =>
      row
        ? `Row ${row} seems to start a second board. Give one at a time, or remove the gap above it.`
        : 'There are two boards or puzzles here. Give one at a time.',
    'side-by-side': () =>
      'The rows have a gap in them, like two boards side by side. Give one at a time, with even spacing.',
    'words-between': ({ line }) =>
      `The line ${quote(line)} stands between rows. Give one board at a time, with nothing inside it.`,
    'unclear-line': ({ line }) =>
      `${quote(line)} may hold a part of the puzzle. Remove it, or write it as the rest is written.`,
    'long-dash': () => '“—” could be one dark light, or two that a phone has joined. Write . for each.',
    'which-layout': () => 'These rows can be read in more than one way.',
    places: ({ line }) =>
      `${quote(line)} seems to start a list of places. Write the board itself, one row a line.`,
    ...totalWords.en,
    operation: ({ text }) => operationWords.en(text),
    'skipped-column': ({ cells }) => `Skipped the column that starts ${quote(cells)}.`,
    'row-order': () => 'The rows are numbered, but a number is missing or out of order.',
    unclosed: () =>
      'An array or matrix begins, but its brackets do not close around rows. Was it copied whole?',
    'not-a-state': ({ row, symbol, states }) =>
      `Row ${row} has ${quote(symbol)}. With ${states} states, a cell is a number from 0 to ${states - 1}, or _ for a hole.`,
    'has-own-reach': () => 'WayOut tiles, hexagons and Flip IDs have their own reach. Give a plain grid.',
    switches: () => 'This is a list of lights and switches, not a grid.',
    'no-switches': () =>
      'There are no lights and switches here. Write [#.##] (0,1) (1,2): the lights, then what each switch changes.',
    'no-such-light': ({ list, light, last }) =>
      `The switch ${quote(`(${list})`)} names ${quote(light)}, but the lights are numbered from 0 to ${last}.`,
    'repeated-light': ({ list, light }) =>
      `The switch ${quote(`(${list})`)} names light ${light} so often that it comes full circle. Is one a slip?`,
    'too-long': ({ limit }) => `This is more text than any board needs. The limit is ${limit}×${limit}.`,
    'too-many-dials': ({ limit }) =>
      `With more states, another reach or its own wiring, a puzzle may have ${count(limit)} cells and as many switches.`,
    'wrong-size': ({ stated, rows, columns }) =>
      `The text says ${stated}, but the board is ${rows}×${columns}.`,
    'too-big': ({ rows, columns, limit }) =>
      `The board is ${rows}×${columns}. The limit is ${limit}×${limit}.`,
    'too-many-tiles': ({ tiles, limit }) =>
      `The board has ${count(tiles)} tiles. The limit is ${count(limit)}, except for plain rectangles.`,
    'cannot-wrap': () => 'Only a board of square tiles can be a torus, not a hex board or a Flip ID.',
    'flip-seed': () =>
      'This is a random seed from Flip, which does not describe the board. Copy the game ID.',
    'flip-length': ({ part, digits, expected }) =>
      `This Flip ID has ${digits} digits ${part === 'matrix' ? 'before' : 'after'} the comma, not ${expected}. Was it copied whole?`,
    skipped: ({ line }) => `Skipped ${quote(line)}.`,
    folded: ({ cells, rows, columns, isStated }) =>
      `Read one line of ${cells} cells as ${rows}×${columns}.${isStated ? '' : ' For a single row, end it with /.'}`,
    'skipped-more': ({ lines }) => `Skipped ${count(lines)} more.`,
    gap: ({ row }) => `Skipped the gap above row ${row}.`,
    margins: () => 'Skipped the empty columns beside the board.',
    'empty-is-dark': () => 'Read the empty cells as dark.',
    'one-row': ({ cells }) => `Read one row of ${cells} cells. For several rows, put / between them.`,
    'lit-symbol': ({ symbol }) => `Read ${quote(symbol)} as lit.`,
  },
  zh: {
    'no-board': () => '没有找到棋盘。请每行写一排灯：1 表示亮，0 表示灭，_ 表示空位。',
    'not-text': () => '这不是文本文件。表格请另存为 CSV，或者直接复制单元格；截图得照着输入一遍。',
    ragged: ({ row, cells, expected, likeNumbers }) =>
      `第 ${row} 行有 ${cells} 格，应为 ${expected} 格。没有灯的位置请写 _。${likeNumbers ? '如果是表格软件删掉了开头的 0，请改成一个单元格填一盏灯。' : ''}`,
    'stray-symbol': ({ row, symbol }) =>
      `第 ${row} 行出现了${quote(symbol)}。亮和灭只能各用一种符号，空位用 _。`,
    'needs-header': ({ row, symbol }) =>
      `第 ${row} 行出现了${quote(symbol)}。要用 WayOut 的特殊灯，请在第一行写上“wayout”或“wayout hex”。`,
    'not-wayout': ({ row, symbol }) =>
      `第 ${row} 行的${quote(symbol)}不是 WayOut 的灯。可用 X . H V N O Y P D（小写表示灭），空位用 _。`,
    'needs-hex': ({ row, symbol }) => `第 ${row} 行有斜向箭头${quote(symbol)}，第一行要写“wayout hex”。`,
    'which-is-lit': ({ row, symbols }) =>
      symbols.length === 1
        ? `看不出第 ${row} 行的${quote(symbols[0])}是亮还是灭，请指明哪个符号表示亮。`
        : `${symbols.map(quote).join('和')}（第 ${row} 行）都可能表示亮，请指明是哪一个。`,
    'lit-is-absent': ({ symbol, symbols }) =>
      `你指定${quote(symbol)}表示亮，但棋盘里只有${symbols.map(quote).join('和')}。`,
    'blank-cell': ({ row }) => `第 ${row} 行有一格没填。灭的灯请写 0，空位请写 _。`,
    'two-boards': ({ row }) =>
      row
        ? `从第 ${row} 行起像是另一个棋盘。请一次只给一个，或删掉它上面的空行。`
        : '这里有两道题，请一次只给一道。',
    'side-by-side': () =>
      '每行中间都隔开了一段，像是并排的两个棋盘。请一次只给一个，格子之间的间隔保持一致。',
    'words-between': ({ line }) => `${quote(line)}夹在两行灯之间。请一次只给一个棋盘，中间不要夹别的内容。`,
    'unclear-line': ({ line }) =>
      `${quote(line)}里像是有题目的一部分。请删掉它，或改成和其余部分一样的写法。`,
    'long-dash': () => '“—”可能是一盏灭的灯，也可能是手机把两个“-”连成了一个。每盏灭的灯请改写成“.”。',
    'which-layout': () => '这几行有不止一种读法。',
    places: ({ line }) => `${quote(line)}像是一串坐标的开头。请直接写出棋盘，每行一排灯。`,
    ...totalWords.zh,
    operation: ({ text }) => operationWords.zh(text),
    'skipped-column': ({ cells }) => `已跳过${quote(cells)}所在的列。`,
    'row-order': () => '各行都有编号，但编号有缺漏，或者顺序不对。',
    unclosed: () => '数组或矩阵的括号没有配对。是不是没复制全？',
    'not-a-state': ({ row, symbol, states }) =>
      `第 ${row} 行出现了${quote(symbol)}。有 ${states} 种状态时，每格应是 0 到 ${states - 1} 的整数，空位用 _。`,
    'has-own-reach': () =>
      'WayOut 的特殊灯、六边形棋盘和 Flip 的游戏 ID 各有自己的影响范围，请改用普通方格。',
    switches: () => '这是一份灯和开关的清单，不是方格棋盘。',
    'no-switches': () => '没有找到灯和开关。请写成 [#.##] (0,1) (1,2)：先写灯，再写每个开关管哪几盏。',
    'no-such-light': ({ list, light, last }) =>
      `开关${quote(`(${list})`)}里写了${quote(light)}，可灯的编号是 0 到 ${last}。`,
    'repeated-light': ({ list, light }) =>
      `开关${quote(`(${list})`)}里 ${light} 号灯重复出现，正好转满一圈。是不是写错了？`,
    'too-long': ({ limit }) => `内容太长，再大的棋盘也用不了这么多字。上限是 ${limit}×${limit}。`,
    'too-many-dials': ({ limit }) =>
      `多种状态、其他影响范围或自定连线的题目，格子和开关各自最多 ${count(limit)} 个。`,
    'wrong-size': ({ stated, rows, columns }) => `写明的大小是 ${stated}，棋盘却是 ${rows}×${columns}。`,
    'too-big': ({ rows, columns, limit }) => `棋盘有 ${rows}×${columns} 大，上限是 ${limit}×${limit}。`,
    'too-many-tiles': ({ tiles, limit }) =>
      `棋盘有 ${count(tiles)} 盏灯。除普通的矩形棋盘外，上限是 ${count(limit)} 盏。`,
    'cannot-wrap': () => '只有方格棋盘能首尾相接，六边形棋盘和 Flip 的游戏 ID 都不行。',
    'flip-seed': () => '这是 Flip 的随机种子，里面没有棋盘。请改为复制游戏 ID（Game ID）。',
    'flip-length': ({ part, digits, expected }) =>
      `这个 Flip ID 的逗号${part === 'matrix' ? '前' : '后'}有 ${digits} 位，应为 ${expected} 位。是不是没复制全？`,
    skipped: ({ line }) => `已跳过${quote(line)}。`,
    folded: ({ cells, rows, columns, isStated }) =>
      `已把一行 ${cells} 格读作 ${rows}×${columns}。${isStated ? '' : '如果真的只有一排，请在末尾加上 /。'}`,
    'skipped-more': ({ lines }) => `另外还跳过了 ${count(lines)} 行。`,
    gap: ({ row }) => `已跳过第 ${row} 行上面的空行。`,
    margins: () => '已跳过棋盘两侧的空列。',
    'empty-is-dark': () => '没填的格子按灭灯处理。',
    'one-row': ({ cells }) => `已读作一排 ${cells} 格。如果不止一排，请在各行之间加上 /。`,
    'lit-symbol': ({ symbol }) => `${quote(symbol)}按亮灯处理。`,
  },
});

export const describeRemark = (remark: Remark, language: Language): string => say(remarks[language], remark);
