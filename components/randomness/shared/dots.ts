/** A tiny gem, which stands on its point. */
export const GEM_MARK = 'l-3.5-4.5 2-2.5h3l2 2.5z';

/** Many times the width of any drawing. */
const SPAN = 2 ** 15;
const MIDDLE = SPAN / 2;

/**
 * Many points as one SVG path, to be stroked with round caps. Whole coordinates, in reading order and each
 * relative to the last, keep it small when compressed.
 */
export function dotsPath(points: readonly (readonly number[])[], scale: number, mark = 'h0'): string {
  // A dot is one number, its row above its column, since numbers sort many times as fast as pairs.
  const dots = new Uint32Array(points.length);
  points.forEach((point, index) => {
    dots[index] = SPAN * (MIDDLE + Math.round(-point[1] * scale)) + MIDDLE + Math.round(point[0] * scale);
  });
  let [path, lastX, lastY] = ['', MIDDLE, MIDDLE];
  for (const dot of dots.sort()) {
    const x = dot % SPAN;
    const y = (dot - x) / SPAN;
    path += `m${x - lastX} ${y - lastY}${mark}`;
    lastX = x;
    lastY = y;
  }
  return path;
}
