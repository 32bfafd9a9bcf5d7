// A table with a role for every row and column. A layout is one way to give out those roles.
import type { Row } from './cut.ts';
import { shapeOf } from './vocabulary.ts';

/**
 * A cell has the later of its row's role and its column's. `label`: a heading, or a row's name or number.
 * `outcome`: names the results that the data beside it count.
 */
export const ROLES = ['data', 'outcome', 'total', 'label', 'skip'] as const;
export type Role = (typeof ROLES)[number];

/** The roles that the reader of the page or the command has given, by line and by column, both from 1. */
export interface Pins {
  readonly rows?: Readonly<Record<number, Role>>;
  readonly columns?: Readonly<Record<number, Role>>;
}

export const hasPins = (pins: Pins = {}): boolean =>
  Object.keys({ ...pins.rows, ...pins.columns }).length > 0;

/** A row or a column. */
export interface Strip {
  readonly number: number;
  readonly role: Role;
  readonly isPinned: boolean;
}

export interface Sheet {
  /** A row may stop short. */
  readonly cells: readonly (readonly string[])[];
  readonly rows: readonly Strip[];
  readonly columns: readonly Strip[];
  /** The rows as they were cut. */
  readonly source: readonly Row[];
  /** The first column holds the rows' marks. */
  readonly hasMarks: boolean;
  /** Rows and columns have changed places. */
  readonly isTurned?: boolean;
}

export const roleOfCell = (row: Role, column: Role): Role =>
  ROLES[Math.max(ROLES.indexOf(row), ROLES.indexOf(column))];

/** The indices of the strips that have one of these roles. */
export function having(strips: readonly Strip[], ...roles: Role[]): number[] {
  const found: number[] = [];
  strips.forEach(({ role }, index) => roles.includes(role) && found.push(index));
  return found;
}

/** The rows of data that hold anything. */
export const bodyOf = ({ rows, columns, cells }: Sheet): number[] =>
  having(rows, 'data').filter((row) =>
    cells[row].some((cell, column) => cell && columns[column].role !== 'skip'),
  );

/** Pinned strips keep their roles. */
export function assign(
  sheet: Sheet,
  side: 'rows' | 'columns',
  indices: readonly number[],
  role: Role,
): Sheet {
  if (indices.length === 0) return sheet;
  const strips = [...sheet[side]];
  for (const index of indices)
    if (strips[index]?.isPinned === false) strips[index] = { ...strips[index], role };
  return { ...sheet, [side]: strips };
}

/** So that what is written for columns serves for rows too. */
export function turned(sheet: Sheet): Sheet {
  const cells = sheet.columns.map((_, column) => sheet.cells.map((row) => row[column] ?? ''));
  return { ...sheet, cells, rows: sheet.columns, columns: sheet.rows, isTurned: !sheet.isTurned };
}

export const upright = (sheet: Sheet): Sheet => (sheet.isTurned ? turned(sheet) : sheet);

/** The cells of each row of data, in the columns of data. */
export function dataOf({ cells, rows, columns }: Sheet): (readonly string[])[] {
  const isWhole = columns.every(({ role }) => role === 'data');
  return having(rows, 'data').map((row) =>
    isWhole ? cells[row] : cells[row].filter((_, column) => columns[column].role === 'data'),
  );
}

/** The row of labels that stands nearest above the data. */
export function headingRowOf(sheet: Sheet): number | undefined {
  const first = sheet.rows.findIndex(({ role }, row) => role === 'data' && sheet.cells[row].some(Boolean));
  return having(sheet.rows, 'label').findLast((row) => row < first);
}

export interface Column extends Strip {
  readonly index: number;
  /** From the nearest row of labels above the data that has one. */
  readonly heading: string;
  /** In the rows of data that hold anything. */
  readonly cells: readonly string[];
}

/** The columns that hold anything, and have one of these roles if any are named. */
export function columnsOf(sheet: Sheet, ...roles: Role[]): Column[] {
  const { cells, rows, columns } = sheet;
  const chosen = having(columns, ...(roles.length > 0 ? roles : ROLES));
  if (chosen.length === 0) return [];
  const body = bodyOf(sheet);
  const headings = having(rows, 'label', 'outcome')
    .filter((row) => row < body[0])
    .reverse();
  return chosen
    .map((index) => ({
      number: columns[index].number,
      role: columns[index].role,
      isPinned: columns[index].isPinned,
      index,
      heading: headings.map((row) => cells[row][index]).find(Boolean) ?? '',
      cells: body.map((row) => cells[row][index] ?? ''),
    }))
    .filter((column) => column.cells.some(Boolean));
}

/** Gives roles to columns. Where a column is named twice, the later role holds. */
export function give(sheet: Sheet, roles: Partial<Record<Role, readonly Column[]>>): Sheet {
  for (const [role, columns] of Object.entries(roles)) {
    const indices = columns.map(({ index }) => index);
    sheet = assign(sheet, 'columns', indices, role as Role);
  }
  return sheet;
}

export function without<C extends Column>(columns: readonly C[], others: readonly Column[]): C[] {
  const taken = new Set(others.map(({ index }) => index));
  return columns.filter(({ index }) => !taken.has(index));
}

export const headed = (columns: readonly Column[], ...names: RegExp[]): Column[] =>
  columns.filter(({ heading }) => names.some((name) => name.test(heading)));

/** "Best" beside "Go 1", "Go 2" and "Go 3", or beside A, B and C. */
export function outsideSeries(columns: readonly Column[]): Column[] {
  const series = columns.filter(({ heading }) => /\d|^[a-z]$/i.test(heading));
  const loose = without(columns, series);
  const isOne = new Set(series.map(({ heading }) => shapeOf(heading.replace(/^.$/, '')))).size === 1;
  return isOne && series.length > Math.max(2, loose.length) ? loose : [];
}

/** A row as it would be quoted. */
export const textOf = ({ source, cells }: Sheet, row: number): string =>
  source[row].isSpaced ? source[row].text.trim() : cells[row].filter(Boolean).join(' ');

/** A label's number, where A is 1. */
export const rankOf = (label: string): number =>
  /^[a-z]$/i.test(label) ? parseInt(label, 36) - 9 : Number(label || NaN);

/** Upwards from 0, 1 or A, or down to one of them, with none missing. */
export function countsUp(labels: readonly string[]): boolean {
  const values = labels.map(rankOf);
  // 1 over 0 is no count, but two cells.
  if (values[0] > values[1] && values.length > 2) values.reverse();
  return values[0] <= 1 && values.every((value, index) => value === values[0] + index);
}

/** "V1", "V2", "V3", or the same without the word. */
export const isSeries = (labels: readonly string[]): boolean =>
  countsUp(labels.map((label) => /\d+/.exec(label)?.[0] ?? label));

/** Reads `1=label,3-5=skip`. */
export function parseRoles(text: string): Record<number, Role> | undefined {
  const roles: Record<number, Role> = {};
  for (const entry of text.split(',').filter(Boolean)) {
    const [, first, last = first, name] = /^ ?([1-9]\d{0,4})(?:-(\d{1,3}))?[=:](\w+)$/.exec(entry) ?? [];
    const role = ROLES.find((known) => known === name);
    if (!role || Number(last) < Number(first)) return undefined;
    for (let number = Number(first); number <= Number(last); number++) roles[number] = role;
  }
  return roles;
}

export const formatRoles = (roles: Pins['rows'] = {}): string =>
  Object.entries(roles)
    .map(([number, role]) => `${number}=${role}`)
    .join(',');
