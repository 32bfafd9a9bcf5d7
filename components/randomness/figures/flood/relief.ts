// A map as a block of land and water, seen from above and to one side.
import { paintMap } from '../../shared/map-colours.ts';

export const [ACROSS, DOWN] = [264, 204];
/** Pixels for a height of 1, and for one square of the map away from the eye. */
const [RISE, TILT] = [30, 0.52];
/** The row of the sea's middle, and the height of the block's underside. */
const [SEA_ROW, BASE] = [104, -1.05];
const [EARTH, WATER] = [
  [150, 108, 68],
  [66, 146, 196],
];

/** A whole pixel as one number. */
const pixelOf = (colour: readonly number[], light: number): number =>
  new Int32Array(Uint8ClampedArray.of(...colour.map((part) => light * part), 255).buffer)[0];

const [LIT_SIDE, SHADED_SIDE] = [1, 0.78].map((light) => ({
  earth: pixelOf(EARTH, light),
  water: pixelOf(WATER, light),
}));

/** Each column of pixels is filled from the bottom up, by walking away from the eye, so near hills hide far ones. */
export function paintRelief(
  heights: readonly number[],
  width: number,
  degrees: number,
  zoom: number,
): Uint8ClampedArray {
  const [across, down] = [zoom * ACROSS, zoom * DOWN];
  const depth = heights.length / width;
  const colours = new Int32Array(paintMap(heights, width).buffer);
  const pixels = new Int32Array(across * down);
  const [sin, cos] = [Math.sin((Math.PI * degrees) / 180), Math.cos((Math.PI * degrees) / 180)];
  const rowOf = (near: number, height: number): number =>
    Math.round(zoom * (SEA_ROW + TILT * near - RISE * height));

  /** Fills from `top` down to what is `filled` already, and gives the new top of that. */
  function fill(column: number, top: number, filled: number, colour: number): number {
    for (let row = Math.max(0, top); row < Math.min(down, filled); row++)
      pixels[row * across + column] = colour;
    return Math.min(top, filled);
  }

  function paintColumn(column: number): void {
    const side = (column + 0.5) / zoom - ACROSS / 2;
    let isOnBlock = false;
    let filled = 0;
    for (let near = ACROSS / 2; near > -ACROSS / 2; near--) {
      const x = Math.floor(width / 2 + side * cos + near * sin);
      const y = Math.floor(depth / 2 - side * sin + near * cos);
      if (x < 0 || x >= width || y < 0 || y >= depth) {
        if (isOnBlock) return;
        continue;
      }
      const square = y * width + x;
      if (!isOnBlock) {
        isOnBlock = true;
        // The block's cut side: earth up to the ground, and water from there up to the sea.
        const { earth, water } = y === 0 || y === depth - 1 ? LIT_SIDE : SHADED_SIDE;
        filled = fill(column, rowOf(near, heights[square]) + 1, rowOf(near, BASE), earth);
        filled = fill(column, rowOf(near, 0) + 1, filled, water);
      }
      filled = fill(column, rowOf(near, Math.max(0, heights[square])), filled, colours[square]);
    }
  }

  for (let column = 0; column < across; column++) paintColumn(column);
  return new Uint8ClampedArray(pixels.buffer);
}
