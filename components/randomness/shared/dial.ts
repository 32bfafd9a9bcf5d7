/** The point so far round a clock from its top, and so far from its middle. */
export function point(turn: number, radius: number): readonly [x: number, y: number] {
  const angle = 2 * Math.PI * turn;
  return [Math.round(10 * radius * Math.sin(angle)) / 10, Math.round(-10 * radius * Math.cos(angle)) / 10];
}
