// A figure's state in a query string: `?lcg.a=4&lcg.m=9`, with defaults left out.
import { defaultsOf, mapParams, type Model, type Values } from './model.ts';
import type { ParamProblem } from './param.ts';

export type Query = ReadonlyMap<string, string>;

export interface Ignored {
  readonly key: string;
  readonly text: string;
  readonly problem: ParamProblem;
}

export interface Reading {
  readonly values: Values;
  readonly ignored: readonly Ignored[];
}

/** As opposed to the key of one of the page's options, such as `view`. */
export const isFigureKey = (key: string): boolean => key.includes('.');

/** A page that is all one figure gives it no id, and its keys no prefix. */
export function keyOf(id: string, model: Model, name: string): string {
  const { owner: prefix = id, ownersName = name } = model.params[name];
  return prefix ? `${prefix}.${ownersName}` : name;
}

/** The entries that speak of this figure: its own, known or not, and those that it shares. */
export function partOf(query: Query, id: string, model: Model): Query {
  const keys = Object.keys(model.params).map((name) => keyOf(id, model, name));
  return new Map([...query].filter(([key]) => key.startsWith(`${id}.`) || keys.includes(key)));
}

/** With one bad value the whole figure falls back, since half a link is a state that nobody meant. */
export function readLink(query: Query, id: string, model: Model): Reading {
  const unread = new Map(partOf(query, id, model));
  const ignored: Ignored[] = [];
  const values = mapParams(model, (kind, name) => {
    const key = keyOf(id, model, name);
    const text = unread.get(key);
    if (text === undefined) return kind.initial;
    unread.delete(key);
    const parsed = kind.parse(text);
    if (parsed.ok) return parsed.value;
    ignored.push({ key, text, problem: parsed.problem });
  });
  for (const [key, text] of unread) ignored.push({ key, text, problem: { code: 'unknown' } });

  const inherited = (ignored.length === 0 && model.inherited?.(values)) || {};
  if (!Object.keys(inherited).some((name) => query.has(keyOf(id, model, name))))
    Object.assign(values, inherited);

  const misfit = ignored.length === 0 && model.misfit?.(values);
  if (misfit) {
    const text = model.params[misfit].format(values[misfit]);
    ignored.push({ key: keyOf(id, model, misfit), text, problem: { code: 'inconsistent' } });
  }
  return { values: ignored.length > 0 ? defaultsOf(model) : values, ignored };
}

/** The query with this figure's entries replaced, and every other entry kept. */
export function writeLink(query: Query, id: string, model: Model, values: Values): Query {
  const written = new Map(query);
  for (const key of partOf(query, id, model).keys()) written.delete(key);
  const inherited = model.inherited?.(values) ?? {};
  const departs = Object.keys(inherited).some((name) => inherited[name] !== values[name]);
  for (const [name, kind] of Object.entries(model.params)) {
    const text = kind.format(values[name]);
    if (name in inherited ? departs : text !== kind.format(kind.initial))
      written.set(keyOf(id, model, name), text);
  }
  return written;
}

export const parseQuery = (search: string): Query => new Map(new URLSearchParams(search));

export function formatQuery(query: Query): string {
  // Slashes and commas are legal in a query, and keep boards legible.
  const search = String(new URLSearchParams([...query])).replace(/%2F|%2C/g, decodeURIComponent);
  return search && `?${search}`;
}

/** Static hosts refuse an address of about 8 kB, and servers log the query. The fragment is never sent. */
const LONGEST_QUERY = 2000;

export interface Address {
  readonly query: Query;
  readonly anchor: string;
}

/** All that follows the path. Figures' values that are long, or `isPrivate`, go after the anchor: `#figure-a?a.b=…`. */
export function formatAddress({ query, anchor }: Address, isPrivate = false): string {
  const inFragment = isPrivate || formatQuery(query).length > LONGEST_QUERY;
  const part = (isMoved: boolean): string =>
    formatQuery(new Map([...query].filter(([key]) => (inFragment && isFigureKey(key)) === isMoved)));
  const fragment = anchor + part(true);
  return part(false) + (fragment && `#${fragment}`);
}

export function parseAddress({ search, hash }: { search: string; hash: string }): Address {
  const [anchor, ...values] = hash.slice(1).split('?');
  return { query: new Map([...parseQuery(search), ...parseQuery(values.join('?'))]), anchor };
}
