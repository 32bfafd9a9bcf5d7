import { languageOf } from '#browser/page.ts';
import { formatAddress, parseAddress } from '#figure/link.ts';

/** A link to a figure, turned into one that shows nothing else. */
export function alone(link: string | URL, figure: HTMLElement): URL {
  const url = new URL(link);
  const { path = '', state, home } = figure.dataset;
  const isAsDeclared =
    home !== undefined || (state === undefined && path.endsWith(`/${figure.dataset.live}`));
  // Only a built site on a server has the light pages.
  if (isAsDeclared && import.meta.env.PROD && url.protocol !== 'file:') {
    // With an anchor, a frame would scroll the page that embeds it.
    const values = formatAddress({ query: parseAddress(url).query, anchor: '' });
    return new URL(`${import.meta.env.BASE_URL}${languageOf(figure)}/figure/${path}/${values}`, url);
  }
  url.search += `${url.search && '&'}view=figure`;
  return url;
}
