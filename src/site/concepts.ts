import { expectOneOf } from '#markdown/authoring.ts';
import { essays } from './content.ts';
import type { Tone } from './essay.ts';

export function expectConcept(group: string, concept: string): void {
  expectOneOf(
    concept,
    Object.keys(essays.get(group)?.concepts ?? {}),
    `concept in content/${group}/essay.ts called`,
  );
}

const GLOW = 'filter:saturate(1.6) drop-shadow(0 0 var(--glow,3px) var(--tone));animation:var(--pointed)';

const colours = (name: string, tone: Tone): string =>
  `--${name}:var(--${tone});--${name}-fill:var(--${tone}-fill)`;

/** An essay's accent and concept colours, and the rules that light a concept up when it is pointed at. */
export function essayStyles(name: string): string {
  const essay = essays.get(name);
  if (!essay) return '';
  const scope = `[data-essay="${name}"]`;
  const concepts = Object.entries(essay.concepts);
  const tones = concepts.map(
    ([concept, tone]) => `${scope} [data-concept="${concept}"]{${colours('tone', tone)}}`,
  );
  const pointed = concepts.map(
    ([concept]) => `[data-pointing="${concept}"] figure [data-concept="${concept}"]`,
  );
  return `${scope}{${colours('accent', essay.accent)}}${tones.join('')}${pointed.join()}{${GLOW}}`;
}
