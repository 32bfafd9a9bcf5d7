import type { JSX } from 'preact';
import { useSignalEffect } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ChartData, type DataTable } from './ChartData.tsx';
import { PAUSE_MS, useEnvironment } from './context.ts';
import { drawChart, type ChartOptions, type Plot } from './draw-chart.ts';
import { Layouts } from './Layouts.tsx';

interface ChartProps {
  /** What the chart shows, for a reader who cannot see it. */
  label: string;
  /** Everything that `draw` reads. The chart is redrawn only when one of these changes. */
  of: readonly unknown[];
  draw(plot: Plot, narrow: boolean): ChartOptions;
  height?: number;
  /** Half the column wide, to stand in a `.side-by-side` row. */
  half?: boolean;
  /** For data that read better as one table than mark by mark. `label` must then say all that a listener needs. */
  table?: { title: string; read(): DataTable };
}

const WIDE = 680;
const NARROW = 340;

let library: Promise<{ plot: Plot }> | undefined;

/** A kept promise answers before the next paint, so a chart changes together with its figure. */
const loadPlot = (): Promise<{ plot: Plot }> =>
  (library ??= import('./plot-library.ts').catch((error: unknown) => {
    library = undefined;
    throw error;
  }));

const LOOK_MS = 700;

/** A reader who stops at a chart is likely to change it, so Plot is fetched meanwhile, unless they are saving data. */
function useLoadWhileLooking(): void {
  const { onScreen } = useEnvironment();
  useSignalEffect(() => {
    const { connection } = navigator as { connection?: { saveData: boolean } };
    if (!onScreen.value || library || connection?.saveData) return;
    // A failure is reported when the chart has to change.
    const timer = setTimeout(() => loadPlot().catch(() => {}), LOOK_MS);
    return () => clearTimeout(timer);
  });
}

function SizedChart({
  label,
  of,
  draw,
  height = 260,
  table,
  narrow,
}: ChartProps & { narrow: boolean }): JSX.Element {
  const { build, live, onScreen, fail, language } = useEnvironment();
  const width = narrow ? NARROW : WIDE;
  const box = useRef<HTMLDivElement>(null);

  function paint(
    plot: Plot,
    document: Document,
  ): { picture: Element; description: string; tables(): DataTable[] } {
    const options = draw(plot, narrow);
    const series = table ? [] : plot.recordSeries(options.marks);
    const picture = drawChart(plot, { ...options, width, height, document });
    return {
      picture,
      description: plot.describe(series, options, language) ?? '',
      tables: () => (table ? [table.read()] : plot.tablesOf(series, options)),
    };
  }

  // The picture from the build serves until the data change, so waking needs no Plot.
  const wanted = [...of, height];
  const drawn = useRef(live.peek() ? undefined : wanted);
  const drawnTables = useRef<() => DataTable[]>();
  const isStale = !drawn.current?.every((item, index) => item === wanted[index]);
  const waits = isStale && drawn.current !== undefined && !onScreen.value;
  useLayoutEffect(() => {
    if (!isStale) return;
    drawnTables.current = undefined;
    let outdated = false;
    const redraw = (): unknown =>
      loadPlot()
        .then(({ plot }) => {
          if (outdated) return;
          const { picture, description, tables } = paint(plot, document);
          if (box.current) plot.patchChildren(box.current, [picture]);
          box.current?.setAttribute('aria-description', description);
          drawn.current = wanted;
          drawnTables.current = tables;
        })
        .catch(fail);
    if (waits) setTimeout(() => outdated || redraw(), PAUSE_MS);
    else redraw();
    return () => (outdated = true);
  }, [...wanted, waits]);

  const first = build && paint(build.plot, build.document);
  return (
    <ChartData
      label={table?.title ?? label}
      of={of}
      maxWidth={narrow ? 420 : width}
      tables={() => loadPlot().then(({ plot }) => drawnTables.current?.() ?? paint(plot, document).tables())}
    >
      <div
        ref={box}
        class="chart"
        role="img"
        aria-label={label}
        aria-description={first?.description}
        style={{ aspectRatio: `${width}/${height}` }}
        dangerouslySetInnerHTML={{ __html: first ? build.markup(first.picture) : '' }}
      />
    </ChartData>
  );
}

export function Chart(props: ChartProps): JSX.Element {
  useLoadWhileLooking();
  if (props.half) return <SizedChart {...props} narrow />;
  return <Layouts>{(narrow) => <SizedChart {...props} narrow={narrow} />}</Layouts>;
}
