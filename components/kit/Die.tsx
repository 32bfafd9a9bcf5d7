import type { JSX } from 'preact';

// The pips of each face, numbered across a three-by-three grid.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const dotAt = (pip: number): string => `M${10 + 10 * (pip % 3)} ${10 + 10 * Math.floor(pip / 3)}h0`;

/** A die, to go inside an SVG drawing. */
export function Die({ face, x, y, size }: { face: number; x: number; y: number; size: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 40})`}>
      <rect width="40" height="40" rx="8" fill="#fffdf8" stroke="var(--line)" stroke-width="1.5" />
      <path
        d={PIPS[face - 1].map(dotAt).join('')}
        stroke="#211f1b"
        stroke-width="7.2"
        stroke-linecap="round"
      />
    </g>
  );
}
