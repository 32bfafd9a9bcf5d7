// Parts a built page into its first screen and the rest of its article.

/** As far as an article's second figure, exercise or aside; and then the rest. */
const FIRST_SCREEN =
  /^(.*?<article.*?)(<\/figure>.*?)(?=<(?:figure|section|details)|<\/article>)(.*?)(?=<\/article>)/s;

/** Markup that begins inside a block, such as an aside, cannot be parsed by itself. */
const standsAlone = (html: string): boolean =>
  html.split(/<(?:details|section|div)\b/).length === html.split(/<\/(?:details|section|div)>/).length;

/**
 * Scripts start only when the page has been parsed, and its thousands of later elements would hold the first figure
 * back. So an opening page skims them as the hidden, raw text of a `<noframes>`, and parses them when the sheet has
 * come. To any other reader of the page, the closing tag is inside a comment.
 */
const putOff = (html: string): string =>
  `<script>if (window.wholePage) document.write('<noframes>'); document.currentScript.remove()</script>${html}<!--</noframes><!-->`;

export interface Split {
  /** The page, with the end of its first figure marked. */
  readonly marked: string;
  /** The markup that its first screen may show. */
  readonly shown: string;
  /** The first figure's id, if it comes straight after the title. */
  readonly underTitle?: string;
}

export function splitArticle(html: string): Split | undefined {
  const [found, figure, text, rest] = FIRST_SCREEN.exec(html) ?? [];
  if (!found) return;
  const later = (rest && standsAlone(rest) ? putOff(rest) : rest) + html.slice(found.length);
  return {
    marked: `${figure}<template id="first-screen"></template>${text}${later}`,
    shown: figure + text,
    underTitle: /<\/header><figure id="([^"]+)"/.exec(figure)?.[1],
  };
}
