import type { RandomGenerator } from '#engine/random/generator.ts';
import { integerBelow } from '#engine/random/integers.ts';
import { ok } from '#engine/result.ts';
import { toyTreeOf, type Branches } from '#engine/search/games/toy-tree.ts';
import { defineExercise } from '#figure/exercise/model.ts';
import type { Values } from '#figure/model.ts';
import { UNREADABLE, type Param } from '#figure/param.ts';
import { readOwnTree, ruleParams } from '../../shared/tree/own.ts';
import {
  BLANK,
  firstSlip,
  rightWorking,
  type Slip,
  type Task,
  type Working,
} from '../../shared/tree/working.ts';

/** Without one, the seed gives the tree. */
const tree: Param<string> = {
  initial: '',
  samples: ['[[3,12,8],[2,[4,6]],14]'],
  format: (text) => text,
  parse(text) {
    const read = readOwnTree(text, 'max');
    return text === '' || (read.ok && read.value.children.length > 0) ? ok(text) : UNREADABLE;
  },
};

const params = { tree, ...ruleParams };

/** Seven or eight leaves, at uneven depths. */
function randomBranches(generator: RandomGenerator): Branches {
  const leaf = (): number => 1 + integerBelow(generator, 20);
  const pair = (): Branches => [leaf(), leaf()];
  const middle = integerBelow(generator, 2) === 0 ? [leaf(), pair()] : [pair(), leaf()];
  return [pair(), middle, integerBelow(generator, 2) === 0 ? pair() : [leaf(), pair()]];
}

export default defineExercise<Task, Working, Slip>({
  params,
  isFixed: ({ tree: text }) => text !== '',
  generate(generator, values) {
    const { tree: text, root, method, ties } = values as Values<typeof params>;
    const given = readOwnTree(text, root);
    if (given.ok) return { root: given.value, method, ties };
    for (;;) {
      const task = { root: toyTreeOf(randomBranches(generator), root), method, ties };
      if (method === 'minimax' || rightWorking(task).cut.length > 0) return task;
    }
  },
  blank: () => BLANK,
  solve: rightWorking,
  check: firstSlip,
  typicalMistakes(task) {
    const { cut, entries } = rightWorking(task);
    const wrongRoot = { ...entries, [task.root.id]: { value: '99' } };
    return [
      { cut: [], entries },
      { cut, entries: wrongRoot },
      { cut: [...cut, task.root.children[0].id], entries },
    ];
  },
});
