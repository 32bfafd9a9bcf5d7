import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { bilingual } from '#i18n/languages.ts';
import { legendOf, useEnvironment } from './context.ts';

const words = bilingual({
  en: { show: 'Data as a table', more: 'More rows', series: (number: number): string => `Series ${number}` },
  zh: { show: '用表格看数据', more: '更多行', series: (number) => `第 ${number} 组` },
});

/** A chart may have thousands of points, and each change to the figure redraws the rows on show. */
const FIRST_ROWS = 25;

export interface DataTable {
  /** The figure's legend names it. */
  readonly concept?: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

interface ChartDataProps {
  label: string;
  /** Asked for only when the reader wants them, and again when anything in `of` changes. */
  tables(): Promise<readonly DataTable[]>;
  of: readonly unknown[];
  maxWidth?: number;
  children: ComponentChildren;
}

/** A button in a chart's corner, which lays the chart's data over it. */
export function ChartData({ label, tables, of, maxWidth, children }: ChartDataProps): JSX.Element {
  const environment = useEnvironment();
  const say = words[environment.language];
  const [isOpen, setOpen] = useState(false);
  const [shown, setShown] = useState<readonly DataTable[]>([]);
  const [limit, setLimit] = useState(FIRST_ROWS);
  const isCut = shown.some(({ rows }) => rows.length > limit);
  // After the chart's own redraw, and in the same frame.
  useLayoutEffect(
    () => void (isOpen && Promise.resolve().then(tables).then(setShown, environment.fail)),
    [isOpen, ...of],
  );

  function onScroll({ currentTarget: box }: JSX.TargetedEvent<HTMLElement>): void {
    if (isCut && box.scrollTop + 2 * box.clientHeight > box.scrollHeight) setLimit(2 * limit);
  }

  return (
    <div class="charted" style={maxWidth ? { maxWidth } : undefined}>
      {children}
      <button
        type="button"
        class="data-toggle needs-scripts"
        title={say.show}
        aria-label={say.show}
        aria-expanded={isOpen}
        onClick={() => (setOpen(!isOpen), setLimit(FIRST_ROWS))}
      />
      {isOpen && (
        <div class="chart-tables" role="group" aria-label={label} tabIndex={0} onScroll={onScroll}>
          {shown.map(({ concept = '', columns, rows }, index) => (
            <table key={index}>
              <caption>
                {legendOf(environment).get(concept) ?? (shown.length > 1 ? say.series(index + 1) : label)}
              </caption>
              <thead>
                <tr>
                  {columns.map((name, column) => (
                    <th key={column} scope="col">
                      {name}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {rows.slice(0, limit).map((cells, row) => (
                  <tr key={row}>
                    {cells.map((cell, column) => (
                      <td key={column}>{cell}</td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
          {/* For a screen reader, which may not scroll. It stays after the last press, to keep the focus. */}
          {(isCut || limit > FIRST_ROWS) && (
            <div class="more-rows">
              <button
                type="button"
                aria-disabled={!isCut || undefined}
                onClick={() => isCut && setLimit(2 * limit)}
              >
                {say.more}
              </button>
            </div>
          )}
        </div>
      )}
    </div>
  );
}
