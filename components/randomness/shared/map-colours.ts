/** By depth. */
const WATER = [
  { below: -0.45, colour: [31, 84, 133] },
  { below: -0.2, colour: [43, 108, 158] },
  { below: -0.07, colour: [68, 140, 184] },
  { below: 0, colour: [122, 188, 212] },
];

/** From a dry sea bed to snow. */
const LAND = [
  { below: -0.45, colour: [186, 152, 104] },
  { below: -0.2, colour: [206, 177, 124] },
  { below: -0.07, colour: [222, 200, 146] },
  { below: 0.05, colour: [235, 220, 166] },
  { below: 0.26, colour: [146, 190, 104] },
  { below: 0.54, colour: [76, 142, 86] },
  { below: 0.8, colour: [146, 134, 116] },
  { below: Infinity, colour: [240, 240, 238] },
];

function colourAt(bands: typeof LAND, height: number): number[] {
  let band = 0;
  while (height >= bands[band].below) band++;
  return bands[band].colour;
}

/** A pixel for each height. */
export function paintMap(
  heights: readonly number[],
  width: number,
  sea = 0,
  isFlat = false,
): Uint8ClampedArray {
  const pixels = new Uint8ClampedArray(4 * heights.length).fill(255);
  for (let index = 0; index < heights.length; index++) {
    const height = heights[index];
    const colour = height < sea ? colourAt(WATER, height - sea) : colourAt(LAND, height);
    // Land that slopes away from a sun in the north-west is in shade.
    const isShaded =
      !isFlat &&
      index > width &&
      height > Math.max(sea, 0.05) &&
      heights[index - width - 1] - height > 4 / width;
    for (let channel = 0; channel < 3; channel++)
      pixels[4 * index + channel] = colour[channel] * (isShaded ? 0.84 : 1);
  }
  return pixels;
}
