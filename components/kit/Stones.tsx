import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Cells, Colour } from '#engine/gomoku/rules.ts';
import { bilingual } from '#i18n/languages.ts';
import { Board, type Cell } from './Board.tsx';
import { useEnvironment } from './context.ts';

const words = bilingual({
  en: { black: 'black', white: 'white', empty: 'empty' },
  zh: { black: '黑子', white: '白子', empty: '空' },
});

/** The part of a board to show, in points from its top left corner. */
export interface Crop {
  readonly left: number;
  readonly top: number;
  readonly side: number;
}

/** A stone that is only imagined. */
export interface Ghost {
  readonly point: number;
  readonly colour: Colour;
  readonly text?: string;
}

/** A stripe under a run of stones, from the first of its points to the last. */
export interface Band {
  readonly points: readonly number[];
  readonly concept: string;
  readonly faint?: boolean;
}

/** Something said of one point: a text, a ring, or a tile of colour as strong as `heat`, from 0 to 1. */
export interface Mark {
  readonly point: number;
  readonly concept: string;
  readonly text?: string;
  readonly heat?: number;
  readonly ring?: boolean;
}

export interface StonesProps {
  label: string;
  /** The number of columns. `cells` runs row by row from the top. */
  size: number;
  cells: Cells;
  crop?: Crop;
  coordinates?: boolean;
  last?: number;
  ghosts?: readonly Ghost[];
  bands?: readonly Band[];
  marks?: readonly Mark[];
  /** Whose stone a pick would place. With it, only empty points can be picked, and `null` means none can. */
  toPlace?: Colour | null;
  onPick?(point: number): void;
  /** A tap previews and a second confirms. It is so anyway on a board of more than nine columns. */
  confirmTaps?: boolean;
  /** More drawing, over the stones. The point in column x and row y is at (x, y). */
  children?: ComponentChildren;
}

/** The five dots of a board of 15 by 15. */
const STARS = [48, 56, 112, 168, 176];

const range = (from: number, length: number): number[] => Array.from({ length }, (_, index) => from + index);

interface LabelProps {
  x?: number;
  y?: number;
  /** The height of the type, in cells. */
  size: number;
  children: ComponentChildren;
}

/** Text centred on a spot. It is set large and scaled down, since browsers misplace type under a pixel high. */
export function Label({ x = 0, y = 0, size, children }: LabelProps): JSX.Element {
  const transform = `translate(${x.toFixed(2)} ${y.toFixed(2)})scale(${(size / 20).toFixed(4)})`;
  return (
    <text class="board-label" y="0.33em" transform={transform}>
      {children}
    </text>
  );
}

/** A move and its answer may come together. More new stones than that are another position, not moves. */
const MOST_LANDING = 2;

/** The points whose stones have just been put down. */
function useLanding(cells: Cells): readonly number[] {
  const seen = useRef({ cells, landing: [] as number[] });
  const before = seen.current.cells;
  const changed = before === cells ? [] : [...cells.keys()].filter((point) => cells[point] !== before[point]);
  if (changed.length > 0) {
    const arePlaced = changed.length <= MOST_LANDING && changed.every((point) => cells[point]);
    seen.current = { cells, landing: arePlaced ? changed : [] };
  }
  return seen.current.landing;
}

const at = (point: number, size: number): string => `${point % size} ${Math.floor(point / size)}`;

/** Dots of no length, drawn with round caps: any number of stones is one short path. */
const dots = (points: readonly number[], size: number): string =>
  points.map((point) => `M${at(point, size)}h0`).join('');

const letter = (x: number): string => String.fromCharCode(97 + x);

interface EmptyBoard {
  /** Those in sight. */
  readonly points: readonly number[];
  readonly box: readonly [number, number, number, number];
  readonly drawing: JSX.Element;
}

function emptyBoard({ size, cells, crop, coordinates }: StonesProps): EmptyBoard {
  const height = cells.length / size;
  const xs = range(crop?.left ?? 0, crop?.side ?? size);
  const ys = range(crop?.top ?? 0, crop?.side ?? height);
  const points = ys.flatMap((y) => xs.map((x) => y * size + x));
  // Lines run on past a cropped side, and stop at a true edge.
  const reach = (along: number[], length: number): number[] => [
    along[0] > 0 || length === 1 ? along[0] - 0.45 : 0,
    along.at(-1) === length - 1 && length > 1 ? length - 1 : along[along.length - 1] + 0.45,
  ];
  const [[west, east], [north, south]] = [reach(xs, size), reach(ys, height)];
  const grid =
    ys.map((y) => `M${west} ${y}H${east}`).join('') + xs.map((x) => `M${x} ${north}V${south}`).join('');
  const stars = STARS.filter((point) => points.includes(point));
  const rim = coordinates ? 0.27 + xs.length / 48 : 0;
  const box = [xs[0] - 0.6 - rim, ys[0] - 0.6, xs.length + 0.2 + rim, ys.length + 0.2 + rim] as const;
  const drawing = (
    <>
      <rect class="wood" x={box[0]} y={box[1]} width={box[2]} height={box[3]} rx="0.2" />
      <path class="grid" d={grid} />
      {size === 15 && <path class="stars" d={dots(stars, size)} />}
      {coordinates && (
        <g class="coordinates">
          {xs.map((x) => (
            <Label key={`x${x}`} x={x} y={ys[0] + ys.length - 0.5 + rim / 2} size={0.85 * rim}>
              {letter(x)}
            </Label>
          ))}
          {ys.map((y) => (
            <Label key={`y${y}`} x={xs[0] - 0.52 - rim / 2} y={y} size={0.85 * rim}>
              {height - y}
            </Label>
          ))}
        </g>
      )}
    </>
  );
  return { points, box, drawing };
}

/** A wooden board with stones on its crossings. It knows no rules. */
export function Stones(props: StonesProps): JSX.Element {
  const { label, size, cells, crop, last, ghosts = [], bands = [], marks = [], toPlace, onPick } = props;
  const say = words[useEnvironment().language];
  const [pointed, setPointed] = useState<number>();
  const { points, box, drawing } = useMemo(
    () => emptyBoard(props),
    [size, cells.length, crop?.left, crop?.top, crop?.side, props.coordinates],
  );
  const landing = useLanding(cells).filter((point) => points.includes(point));
  const resting = points.filter((point) => cells[point] && !landing.includes(point));
  const hovering =
    toPlace && pointed !== undefined && !cells[pointed] ? [{ point: pointed, colour: toPlace }] : [];

  const remarks = new Map(marks.flatMap(({ point, text }) => (text ? [[point, `, ${text}`]] : [])));
  function cellAt(point: number): Cell {
    const x = point % size;
    const y = Math.floor(point / size);
    const name = `${letter(x)}${cells.length / size - y}, ${say[cells[point] ?? 'empty']}${remarks.get(point) ?? ''}`;
    return { x, y, label: name, disabled: toPlace !== undefined && !!cells[point] };
  }

  return (
    <Board
      class="stones"
      label={label}
      viewBox={box}
      round
      cells={onPick && points.map(cellAt)}
      disabled={toPlace === null}
      start={Math.floor(points.length / 2)}
      confirmTaps={props.confirmTaps ?? (crop?.side ?? size) > 9}
      onPoint={(index) => setPointed(index === undefined ? undefined : points[index])}
      onPick={(index) => onPick?.(points[index])}
    >
      {drawing}
      {bands.map(({ points: run, concept, faint }) => (
        <path
          key={run.join()}
          class={faint ? 'band faint' : 'band'}
          data-concept={concept}
          pathLength={1}
          d={`M${at(run[0], size)}L${at(run[run.length - 1], size)}`}
        />
      ))}
      <path class="rims" d={dots(resting, size)} />
      {['black', 'white'].map((colour) => {
        const own = resting.filter((point) => cells[point] === colour);
        return (
          <g key={colour} class={colour}>
            <path class="body" d={dots(own, size)} />
            <path class="shine" d={dots(own, size)} />
          </g>
        );
      })}
      {landing.map((point) => (
        <g
          key={`${cells[point]}${point}`}
          class={`landing ${cells[point]}`}
          transform={`translate(${at(point, size)})`}
        >
          <circle class="ripple" r="0.45" />
          <circle class="shadow" r="0.45" />
          <g class="falling">
            {['rims', 'body', 'shine'].map((layer) => (
              <path key={layer} class={layer} d="M0 0h0" />
            ))}
          </g>
        </g>
      ))}
      {last !== undefined && <path key={`last${last}`} class="last" d={dots([last], size)} />}
      {[...ghosts.filter(({ point }) => points.includes(point)), ...hovering].map(
        ({ point, colour, text }: Ghost, index) => (
          <g key={index} class={`ghost ${colour}`} transform={`translate(${at(point, size)})`}>
            <circle r="0.41" />
            {text && <Label size={0.6}>{text}</Label>}
          </g>
        ),
      )}
      {marks.map(({ point, concept, text, ring, heat }) => (
        <g
          key={`mark${point}`}
          class="mark"
          data-concept={concept}
          transform={`translate(${at(point, size)})`}
        >
          {heat !== undefined && (
            <rect
              x="-0.45"
              y="-0.45"
              width="0.9"
              height="0.9"
              rx="0.14"
              class={ring ? 'ringed' : undefined}
              style={{ '--heat': heat.toFixed(2) }}
            />
          )}
          {ring && heat === undefined && <circle r="0.5" />}
          {text && <Label size={Math.min(0.42, 1.55 / text.length)}>{text}</Label>}
        </g>
      ))}
      {props.children}
    </Board>
  );
}
