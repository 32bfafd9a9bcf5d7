import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PREVIEW, type Examined, type Preview } from '#formats/table/settle.ts';
import { hasPins, roleOfCell, type Pins, type Role } from '#formats/table/sheet.ts';
import { widthOf } from '#formats/table/vocabulary.ts';
import { plural } from '#i18n/format.ts';
import { bilingual } from '#i18n/languages.ts';
import { useEnvironment } from './context.ts';
import { Button } from './Controls.tsx';
import { PHONE } from './Layouts.tsx';

const words = bilingual({
  en: {
    title: 'Your table, as it was read',
    hint: 'Press a row’s or a column’s role to change it.',
    roles: { data: 'Data', outcome: 'Outcome', total: 'Total', label: 'Label', skip: 'Skip' } as Record<
      Role,
      string
    >,
    row: (line: number, role: string): string => `Line ${line}: ${role}`,
    column: (column: number, role: string): string => `Column ${column}: ${role}`,
    rows: (rows: number): string => `${plural(rows, 'more row')}`,
    columns: (columns: number): string => `${plural(columns, 'more column')} not shown.`,
    leftOut: (names: readonly string[]): string => `Skipped ${names.map((name) => `“${name}”`).join(', ')}`,
    reset: 'Reset roles',
    readAs: (sample: string): string => `Read as ${sample}`,
  },
  zh: {
    title: '你的表格是这样读的',
    hint: '点一下行或列的用途，就能更换。',
    roles: { data: '数据', outcome: '结果', total: '合计', label: '表头', skip: '跳过' },
    row: (line, role) => `第 ${line} 行：${role}`,
    column: (column, role) => `第 ${column} 列：${role}`,
    rows: (rows) => `还有 ${rows} 行`,
    columns: (columns) => `右边还有 ${columns} 列没有显示。`,
    leftOut: (names) => `已跳过${names.map((name) => `“${name}”`).join('')}`,
    reset: '恢复自动判断',
    readAs: (sample) => `读作 ${sample}`,
  },
});

interface ReadTableProps extends Pick<Examined<unknown, never>, 'preview' | 'choices'> {
  pins: Pins;
  onChange(pins: Pins): void;
  /** Those that a tap goes through, in order. */
  roles: readonly Role[];
  /** A line on what the roles mean here, shown once one has been changed. */
  note?: string;
  /** Unfolds the table, as when the text was refused. */
  isOpen?: boolean;
  /** Labels alone do not unfold it, since every such table has them. */
  isQuiet?: boolean;
  /** The lab names what was skipped, so the folded table need not. */
  isTold?: boolean;
}

/** A message above the table changes its height with each tap. The tapped button must stay under the finger. */
function useHeldStill(): (button: Element) => void {
  const held = useRef<{ button: Element; top: number }>();
  useLayoutEffect(() => {
    const { button, top = 0 } = held.current ?? {};
    if (button?.isConnected) scrollBy({ top: button.getBoundingClientRect().top - top, behavior: 'instant' });
  });
  return (button) => {
    held.current = { button, top: button.getBoundingClientRect().top };
    for (const type of ['pointerdown', 'wheel', 'keydown'])
      addEventListener(type, () => (held.current = undefined), { once: true, passive: true });
  };
}

type Line = Preview['rows'][number];

/** Words above or below the data, which would widen the columns that they happen to start in. */
const isTitle = ({ role, cells }: Line, columns: number): boolean =>
  (role === 'skip' || role === 'label') && 2 * widthOf(cells) <= columns;

/** The first words of each row and column that was skipped. */
function skippedIn({ rows, columns }: Preview): string[] {
  const [skipped, kept] = [true, false].map((is) => rows.filter(({ role }) => (role === 'skip') === is));
  const tops = columns.map(
    (role, index) => role === 'skip' && kept.find(({ cells }) => cells[index])?.cells[index],
  );
  return [...skipped.map(({ cells }) => cells.filter(Boolean).join(' ')), ...tops].filter(
    (name): name is string => Boolean(name),
  );
}

const MINIATURE = { rows: 7, columns: 9 };

/** The top left of the table, in colours alone. */
function Miniature({ preview: { rows, columns } }: { preview: Preview }): JSX.Element {
  const [height, width] = [
    Math.min(rows.length, MINIATURE.rows),
    Math.min(columns.length, MINIATURE.columns),
  ];
  const squares = rows
    .slice(0, height)
    .flatMap(({ role, cells }, y) =>
      columns
        .slice(0, width)
        .map(
          (column, x) =>
            cells[x] && (
              <rect
                key={`${x} ${y}`}
                x={x}
                y={y}
                width={0.8}
                height={0.8}
                data-role={roleOfCell(role, column)}
              />
            ),
        ),
    );
  return (
    <svg
      viewBox={`0 0 ${width} ${height}`}
      style={{ width: 5 * width, height: 5 * height }}
      aria-hidden="true"
    >
      {squares}
    </svg>
  );
}

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The columns' roles are one stop of the Tab key, and the rows' are another. Arrows move within each. */
function moveAlong(event: JSX.TargetedKeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function Cells({ preview, pins, roles, onChange }: ReadTableProps & { preview: Preview }): JSX.Element {
  const text = words[useEnvironment().language];
  const { rows, columns, hiddenRows } = preview;
  const holdStill = useHeldStill();
  const [focused, setFocused] = useState({ rows: 0, columns: 0 });

  function head(side: 'rows' | 'columns', number: number, role: Role, place: number): JSX.Element {
    const stop = Math.min(focused[side], preview[side].length - 1);
    const next = roles[(roles.indexOf(role) + 1) % roles.length];
    return (
      <th key={number} scope={side === 'rows' ? 'row' : 'col'}>
        <button
          type="button"
          data-role={role}
          tabIndex={place === stop ? 0 : -1}
          onFocus={() => setFocused({ ...focused, [side]: place })}
          aria-label={text[side === 'rows' ? 'row' : 'column'](number, text.roles[role])}
          onClick={(event) => {
            holdStill(event.currentTarget);
            onChange({ ...pins, [side]: { ...pins[side], [number]: next } });
          }}
        >
          {text.roles[role]}
        </button>
      </th>
    );
  }

  function cellsOf(line: Line): JSX.Element | JSX.Element[] {
    const { role, cells } = line;
    if (isTitle(line, columns.length))
      return (
        <td class="title" colSpan={columns.length} data-role={role}>
          {cells.filter(Boolean).join(' ')}
        </td>
      );
    return columns.map((column, index) => (
      <td key={index} data-role={cells[index] ? roleOfCell(role, column) : undefined}>
        {cells[index]}
      </td>
    ));
  }

  const lines = rows.map((line, place) => (
    <tr key={line.number}>
      {head('rows', line.number, line.role, place)}
      {cellsOf(line)}
    </tr>
  ));
  const gap = (
    <tr key="gap">
      <td colSpan={columns.length + 1}>⋮ {text.rows(hiddenRows)}</td>
    </tr>
  );
  return (
    <div class="frame" role="group" aria-label={text.title} tabIndex={0}>
      <table translate={false}>
        <thead onKeyDown={moveAlong}>
          <tr>
            <td />
            {columns.map((role, index) => head('columns', index + 1, role, index))}
          </tr>
        </thead>
        <tbody onKeyDown={moveAlong}>{hiddenRows > 0 ? lines.toSpliced(PREVIEW.first, 0, gap) : lines}</tbody>
      </table>
    </div>
  );
}

/**
 * The reader's own table, with each cell in the colour of its role. A tap gives a row or a column another. A phone or a
 * slide has no room for both it and the answer, so there it stays a miniature unless it is the only way past a refusal.
 */
export function ReadTable(props: ReadTableProps): JSX.Element | null {
  const { preview, choices = [], pins, onChange, note, isOpen, isQuiet, isTold } = props;
  const { language, live } = useEnvironment();
  const text = words[language];
  const summary = useRef<HTMLElement>(null);
  // Once the reader has opened or closed it, or has used it, it stays as it is.
  const [wish, setWish] = useState<boolean>();
  const isPinned = hasPins(pins);
  if (!preview || (preview.rows.length < 2 && !isPinned && !isOpen)) return null;
  const hasRoles = [...preview.rows.map(({ role }) => role), ...preview.columns].some(
    (role) => role !== 'data' && !(isQuiet && role === 'label'),
  );
  const hasRoom =
    live.value &&
    !matchMedia(PHONE).matches &&
    !/slides|presenter/.test(document.documentElement.dataset.view ?? '');
  const isUnfolded = wish ?? (hasRoom ? isOpen || isPinned || hasRoles : isOpen && choices.length === 0);
  const skipped = isUnfolded || isTold ? [] : skippedIn(preview);

  function change(changed: Pins): void {
    setWish(true);
    onChange(changed);
  }

  /** The button goes away, and must not take the focus with it. */
  function settle(changed: Pins): void {
    summary.current?.focus({ preventScroll: true });
    onChange(changed);
  }

  return (
    <div class="read-table">
      {choices.length > 0 && (
        <div class="choices">
          {choices.map(({ pins: chosen, gives }) => (
            <Button key={gives} onClick={() => settle(chosen)}>
              {text.readAs(gives)}
            </Button>
          ))}
        </div>
      )}
      <details open={isUnfolded}>
        <summary ref={summary} onClick={(event) => (event.preventDefault(), setWish(!isUnfolded))}>
          <Miniature preview={preview} />
          <span>
            {text.title}
            {skipped.length > 0 && <small>{text.leftOut(skipped)}</small>}
          </span>
        </summary>
        <Cells {...props} preview={preview} onChange={change} />
        <p>
          <span>
            {isPinned ? note : text.hint} {preview.hiddenColumns > 0 && text.columns(preview.hiddenColumns)}
          </span>
          {isPinned && <Button onClick={() => settle({})}>{text.reset}</Button>}
        </p>
      </details>
    </div>
  );
}
