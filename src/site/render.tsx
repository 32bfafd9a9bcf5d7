// Draws figures and inline numbers without a browser.
import { FigureMenu } from '#runtime/FigureMenu.tsx';
import { signal } from '@preact/signals';
import { encode } from 'fast-png';
import { parseHTML } from 'linkedom';
import { renderToString } from 'preact-render-to-string';
import type { Frame } from '#figure/model.ts';
import type { Language } from '#i18n/languages.ts';
import type { BuildTools, Environment } from '#kit/context.ts';
import { plot } from '#kit/plot-library.ts';
import type { Figure } from '#kit/view.ts';
import { FigureBody, type FigureEnvironment } from '#runtime/FigureBody.tsx';
import { InlineNumber } from '#runtime/InlineNumber.tsx';
import { PageState } from '#runtime/state.ts';
import { FigureStore } from '#runtime/store.ts';

/** A chart's coordinates are pixels, and their digits past the first decimal do not compress. */
function markup(chart: Element): string {
  const shorten = (number: string): string => String(Number(Number(number).toFixed(1)));
  return chart.outerHTML.replace(/ (?:d|c?[xy][12]?|width|height|transform)="[^"]*"/g, (attribute) =>
    attribute.replace(/\d+\.\d+(?:e-\d+)?(?![\de])/g, shorten),
  );
}

const SMALLEST = { zlib: { level: 9 } } as const;

/** An opaque picture with few colours, such as a map, is half the size with a palette. */
function png(data: Uint8ClampedArray, width: number, height: number): Uint8Array {
  const pixels = Array.from({ length: width * height }, (_, at) => data.subarray(4 * at, 4 * at + 4).join());
  const colours = [...new Set(pixels)];
  const palette = colours.map((colour) => colour.split(',').map(Number));
  if (palette.length > 256 || palette.some(([, , , alpha]) => alpha < 255))
    return encode({ data, width, height }, SMALLEST);
  const indexes = Uint8Array.from(pixels, (pixel) => colours.indexOf(pixel));
  const opaque = palette.map((colour) => colour.slice(0, 3));
  return encode({ data: indexes, width, height, channels: 1, palette: opaque }, SMALLEST);
}

export const build: BuildTools = {
  plot,
  document: parseHTML('<html></html>').document,
  markup,
  pngUrl: (data, width, height) =>
    `data:image/png;base64,${Buffer.from(png(data, width, height)).toString('base64')}`,
};

/** Nothing is on screen at build time, and a drawing that fails stops the build. */
export const atBuildTime = (language: Language): Environment => ({
  language,
  build,
  onScreen: signal(false),
  live: signal(false),
  fail(cause) {
    throw cause;
  },
});

export interface Prerendered {
  readonly id: string;
  readonly figure: Figure;
  readonly frame: Frame;
}

function environmentOf({ id, figure, frame }: Prerendered, language: Language): FigureEnvironment {
  return {
    ...atBuildTime(language),
    figure: {
      store: new FigureStore(id, figure.model, frame, new PageState()),
      text: figure.texts[language],
      name: id,
      runsJobs: signal(false),
    },
  };
}

export function renderFigure(built: Prerendered, language: Language): string {
  return renderToString(<FigureBody View={built.figure.View} environment={environmentOf(built, language)} />);
}

export function renderInlineNumber(built: Prerendered, language: Language, name: string): string {
  return renderToString(<InlineNumber name={name} environment={environmentOf(built, language)} />);
}

export const renderMenu = (language: Language): string => renderToString(<FigureMenu language={language} />);
