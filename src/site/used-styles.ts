// Cuts the site's style sheet down to the rules that one page's markup can match.
import { parse, type ChildNode, type Root } from 'postcss';

/** Classes that scripts add before the whole sheet can have arrived. */
const EARLY = ['.scripted', '.opening', '.title-only', '.offers'];

type Need = (names: ReadonlySet<string>) => boolean;

/** Whether a page has the classes, ids and values of data attributes that the selector needs. Scripts set the theme. */
function needOf(selector: string): Need {
  let plain = selector.replace(/\[[^\]]*\]/g, (attribute) => {
    const [, name, value] = /^\[data-(?!theme)(\w+)=["']?([^\]"']*)/.exec(attribute) ?? [];
    return name ? `@${name}=${value.replaceAll('\\', '')} ` : '';
  });
  // From the innermost brackets outwards, each pair gives way to its number in this list.
  const bracketed: Need[] = [];
  const allOf = (text: string): Need => {
    const needs = (text.match(/[.#][\w-]+|@[\w=/-]+|%\d+/g) ?? []).map((name): Need =>
      name[0] === '%' ? bracketed[Number(name.slice(1))] : (names) => names.has(name),
    );
    return (names) => needs.every((need) => need(names));
  };
  while (plain.includes('('))
    plain = plain.replace(/([\w-]*)\(([^()]*)\)/g, (_, kind: string, inner: string) => {
      const choices = inner.split(',').map(allOf);
      const anyOf: Need = (names) => choices.some((need) => need(names));
      return /^(is|where|has)$/.test(kind) ? ` %${bracketed.push(anyOf) - 1} ` : '';
    });
  return allOf(plain);
}

function namesIn(html: string): Set<string> {
  const names = new Set(EARLY);
  for (const [, attribute, data, value] of html.matchAll(/ (class|id|data-(\w+))="([^"]*)"/g)) {
    const mark = data ? `@${data}=` : attribute === 'id' ? '#' : '.';
    for (const name of value.split(' ')) names.add(mark + name);
  }
  return names;
}

type Cut = (names: ReadonlySet<string>) => string;

function cutterOf(node: ChildNode): Cut {
  if (node.type === 'rule') {
    const block = node.toString().replace(/^[^{]*/, '');
    // Each picture is a document for the browser to lay out, and can wait for the whole sheet.
    if (block.includes('data:image')) return () => '';
    const selectors = node.selectors.map((selector) => ({ selector, need: needOf(selector) }));
    return (names) => {
      const used = selectors.flatMap(({ selector, need }) => (need(names) ? selector : []));
      return used.length > 0 ? used.join() + block : '';
    };
  }
  if (node.type === 'atrule' && /^(print|narrow-mount)/.test(node.params)) return () => '';
  if (node.type === 'atrule' && /^(media|supports|container)$/.test(node.name)) {
    const inner = node.nodes?.map(cutterOf) ?? [];
    return (names) =>
      inner
        .map((cut) => cut(names))
        .join('')
        .replace(/.+/s, (rules) => `@${node.name} ${node.params}{${rules}}`);
  }
  const text = node.toString() + (node.type === 'atrule' && !node.nodes ? ';' : '');
  // What moves can wait for the whole sheet.
  return () => (text.startsWith('@keyframes') ? '' : text);
}

/** A font would take the connection from the first figure's scripts. */
function removeFetchedFonts(sheet: Root): void {
  const names = new Set<string>();
  sheet.walkAtRules('font-face', (face) => {
    if (face.toString().includes('url('))
      face.remove().walkDecls('font-family', ({ value }) => void names.add(`"${value}", `));
  });
  // A browser would look for each among the system's own.
  sheet.walkDecls((declaration) => {
    for (const name of names) declaration.value = declaration.value.replaceAll(name, '');
  });
}

export function usedStyles(css: string): (html: string) => string {
  const sheet = parse(css);
  removeFetchedFonts(sheet);
  const cuts = sheet.nodes.map(cutterOf);
  return (html) => {
    const names = namesIn(html);
    return cuts.map((cut) => cut(names)).join('');
  };
}
