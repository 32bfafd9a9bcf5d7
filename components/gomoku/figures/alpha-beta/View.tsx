import type { JSX } from 'preact';
import { Button, Controls } from '#kit/Controls.tsx';
import { Stepper } from '#kit/Stepper.tsx';
import { defineView, type ViewProps } from '#kit/view.ts';
import { orderAfter } from '../../shared/reordering.ts';
import { EssayTree, ShapeSelect } from '../../shared/tree/EssayTree.tsx';
import words from './text.ts';

function View({ params, result, fields, set, text }: ViewProps<typeof words>): JSX.Element {
  const { value, read, total, places, bestFirst, worstFirst } = result;
  const { event } = result.moments[params.step];
  const reorder = (order: string): unknown => set({ order, step: Infinity });
  return (
    <>
      <EssayTree
        search={result}
        leaves={fields.leaves}
        places={places}
        onPick={({ node }) => reorder(orderAfter(result, node.id))}
        onMove={({ node }, place) => reorder(orderAfter(result, node.id, place))}
      />
      <Stepper pace={1800} lines={2}>
        {event ? text.narrate(event, text.colours) : text.finished(value, read, total)}
      </Stepper>
      <Controls more={<ShapeSelect shape={fields.shape} />}>
        <span class="options">
          <Button onClick={() => reorder(bestFirst)}>{text.bestFirst}</Button>
          <Button onClick={() => reorder(worstFirst)}>{text.worstFirst}</Button>
        </span>
      </Controls>
    </>
  );
}

export default defineView(words, View);
