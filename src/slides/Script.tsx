import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { slidesText } from './words.ts';
import type { Deck } from './deck.ts';
import { all, pageLanguage } from '#browser/page.ts';

const text = slidesText[pageLanguage()];

/** The function that it gives scrolls the first line on screen back to where it is now, if the script has been scrolled. */
export function holdTopLine(): () => void {
  const topOf = (line: Element): number => line.getBoundingClientRect().top;
  const line = scrollY > 0 ? all('article > .say').find((one) => topOf(one) > 0) : undefined;
  if (!line) return () => {};
  const top = topOf(line);
  return () => scrollBy(0, topOf(line) - top);
}

/** The bar over a dialogue set as a script: each reader can have their own lines marked. */
export function Script({ deck }: { deck: Deck }): JSX.Element {
  const [mine, setMine] = useState<string>();
  const lines = all('.say');
  const speakerOf = (line: HTMLElement): string => line.querySelector('.speaker')?.textContent ?? '';
  useLayoutEffect(() => {
    for (const line of lines) line.classList.toggle('my-line', speakerOf(line) === mine);
    return () => lines.forEach((line) => line.classList.remove('my-line'));
  }, [mine]);
  return (
    <nav class="script-bar" aria-label={text.part}>
      {text.part}
      {[...new Set(lines.map(speakerOf))].map((speaker) => (
        <button
          key={speaker}
          type="button"
          aria-pressed={speaker === mine}
          onClick={() => setMine(speaker === mine ? undefined : speaker)}
        >
          {speaker}
        </button>
      ))}
      <button type="button" onClick={() => print()}>
        {text.print}
      </button>
      <button type="button" onClick={() => deck.leave()}>
        {text.leave}
      </button>
    </nav>
  );
}
