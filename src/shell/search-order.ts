// The order of the pages and sections that Pagefind has found.

export interface Section {
  title: string;
  url: string;
  excerpt: string;
  weighted_locations: { weight: number }[];
}

export interface Page {
  url: string;
  /** `rank` puts parts before the glossary, that before labs, and lessons last. `part` is a part's number. */
  meta: { title: string; rank?: string; part?: string };
  content: string;
  sub_results: Section[];
}

const rankOf = ({ meta }: Page): number => Number(meta.rank ?? 3);

const weightOf = (section: Section): number =>
  Math.max(...section.weighted_locations.map(({ weight }) => weight));

/** The build gives a defined term this weight. A heading has less, and other text has 1. */
const DEFINED = 7;

/** The first definition of a word comes first; then headings, with "period" before "full period"; then most mentions. */
export function byAptness(a: Section, b: Section): number {
  if (weightOf(a) !== weightOf(b) || weightOf(a) >= DEFINED) return weightOf(b) - weightOf(a);
  if (weightOf(a) > 1) return a.title.length - b.title.length;
  return b.weighted_locations.length - a.weighted_locations.length;
}

/** A first part's address ends in its essay's name, and a further part's in its own. */
const essayOf = ({ url, meta }: Page): string | undefined => url.split('/').at(meta.part === '1' ? -2 : -3);

/**
 * Within a rank, a page that defines the words or has them in a heading comes first. Otherwise an essay's parts are in
 * reading order, since the earliest introduces a word that a later one may use more. Pagefind's order settles the rest.
 */
export function inOrder(pages: readonly Page[]): Page[] {
  const weight = (page: Page): number => Math.max(0, ...page.sub_results.map(weightOf));
  const place = (page: Page): number =>
    pages.findIndex((other) =>
      page.meta.part && other.meta.part ? essayOf(other) === essayOf(page) : other === page,
    );
  const part = ({ meta }: Page): number => Number(meta.part ?? 0);
  return pages.toSorted(
    (a, b) => rankOf(a) - rankOf(b) || weight(b) - weight(a) || place(a) - place(b) || part(a) - part(b),
  );
}
