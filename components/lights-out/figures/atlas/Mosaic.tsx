import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Vector } from '#engine/gf2/vector.ts';
import { Raster } from '#kit/Raster.tsx';
import { entry, MAP_SIDE } from './model.ts';

/** Unit squares as one path. Each is placed from where the last one's outline ends, which compresses to a third. */
export function squares(cells: readonly number[], width: number): string {
  let [x, y] = [0, 0];
  let path = '';
  for (const cell of cells) {
    const [column, row] = [cell % width, Math.floor(cell / width)];
    path += `m${column - x} ${row - y}h1v1h-1`;
    [x, y] = [column, row + 1];
  }
  return path;
}

// Pixels cannot follow the theme, so these are the palette's middle tones, which show on either ground.
const INKS = { quiet: [0, 158, 115, 255], press: [40, 130, 200, 255] };

/** A close-up of a board with an odd side is one larger, to keep the same middle. */
export const CLOSE_UP_SIDE = 110;
/** Squares follow the theme and shrink without moiré, but more than this many are slow to draw. */
const MAX_SQUARES = 256 ** 2;

interface MosaicProps {
  close: boolean;
  /** Marks the part that a close-up shows. */
  outlined?: boolean;
  rows: number;
  columns: number;
  cells?: Vector;
  concept: keyof typeof INKS;
  label: string;
}

function pixelsOf(cells: Vector, concept: keyof typeof INKS): Uint8ClampedArray {
  const [ink] = new Uint32Array(Uint8Array.from(INKS[concept]).buffer);
  const pixels = new Uint32Array(cells.length);
  for (let cell = 0; cell < cells.length; cell++) pixels[cell] = ink * entry(cells, cell);
  return new Uint8ClampedArray(pixels.buffer);
}

const marginOf = (side: number): number => Math.max(0, Math.floor((side - CLOSE_UP_SIDE) / 2));

/** A set of buttons, whole or only its middle. */
export function Mosaic({ rows, columns, close, outlined, cells, concept, label }: MosaicProps): JSX.Element {
  const [x, y] = [marginOf(columns), marginOf(rows)];
  const [left, top] = close ? [x, y] : [0, 0];
  const [width, height] = [columns - 2 * left, rows - 2 * top];
  const picture = useMemo(() => {
    if (!cells) return '';
    if (width * height > MAX_SQUARES) return pixelsOf(cells, concept);
    const inSight = Array.from({ length: width * height }, (_, cell) => cell).filter((cell) =>
      entry(cells, (top + Math.floor(cell / width)) * columns + left + (cell % width)),
    );
    return squares(inSight, width);
  }, [cells, close]);
  return (
    <div class="mosaic">
      {typeof picture !== 'string' && (
        <Raster label={label} width={width} height={height} pixels={picture} smooth />
      )}
      <svg
        class={Math.max(width, height) > MAP_SIDE ? undefined : 'coarse'}
        viewBox={`0 0 ${width} ${height}`}
        {...(typeof picture === 'string' ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      >
        {typeof picture === 'string' && (
          <>
            <rect class="ground" width={width} height={height} />
            <path data-concept={concept} d={picture} />
          </>
        )}
        {outlined && <rect class="outline" x={x} y={y} width={columns - 2 * x} height={rows - 2 * y} />}
      </svg>
      <p class="board-note">{label}</p>
    </div>
  );
}
