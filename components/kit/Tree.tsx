import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

const EDGES = ['cut', 'active', 'best'] as const;

export interface TreeNode {
  /** A character for each move from the root, so that a parent's id is its child's without the last. */
  readonly id: string;
  readonly content: ComponentChildren;
  /** With a label the node is a button, and a screen reader says this before its content. */
  readonly label?: string;
  readonly selected?: boolean;
  /** How the branch that leads here is drawn. */
  readonly edge?: (typeof EDGES)[number];
  /** Children that are not shown, drawn as stubs. */
  readonly folded?: number;
  /** The child from which anything of class `climbing` in the content moves up. */
  readonly climbsFrom?: string;
}

export interface TreeRow {
  readonly heading?: ComponentChildren;
  readonly nodes: readonly TreeNode[];
}

interface TreeProps {
  label: string;
  /** From the root down. The nodes of a row share its width equally. */
  rows: readonly TreeRow[];
  onPick?(id: string): void;
}

const parentOf = (id: string): string => id.slice(0, -1);

/** Rows of nodes joined by branches. It knows no game: a node may hold anything. */
export function Tree({ label, rows, onPick }: TreeProps): JSX.Element {
  const [focused, setFocused] = useState<string>();
  const across = new Map(
    rows.flatMap(({ nodes }) =>
      nodes.map(({ id }, index) => [id, Number(((index + 0.5) / nodes.length).toFixed(4))] as const),
    ),
  );
  const placeOf = (id: string): number => across.get(id) ?? 0;
  const buttons = rows.flatMap(({ nodes }) => nodes.filter((node) => node.label).map(({ id }) => id));
  const tabStop = focused !== undefined && buttons.includes(focused) ? focused : buttons[0];

  function onKeyDown(event: JSX.TargetedKeyboardEvent<HTMLDivElement>): void {
    const id = (event.target as HTMLElement).dataset.node;
    if (id === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    const isTurned = getComputedStyle(event.currentTarget).flexDirection === 'row';
    const keys = isTurned ? ['Up', 'Down', 'Left', 'Right'] : ['Left', 'Right', 'Up', 'Down'];
    const direction = keys.findIndex((key) => event.key === `Arrow${key}`);
    if (direction < 0) return;
    event.preventDefault();
    const row = buttons.filter((other) => other.length === id.length);
    const below = buttons.filter((other) => other.length === id.length + 1);
    const child = below.find((other) => parentOf(other) === id) ?? below[0];
    const target = [row[row.indexOf(id) - 1], row[row.indexOf(id) + 1], parentOf(id), child][direction];
    if (buttons.includes(target))
      event.currentTarget.querySelector<HTMLElement>(`[data-node="${target}"]`)?.focus();
  }

  function branches(depth: number): JSX.Element {
    const stubs = rows[depth - 1].nodes.flatMap(({ id, folded = 0 }) =>
      Array.from(
        { length: folded },
        (_, index) =>
          `M${placeOf(id)} 0L${(placeOf(id) + (index - (folded - 1) / 2) / folded / 16).toFixed(3)} .3`,
      ),
    );
    const curve = ({ id }: TreeNode): string =>
      `M${placeOf(parentOf(id))} 0C${placeOf(parentOf(id))} .7 ${placeOf(id)} .3 ${placeOf(id)} 1`;
    const curves = (edge: TreeNode['edge']): string =>
      rows[depth].nodes
        .filter((node) => node.edge === edge)
        .map(curve)
        .join('');
    return (
      <svg class="tree-branches" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <g>
          <path d={stubs.join('') + curves(undefined)} />
          {EDGES.filter((edge) => rows[depth].nodes.some((node) => node.edge === edge)).map((edge) => (
            <path
              key={edge}
              class={edge}
              data-concept={edge === 'active' ? undefined : edge}
              d={curves(edge)}
            />
          ))}
        </g>
      </svg>
    );
  }

  function drawNode(
    { id, content, label: name, selected, climbsFrom }: TreeNode,
    index: number,
  ): JSX.Element {
    const climb =
      climbsFrom === undefined ? undefined : { '--climb': (placeOf(climbsFrom) - placeOf(id)).toFixed(3) };
    return (
      // Keyed by place, so that walking to another branch keeps the elements.
      <div key={index} class="tree-node" style={climb}>
        {name ? (
          <button
            type="button"
            data-node={id}
            aria-current={selected || undefined}
            tabIndex={id === tabStop ? 0 : -1}
            onFocus={() => setFocused(id)}
            onClick={() => onPick?.(id)}
          >
            <span class="visually-hidden">{name} </span>
            {content}
          </button>
        ) : (
          content
        )}
      </div>
    );
  }

  const style = { '--rows': rows.length, '--widest': Math.max(...rows.map(({ nodes }) => nodes.length)) };
  return (
    <div class="tree" role="group" aria-label={label} style={style} onKeyDown={onKeyDown}>
      {rows.map(({ heading, nodes }, depth) => [
        depth > 0 && branches(depth),
        <div key={depth} class="tree-row">
          <div class="tree-heading">{heading}</div>
          {nodes.map(drawNode)}
        </div>,
      ])}
    </div>
  );
}
