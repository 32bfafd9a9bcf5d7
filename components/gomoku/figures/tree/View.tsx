import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Controls, Slider } from '#kit/Controls.tsx';
import { Presets } from '#kit/Presets.tsx';
import { Stepper } from '#kit/Stepper.tsx';
import { Stones } from '#kit/Stones.tsx';
import { Tree, type TreeRow } from '#kit/Tree.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { gameProps } from '../../shared/drawing.ts';
import { roleOf, Turn } from '../../shared/Turn.tsx';
import { named } from '../../shared/words.ts';
import type { Node } from './model.ts';
import words from './text.ts';

function View({
  params,
  result: { rows, selected, leaves, crop },
  fields,
  set,
  text,
}: ViewProps<typeof words>): JSX.Element {
  // Values have climbed as far as this row.
  const front = rows.length - 1 - params.step;
  const isKnown = (node: Node): boolean => node.id.length >= front || node.replies === 0;
  const open = rows.map(({ nodes, opened }) => nodes[opened]);
  const isTall = rows.length > 5;
  const start = open[0].board;
  const lineTo = (node: Node): number[] => node.board.moves.slice(start.moves.length);
  const nameOf = (node: Node): string => (node.id ? named(lineTo(node)[node.id.length - 1]) : text.now);

  // A step changes the values, and none of the boards.
  const boards = useMemo(
    () =>
      rows.map(({ nodes }) =>
        nodes.map((node) => (
          <div aria-hidden="true">
            <Stones {...gameProps(node.board)} last={lineTo(node).at(-1)} label={nameOf(node)} crop={crop} />
          </div>
        )),
      ),
    [rows],
  );

  const treeRows = rows.map(({ nodes, toMove, best, opened }, depth): TreeRow => {
    const below = rows[depth + 1];
    return {
      heading: below && <Turn colour={toMove} />,
      nodes: nodes.map((node, index) => {
        const climbs = depth === front && index === opened && below;
        return {
          id: node.id,
          label: text.ply(depth),
          selected: node.id === selected,
          edge: index === best && depth > front ? 'best' : index === opened ? 'active' : undefined,
          folded: index === opened ? 0 : node.replies,
          climbsFrom: climbs ? below.nodes[below.best].id : undefined,
          content: (
            <>
              {boards[depth][index]}
              <span
                class={params.breadth > (isTall ? 3 : 4) ? 'node-words crowded' : 'node-words'}
                data-concept={node.replies > 0 ? roleOf(toMove) : undefined}
              >
                <span>{nameOf(node)}</span>{' '}
                <b key={params.step} class={climbs ? 'climbing' : undefined}>
                  {isKnown(node) ? text.brief(node.value) : '?'}
                </b>
              </span>
            </>
          ),
        };
      }),
    };
  });

  function sentence(): string {
    if (front === 0) return text.finished(rows[0].toMove, open[0]);
    return params.step === 0 ? text.scored(leaves) : text.climbed(rows[front].toMove, open[front].value);
  }

  return (
    <>
      <div class={isTall ? 'tall' : undefined}>
        <Tree label={text.labels.path} rows={treeRows} onPick={(path) => set({ path })} />
      </div>
      <Stepper pace={1600} lines={2}>
        {sentence()}
      </Stepper>
      <Controls
        more={
          <>
            <Slider field={fields.breadth} />
            <Presets />
          </>
        }
      >
        <Slider field={fields.depth} />
      </Controls>
    </>
  );
}

export default defineView(words, View);
