import type { WrongTotal } from '../table/totals.ts';

/** Rows are counted from 1, among the rows of the board. */
export type BoardProblem =
  | WrongTotal
  | { code: 'operation'; text: string }
  | { code: 'no-board' | 'not-text' | 'which-layout' | 'side-by-side' | 'row-order' | 'unclosed' }
  | { code: 'has-own-reach' | 'switches' | 'no-switches' | 'cannot-wrap' | 'flip-seed' | 'long-dash' }
  | { code: 'stray-symbol' | 'needs-header' | 'not-wayout' | 'needs-hex'; row: number; symbol: string }
  | { code: 'words-between' | 'unclear-line' | 'places'; line: string }
  | { code: 'too-long' | 'too-many-dials'; limit: number }
  | { code: 'ragged'; row: number; cells: number; expected: number; likeNumbers?: boolean }
  | { code: 'which-is-lit'; row: number; symbols: string[] }
  | { code: 'lit-is-absent'; symbol: string; symbols: string[] }
  | { code: 'blank-cell'; row: number }
  | { code: 'two-boards'; row?: number }
  | { code: 'not-a-state'; row: number; symbol: string; states: number }
  | { code: 'no-such-light'; list: string; light: string; last: number }
  | { code: 'repeated-light'; list: string; light: string }
  | { code: 'wrong-size'; stated: string; rows: number; columns: number }
  | { code: 'too-big'; rows: number; columns: number; limit: number }
  | { code: 'too-many-tiles'; tiles: number; limit: number }
  | { code: 'flip-length'; part: 'matrix' | 'lights'; digits: number; expected: number };

/** A choice that the reader of the text made, which whoever typed it should be told. */
export type BoardNote =
  | { code: 'skipped'; line: string }
  | { code: 'skipped-column'; cells: string }
  | { code: 'folded'; cells: number; rows: number; columns: number; isStated?: boolean }
  | { code: 'skipped-more'; lines: number }
  | { code: 'gap'; row: number }
  | { code: 'empty-is-dark' }
  | { code: 'margins' }
  | { code: 'one-row'; cells: number }
  | { code: 'lit-symbol'; symbol: string };
