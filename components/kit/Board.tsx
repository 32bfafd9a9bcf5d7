import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { bilingual } from '#i18n/languages.ts';
import { useEnvironment } from './context.ts';
import { UNTRANSLATED } from './view.ts';

const words = bilingual({ en: { confirm: 'Tap again to confirm' }, zh: { confirm: '再点一次确认' } });

export interface Cell {
  /** The centre, in the units of the view box. */
  readonly x: number;
  readonly y: number;
  /** Its name and state, as a screen reader says them. */
  readonly label: string;
  readonly disabled?: boolean;
}

export interface BoardProps {
  label: string;
  /** Left, top, width and height. */
  viewBox: readonly [number, number, number, number];
  /** The drawing, under the cells. */
  children: ComponentChildren;
  class?: string;
  /** Without cells the board is only a picture. */
  cells?: readonly Cell[];
  /** The cells in a row. A cell keeps its element while it keeps its row and its place there. */
  columns?: number;
  /** Said once for the whole board, whose cells then stay as they were. Otherwise each turn of a game would restyle them. */
  disabled?: boolean;
  cellSize?: number;
  round?: boolean;
  /** Where the keyboard starts. */
  start?: number;
  /** For cells smaller than a finger: a tap previews, and a second confirms. */
  confirmTaps?: boolean;
  onPick?(index: number): void;
  /** The cell under the pointer, the focus or a first tap. */
  onPoint?(index: number | undefined): void;
}

/** A caller's cells may hold more than this. */
const DRAWN: (keyof Cell)[] = ['x', 'y', 'label', 'disabled'];

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The nearest cell that way, preferring one in line, so that holes and hexagons need no special care. */
function neighbour(cells: readonly Cell[], from: number, [dx, dy]: [number, number]): number {
  let best = { index: from, cost: Infinity };
  cells.forEach((cell, index) => {
    const [x, y] = [cell.x - cells[from].x, cell.y - cells[from].y];
    const ahead = x * dx + y * dy;
    const cost = ahead + 2 * Math.abs(x * dy - y * dx);
    if (ahead > 1e-6 && cost < best.cost) best = { index, cost };
  });
  return best.index;
}

/** Cells to point at and pick, by mouse, finger or keyboard. It knows no game and draws none. */
export function Board(props: BoardProps): JSX.Element {
  const {
    label,
    viewBox,
    children,
    cells = [],
    columns = 16,
    cellSize = 1,
    round,
    start = 0,
    confirmTaps,
    onPick,
    onPoint,
  } = props;
  const { language } = useEnvironment();
  const [moved, setCursor] = useState<number>();
  const [previewed, setPreviewed] = useState<number>();
  const touching = useRef(false);
  const drawn = useRef<[state: string, row: JSX.Element][]>([]);
  const cursor = Math.min(moved ?? start, cells.length - 1);
  const isOpen = (cell: Cell): boolean => !props.disabled && !cell.disabled;
  const indexOf = ({ target }: Event): number | undefined =>
    (target as SVGElement).dataset.index === undefined
      ? undefined
      : Number((target as SVGElement).dataset.index);

  // Cells are placed from the first, so that a view which slides over a larger board moves none of them.
  const [origin] = cells;
  const edgeOf = (centre: number): number => Math.round((centre - cellSize / 2) * 1000) / 1000;

  function pick(index: number): void {
    setPreviewed(undefined);
    if (isOpen(cells[index])) onPick?.(index);
  }

  function onClick(event: MouseEvent): void {
    const index = indexOf(event);
    const tapped = touching.current;
    touching.current = false;
    if (index === undefined) return;
    setCursor(index);
    const previews = tapped && confirmTaps && previewed !== index && isOpen(cells[index]);
    // A finger does not hover: a tap points only if it does not also play.
    if (tapped) onPoint?.(previews || !onPick ? index : undefined);
    if (previews) setPreviewed(index);
    else pick(index);
  }

  function onPointerOver(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    (event.target as SVGElement).dataset.hovered = '';
    onPoint?.(indexOf(event));
  }

  function onKeyDown(event: JSX.TargetedKeyboardEvent<SVGGElement>): void {
    const index = indexOf(event);
    const direction = DIRECTIONS[event.key];
    if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction) (event.currentTarget.children[neighbour(cells, index, direction)] as SVGElement).focus();
    else if (event.key === 'Enter' || event.key === ' ') pick(index);
    else return;
    event.preventDefault();
  }

  function onFocusIn(event: FocusEvent): void {
    setCursor(indexOf(event));
    if (!touching.current) onPoint?.(indexOf(event));
  }

  function onFocusOut(event: JSX.TargetedFocusEvent<SVGGElement>): void {
    if (event.currentTarget.contains(event.relatedTarget as Node | null)) return;
    setPreviewed(undefined);
    onPoint?.(undefined);
  }

  /** Preact passes over an element that it has seen before, and a change seldom touches more than a row or two. */
  function drawRow(_: unknown, row: number): JSX.Element {
    const first = row * columns;
    const own = cells.slice(first, first + columns);
    const marked = [cursor, previewed].map((index = -1) => index - first in own && index);
    const state = JSON.stringify([own, first, marked, origin.x, origin.y, cellSize, round], DRAWN);
    if (drawn.current[row]?.[0] !== state) {
      const rects = own.map((cell, at) => (
        <rect
          data-index={first + at}
          class={first + at === previewed ? 'previewed' : undefined}
          x={edgeOf(cell.x - origin.x)}
          y={edgeOf(cell.y - origin.y)}
          width={cellSize}
          height={cellSize}
          rx={cellSize / (round ? 2 : 8)}
          role="button"
          aria-label={cell.label}
          aria-disabled={cell.disabled || undefined}
          tabindex={first + at === cursor ? 0 : -1}
        />
      ));
      drawn.current[row] = [state, <>{rects}</>];
    }
    return drawn.current[row][1];
  }

  return (
    <div class={`board ${props.class ?? ''}`} {...UNTRANSLATED}>
      <svg viewBox={viewBox.join(' ')} role={cells.length > 0 ? 'group' : 'img'} aria-label={label}>
        <g aria-hidden="true">{children}</g>
        {cells.length > 0 && (
          <g
            class="cells"
            transform={`translate(${origin.x} ${origin.y})`}
            // Chromium makes a tab stop of any SVG element that listens for focus.
            tabindex={-1}
            aria-disabled={!cells.some(isOpen) || undefined}
            onPointerDown={(event) => (touching.current = event.pointerType !== 'mouse')}
            onPointerOver={onPointerOver}
            onPointerLeave={(event) => event.pointerType === 'mouse' && onPoint?.(undefined)}
            onClick={onClick}
            onKeyDown={onKeyDown}
            onFocusIn={onFocusIn}
            onFocusOut={onFocusOut}
          >
            {Array.from({ length: Math.ceil(cells.length / columns) }, drawRow)}
          </g>
        )}
      </svg>
      {previewed !== undefined && <span class="board-hint">{words[language].confirm}</span>}
    </div>
  );
}
