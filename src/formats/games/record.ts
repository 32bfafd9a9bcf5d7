// What a format's reader gives: a game as its record states it, before anything has been checked.
import type { Result } from '#engine/result.ts';
import { SIZES } from '#engine/gomoku/points.ts';
import type { Foul } from '#engine/gomoku/renju.ts';
import type { Colour, Rule } from '#engine/gomoku/rules.ts';
import type { Pins } from '../table/sheet.ts';

export const MAX_MEGABYTES = 1;
/** By this move any record has broken a rule, so there is no need to read on. */
export const TOO_MANY_MOVES = SIZES.max ** 2 + 1;

export interface WrittenMove {
  /** From 0 on the left. NaN where the text is no point. */
  readonly column: number;
  /** The number of its row, from 1 at the bottom. */
  readonly rank: number;
  /** As the reader would find it in their text. */
  readonly text: string;
  /** Only some records say whose move it is. */
  readonly colour?: Colour;
}

/** Something that was left out or assumed without harm, but that the reader should hear of. */
export type Note =
  | {
      readonly code: 'skipped-line' | 'skipped-column' | 'unknown-rule' | 'from-address';
      readonly text: string;
    }
  | { readonly code: 'marked-otherwise' | 'variations' | 'unordered' }
  | { readonly code: 'comments'; readonly count: number; readonly text: string }
  | {
      readonly code: 'after-foul';
      readonly move: number;
      readonly foul: Foul['kind'];
      readonly count: number;
      readonly text: string;
    }
  | { readonly code: 'stated-rule'; readonly rule: Rule }
  | { readonly code: 'first-of-many'; readonly games: number }
  | { readonly code: 'more-skipped'; readonly count: number };

export interface WrittenGame {
  /** As much of the size and the rule as the record states. */
  readonly size?: readonly [width?: string | number, height?: string | number];
  readonly rule?: string;
  /** Stones that stand on the board before the moves, in no known order. */
  readonly setUp?: readonly WrittenMove[];
  readonly moves: readonly WrittenMove[];
  readonly notes: readonly Note[];
  /** The record says that it is of another game, and is believed unless it is plainly five in a row. */
  readonly markedAs?: 'go' | 'other';
}

/** Wherever a problem has a `move`, it counts from 1. */
export type GameProblem =
  | { readonly code: 'too-long' | 'not-text' | 'no-moves' | 'several-games' }
  | { readonly code: 'unfinished-sgf' | 'removed-stones' | 'added-stones' }
  | { readonly code: 'bad-size' | 'damaged' | 'bad-diagram' | 'two-games'; readonly text: string }
  | { readonly code: 'two-columns' | 'side-by-side' | 'title-or-headings'; readonly text: string }
  | { readonly code: 'which-order' | 'backwards' | 'bracketed'; readonly text: string }
  | { readonly code: 'other-game'; readonly isGo: boolean }
  | { readonly code: 'uneven-setup'; readonly black: number; readonly white: number }
  | {
      readonly code: 'unreadable' | 'bare-numbers' | 'game-over';
      readonly move: number;
      readonly text: string;
    }
  | { readonly code: 'misnumbered'; readonly move: number; readonly number: number }
  | { readonly code: 'one-side'; readonly colour: Colour }
  | { readonly code: 'pass'; readonly move: number }
  | { readonly code: 'off-board'; readonly move: number; readonly text: string; readonly size: number }
  | { readonly code: 'out-of-turn'; readonly move: number; readonly text: string; readonly colour: Colour }
  | { readonly code: 'occupied'; readonly move: number; readonly text: string; readonly takenAt: number };

/** A problem that may have an answer. */
export interface Doubt {
  readonly problem: GameProblem;
  /** Each would settle it. Those that give no game are dropped later. */
  readonly answers: readonly Pins[];
}

export type Reading<T = WrittenGame> = Result<T, GameProblem>;

/** Enough of a stretch of text to find it by. */
export const excerpt = (text: string): string =>
  text.slice(0, 24).replace(/\s+/g, ' ') + (text.length > 24 ? '…' : '');

export const hasContent = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A note for each of these pieces that says anything. */
export const skipped = (pieces: readonly string[]): Note[] =>
  pieces.filter(hasContent).map((piece) => ({ code: 'skipped-line', text: excerpt(piece.trim()) }));
