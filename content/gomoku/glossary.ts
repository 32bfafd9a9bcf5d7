import type { Definition } from '#site/glossary.ts';

export default [
  {
    en: ['open three', 'Three stones that one more would make a four with two ways to finish.'],
    zh: ['活三', '再添一子就能成活四的三；活四有两个点都能成五。'],
  },
  {
    en: ['blocked three', 'Three stones that one more would make a four, but only a blocked one.'],
    zh: ['眠三', '再添一子只能成冲四、成不了活四的三。'],
  },
  {
    en: ['blocked four', 'Four stones that only one point would make five.'],
    zh: ['冲四', '只有一个点能成五的四。'],
  },
  {
    en: ['evaluation function', 'A rule that gives a position a number, as a guess at who is ahead.'],
    zh: ['评估函数', '给局面打分的规则，用来估计谁占优势。'],
  },
  {
    en: ['weights', 'What each shape is worth in an evaluation function.'],
    zh: ['权重', '评估函数里每种棋形的分值。'],
  },
  {
    en: ['game tree', 'A diagram of the moves from a position, the replies to each, and so on.'],
    zh: ['博弈树', '从一个局面出发，把各种走法和应法一层层画出来的图。'],
  },
  {
    en: ['root', 'The top of a game tree: the position as it stands.'],
    zh: ['根', '博弈树的起点，也就是当前局面。'],
  },
  { en: ['node', 'One position in a game tree.'], zh: ['节点', '博弈树上的一个局面。'] },
  {
    en: ['leaves', 'The positions at which a search stops and scores the board.'],
    zh: ['叶子', '搜索停下来、直接打分的那些局面。'],
  },
  { en: ['ply', 'One move by one player.'], zh: ['层', '一方走一步，树就深一层。'] },
  {
    en: ['branching factor', 'The number of moves at each turn of a game tree.'],
    zh: ['分支因子', '博弈树上每一步的走法数。'],
  },
  {
    en: ['exponential growth', 'Growth in which every step multiplies by the same number.'],
    zh: ['指数增长', '每前进一步，都乘以同一个数的增长方式。'],
  },
  {
    en: [
      'shortlist',
      'The few moves that a search tries, out of all the legal ones. They are also called candidate moves.',
    ],
    zh: ['候选点', '从所有空点里挑出来、交给搜索去算的少数几个点。'],
  },
  {
    en: [
      'minimax',
      'Valuing a tree from the leaves up, with one player taking the largest value and the other the smallest.',
    ],
    zh: ['极小化极大算法', '从叶子往上算，一方总取最大值，另一方总取最小值。'],
  },
  {
    en: ['horizon', 'The depth beyond which a search sees nothing.'],
    zh: ['地平线', '搜索深度的尽头，再往后的事一概看不见。'],
  },
  {
    en: ['lower bound', 'A number that a value is known to reach or exceed.'],
    zh: ['下界', '已知一个值不会小于某个数，这个数就是它的下界。'],
  },
  {
    en: ['upper bound', 'A number that a value is known not to exceed.'],
    zh: ['上界', '已知一个值不会大于某个数，这个数就是它的上界。'],
  },
  {
    en: ['alpha-beta pruning', 'Minimax that skips the branches which cannot change its answer.'],
    zh: ['Alpha-Beta 剪枝', '跳过不可能改变结果的分支，答案与不剪枝时相同。'],
  },
  {
    en: [
      'iterative deepening',
      'Searching one ply deep, then two, and so on, each round starting with the last one’s best move.',
    ],
    zh: ['迭代加深', '先搜一层，再搜两层，逐轮加深，每轮先试上一轮最好的着法。'],
  },
  {
    en: ['key', 'A short number under which a position is filed.'],
    zh: ['键', '局面的简短编号，用来存取算过的结果。'],
  },
  {
    en: ['XOR', 'Combining two strings of bits: 1 where they differ, and 0 where they agree.'],
    zh: ['异或', '两串 0 和 1 逐位比较，不同得 1，相同得 0。'],
  },
  {
    en: ['collision', 'Two different positions with the same key.'],
    zh: ['哈希冲突', '两个不同的局面得到了同一个键。'],
  },
  {
    en: ['Zobrist hashing', 'Naming a position by the XOR of one random number for each stone.'],
    zh: ['Zobrist 哈希', '每颗棋子对应一个随机数，全部异或起来，作为局面的编号。'],
  },
  {
    en: [
      'transposition table',
      'A record of positions already searched, in case another order of moves reaches them.',
    ],
    zh: ['置换表', '记下搜过的局面，换个次序再走到时就不必重算。'],
  },
  {
    en: ['p-value', 'The probability that luck alone gives a result at least as extreme as the one seen.'],
    zh: ['p 值', '假定只有运气在起作用，出现这么极端或更极端的结果的概率。'],
  },
  {
    en: ['playout', 'A game finished with random moves, to see who wins.'],
    zh: ['随机模拟', '用随机的着法把一盘棋下完，看谁赢。'],
  },
  {
    en: [
      'Monte Carlo tree search',
      'Growing a tree by playouts, with most of them spent on the moves that do best.',
    ],
    zh: ['蒙特卡洛树搜索', '边随机模拟边长树，把多数模拟花在表现最好的着法上。'],
  },
  {
    en: ['forced win', 'A way to win that works against every defence.'],
    zh: ['必胜', '不管对方怎么防，都有办法赢。'],
  },
  {
    en: ['self-play', 'Learning from games in which the machine plays both sides.'],
    zh: ['自我对弈', '机器自己跟自己下，再从这些棋里学。'],
  },
  {
    en: ['neuron', 'A weighted sum whose answer is passed on only if it is above zero.'],
    zh: ['神经元', '一个加权求和的算式，得数小于零就按零算。'],
  },
  {
    en: [
      'neural network',
      'Layers of weighted sums, each cut off at zero, whose weights are learned from examples.',
    ],
    zh: ['神经网络', '一层接一层的加权求和，小于零的按零算；权重是从例子里学来的。'],
  },
] satisfies Definition[];
