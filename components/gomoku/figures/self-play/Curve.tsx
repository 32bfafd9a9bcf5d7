import type { JSX } from 'preact';
import { count } from '#i18n/format.ts';
import { ChartData, type DataTable } from '#kit/ChartData.tsx';
import { MANY, TEST_GAMES } from './model.ts';

/** So many games of practice, and so many wins in the test that followed. */
export type Mark = readonly [games: number, won: number];

interface CurveProps {
  marks: readonly Mark[];
  title: string;
  /** What the two numbers of a mark are. */
  columns: readonly string[];
}

const BOX = { left: 24, top: 22, width: 158, height: 72 };

/** Its wins in the test, against the games that it has played. */
export function Curve({ marks, title, columns }: CurveProps): JSX.Element {
  const { left, top, width, height } = BOX;
  const end = Math.max(MANY, ...marks.map(([games]) => games));
  const yOf = (won: number): number => top + height * (1 - won / TEST_GAMES);
  const places = marks.map(
    ([games, won]) => `${(left + (width * games) / end).toFixed(1)} ${yOf(won).toFixed(1)}`,
  );
  const tables = async (): Promise<DataTable[]> => [
    { columns, rows: marks.map((mark) => mark.map((value) => count(value))) },
  ];
  return (
    <ChartData label={title} of={[marks.join()]} tables={tables}>
      <svg class="curve" viewBox="0 0 190 114" role="img" aria-label={title}>
        <text x="4" y="13">
          {title}
        </text>
        {[0, TEST_GAMES / 2, TEST_GAMES].map((won) => (
          <g key={won}>
            <path class={won ? 'rule dashed' : 'rule'} d={`M${left} ${yOf(won)}h${width}`} />
            <text x={left - 4} y={yOf(won)} dy="0.35em" text-anchor="end">
              {won}
            </text>
          </g>
        ))}
        <text x={left + width} y="110" text-anchor="end">
          {columns[0]} → {count(end)}
        </text>
        <path class="wins" d={`M${places.join('L')}`} />
        <path class="wins latest" d={`M${places.at(-1)}h0`} />
      </svg>
    </ChartData>
  );
}
