import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Colour } from '#engine/gomoku/rules.ts';
import type { ShapeName } from '#engine/gomoku/weights.ts';
import { useEnvironment } from '#kit/context.ts';
import { Stones } from '#kit/Stones.tsx';
import { cellsOfLine } from './editing.ts';
import { conceptOf } from './shape-band.ts';
import { shapeNames } from './words.ts';

/** The plainest example of each shape. */
export const EXAMPLES: Record<ShapeName, string> = {
  blockedTwo: 'oxx---',
  openTwo: '--xx--',
  blockedThree: 'oxxx--',
  brokenThree: '-xx-x-',
  openThree: '-xxx--',
  blockedFour: 'oxxxx-',
  openFour: '-xxxx-',
  five: 'xxxxx-',
};

interface ShapePictureProps {
  name: ShapeName;
  colours?: readonly Colour[];
}

/** A shape's name over a picture of it in each colour, to head a row of a list. */
export function ShapePicture({ name, colours = ['black'] }: ShapePictureProps): JSX.Element {
  const label = shapeNames[useEnvironment().language][name];
  // The examples are Black's, so for White every stone changes colour.
  const cells = cellsOfLine(EXAMPLES[name]);
  return useMemo(
    () => (
      <div class="shape-picture" data-concept={conceptOf(name)}>
        <span>{label}</span>
        <div aria-hidden="true">
          {colours.map((colour) => (
            <Stones
              key={colour}
              label={label}
              size={cells.length}
              cells={cells.map((cell) => cell && (cell === colour ? 'black' : 'white'))}
            />
          ))}
        </div>
      </div>
    ),
    [name, colours.join()],
  );
}
