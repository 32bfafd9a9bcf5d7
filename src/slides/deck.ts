// Slides are an article's own elements: its title, then each figure, exercise and question.
import { batch, signal } from '@preact/signals';
import { all } from '#browser/page.ts';
import { wordsOf } from '#browser/reading.ts';
import type { Host } from '#runtime/host.ts';
import { takeStep, type Way } from './steps.ts';
import { BLANK, SHARED_LINK } from './wall-keys.ts';

export interface Slide {
  readonly element: HTMLElement;
  readonly heading: string;
  /** The prose on either side of it, as far as the next slide or heading. */
  readonly notes: readonly HTMLElement[];
}

const IS_SLIDE = 'header, [data-figure], [data-exercise], [data-slide]';
const IS_HEADING = 'h2, h3';
/** A lesson's headings end in their minutes, which are for the teacher. */
const TIMING = /\s*[(（]\s*\d+\s*(min|minutes|分钟)\s*[)）]\s*$/;

function slidesIn(blocks: readonly HTMLElement[]): Slide[] {
  function proseFrom(start: number, direction: 1 | -1): HTMLElement[] {
    const block = blocks[start + direction];
    return !block || block.matches(`${IS_SLIDE}, ${IS_HEADING}`)
      ? []
      : [block, ...proseFrom(start + direction, direction)];
  }
  return blocks.flatMap((element, index) => {
    if (!element.matches(IS_SLIDE)) return [];
    const heading = blocks.slice(0, index).findLast((block) => block.matches(IS_HEADING))?.textContent ?? '';
    return {
      element,
      heading: heading.replace(TIMING, ''),
      notes: [...proseFrom(index, -1), ...proseFrom(index, 1)],
    };
  });
}

export class Deck {
  readonly host: Host;
  readonly slides: readonly Slide[];
  readonly current = signal(0);
  /** A step that comes before a slide's own, as a class's votes come before the answer. True if it was taken. */
  firstStep?: (slide: HTMLElement, by: Way) => boolean | Promise<boolean>;
  /** What a turn past the first or the last slide does. */
  onPastEnd?: (by: Way) => void;
  readonly #blocks: readonly HTMLElement[];
  /** Clicks that wait for their figure to wake, in order. */
  #clicks = Promise.resolve();

  constructor(article: HTMLElement | null, host: Host) {
    this.host = host;
    this.#blocks = article ? all(':scope > :not(.notebook)', article) : [];
    this.slides = slidesIn(this.#blocks);
  }

  /** Turns to the slide with this id, or the first after the heading or the aside that has it. */
  turnTo(id: string): void {
    const from = this.#blocks.findIndex(
      (block) => block.id === id || block.contains(document.getElementById(id)),
    );
    const index = this.slides.findIndex(({ element }) => this.#blocks.indexOf(element) >= from);
    this.current.value = index < 0 ? this.slides.length - 1 : index;
  }

  leave(): void {
    if (document.fullscreenElement) document.exitFullscreen();
    this.turn(0);
    this.host.state.setOption('view', undefined);
  }

  get isBlank(): boolean {
    return this.host.state.kept.value.has(BLANK);
  }

  blank(isBlank: boolean): void {
    this.host.state.keep(BLANK, isBlank || undefined);
  }

  get link(): string | undefined {
    return this.host.state.kept.value.get(SHARED_LINK) as string | undefined;
  }

  showLink(link: string | undefined): void {
    this.host.state.keep(SHARED_LINK, link);
  }

  turn(by: number): void {
    if ((by === 1 || by === -1) && !this.slides[this.current.value + by]) this.onPastEnd?.(by);
    batch(() => {
      this.blank(false);
      this.showLink(undefined);
      this.current.value = Math.max(0, Math.min(this.slides.length - 1, this.current.value + by));
    });
  }

  /** What a clicker does: the slide's next step, or else the next slide. A blank wall only comes back. */
  advance(by: Way): void {
    const click = async (): Promise<void> => {
      if (this.isBlank) return this.blank(false);
      const { element } = this.slides[this.current.value];
      const steps = [() => this.firstStep?.(element, by), () => takeStep(element, by, this.host)];
      for (const step of by > 0 ? steps : steps.reverse()) if (await step()) return;
      this.turn(by);
    };
    this.#clicks = this.#clicks.then(click).catch(console.error);
  }
}

export function keySentence({ element }: Slide): string {
  const source = element.querySelector('.caption, .exercise-title strong, h1, [data-slide] :is(p, li)');
  return source ? wordsOf(source) : '';
}
