import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Controls } from '#kit/Controls.tsx';
import { Layouts } from '#kit/Layouts.tsx';
import { Legend } from '#kit/Readout.tsx';
import { Tree, type TreeRow } from '#kit/Tree.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import type { Node } from '../../shared/tic-tac-toe/game.ts';
import { CONCEPTS, Marks, VIEW_BOX } from '../../shared/tic-tac-toe/Marks.tsx';
import words from './text.ts';

function View({
  params: { moves },
  result: { rows, steps },
  set,
  text,
}: ViewProps<typeof words>): JSX.Element {
  function describe({ moves: line, ending }: Node): string {
    const last = line.at(-1);
    return `${text.ply(line.length)} ${last === undefined ? text.endings[ending] : text.cell(last, text.endings[ending])}`;
  }

  // Nine boards across a phone are too small to tap, so there the buttons under the tree do the walking.
  const treeRows = (narrow: boolean): TreeRow[] =>
    rows.map(({ nodes, opened }, ply) => ({
      nodes: nodes.map((node) => {
        const selected = node === opened && ply === moves.length;
        return {
          id: node.moves.join(''),
          label: narrow ? undefined : describe(node),
          selected,
          edge: node !== opened ? undefined : ply > moves.length ? 'best' : 'active',
          content: (
            <svg
              viewBox={VIEW_BOX.join(' ')}
              aria-hidden="true"
              class={selected ? 'selected' : undefined}
              data-concept={CONCEPTS[node.ending]}
            >
              <Marks grid={node.grid} last={node.moves.at(-1)} />
            </svg>
          ),
        };
      }),
    }));

  // While the worker finds the next rows, these stay as they are.
  const tree = useMemo(
    () => (
      <Layouts>
        {(narrow) => (
          <Tree
            label={text.tree}
            rows={treeRows(narrow)}
            onPick={(id) => set({ moves: [...id].map(Number) })}
          />
        )}
      </Layouts>
    ),
    [rows],
  );

  return (
    <>
      {tree}
      <Legend
        items={[
          { concept: CONCEPTS.x, label: text.endings.x, mark: 'line' },
          { concept: CONCEPTS.o, label: text.endings.o, mark: 'dashes' },
          { concept: CONCEPTS.draw, label: text.endings.draw },
        ]}
      />
      <Controls>
        {(['up', 'down', 'along'] as const).map((way) => (
          <Button key={way} disabled={!steps[way]} onClick={() => set({ moves: steps[way] })}>
            {text.steps[way]}
          </Button>
        ))}
      </Controls>
      <span class="visually-hidden" aria-live="polite">
        {describe(rows[moves.length].opened)}
      </span>
    </>
  );
}

export default defineView(words, View);
