// Options are the command line's flags, and results its JSON, with counts and seeds as bigint.

/** A transcript, or rows of `[guess, hits, blows]` or `[guess, reply]`. `null` is unknown. */
export type Position =
  | string
  | readonly (
      | readonly [guess: string, hits: number | null, blows: number | null]
      | readonly [guess: string, reply: string | number | null]
    )[];

/** Each rule overrides the preset. A transcript may show those that are not given. */
export interface RuleOptions {
  preset?: string;
  length?: number;
  symbols?: string;
  colours?: number;
  repeats?: boolean;
  guess_repeats?: boolean;
  leading_zero?: boolean;
  scoring?: "standard" | "presence" | "hits" | "each" | "shared";
  max_guesses?: number | "none";
  codes?: readonly string[];
  guesses?: readonly string[];
}

export interface ReadingOptions extends RuleOptions {
  marks?: string;
  convention?: "swapped" | "first-counts-all" | "second-counts-all";
  language?: string;
  /** Takes a guess that does not fit the board for a wasted turn. */
  waste_illegal?: boolean;
}

export interface CountOptions extends ReadingOptions {
  /** 0 to 4; each step allows eight times the work. */
  think_longer?: number;
}

export interface HintOptions extends CountOptions {
  strategy?: string;
  possible_only?: boolean;
  seed?: bigint | number;
}

export interface PuzzleOptions extends RuleOptions {
  grade?: number;
  technique?: string;
  seed?: bigint | number;
}

export interface SolveOptions extends ReadingOptions {
  goal?: "total" | "worst";
  strategy?: string;
  possible_only?: boolean;
  opening?: string;
  rank?: boolean;
  /** Makes the search far quicker, and no proof. */
  width?: number;
  /** In MiB. */
  memory?: number;
}

export interface Score {
  hits: number | null;
  blows: number | null;
  /** As a transcript has it, under the scorings `each` and `shared`. */
  reply?: string;
}

export interface Row extends Score {
  guess: string;
  line?: number;
}

/** How each line of the position was understood. */
export interface Reading {
  rules: {
    length: number;
    symbols: string;
    repeats: boolean;
    leading_zero: boolean;
    scoring: string;
    codes: number | null;
    guesses?: number;
  };
  rows: Row[];
  facts: { line: number; text: string }[];
  skipped: { line: number; role: "title" | "header" | "comment"; text: string }[];
}

export interface Hint extends Reading {
  count: bigint;
  count_exact: boolean;
  count_at_least?: true;
  /** `null` once the game is won. */
  guess: string | null;
  basis: "proven" | "heuristic" | "sampled";
  possible: boolean;
  solved: boolean;
  average: number | null;
  win_chance: { wins: number; of: number; proven: boolean } | null;
  sure_win: { guesses: number; guess: string; least: boolean } | null;
  candidates: string[];
  assumes_equal_odds?: true;
}

/** Rows that cannot all be true, and what would mend them. */
export interface Diagnosis extends Reading {
  count: bigint;
  conflict: number[];
  suspects: {
    row: number;
    would_fit: ({ hits: number; blows: number } | string)[];
    instead?: string[];
  }[];
  mistyped: { row: number; guesses: string[] }[];
  complete: boolean;
  conventions: string[];
  unlisted?: { guesses: string[]; patterns: string[] };
}

/** One guess against best play. `loss` and `luck` are in guesses. */
export interface ReviewRow {
  guess: string;
  before: bigint;
  after: bigint;
  expected: number;
  still_needed: number;
  loss: number;
  luck: number;
  best: string;
  missed_chance: { best: number; kept: number } | null;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "wasted";
  exact: boolean;
  before_at_least: boolean;
  after_at_least: boolean;
  count_exact: boolean;
  illegal?: true;
}

export interface Review {
  rows: ReviewRow[];
  lost?: true;
}

export interface Step {
  technique: string;
  rows: number[];
  uses: number[];
  facts: (
    | { symbol: string; least: number; most: number }
    | { symbol: string; position: number; is: boolean }
  )[];
  text: string;
}

export interface Explanation extends Reading {
  steps: Step[];
  code: string | null;
  contradiction: boolean;
  complete: boolean;
}

/** Its `seed` gives it again under the same `generator`. */
export interface Puzzle {
  generator: number;
  seed: bigint;
  grade: number | null;
  rating: number | null;
  rows: Row[];
  transcript: string;
  secret: string;
}

export interface Solution {
  games: number;
  total: number;
  misses: number;
  worst: number;
  guess: string;
  proven: boolean;
  openings?: { guess: string; total: number; misses: number }[];
  /** The text of its tree file. */
  tree: string;
}

export interface Verification {
  games: number;
  total: number;
  misses: number;
  worst: number;
  histogram: number[];
}

/** Why a call has no answer. The message names the cause. */
export class CodeBreakerError extends Error {
  kind: "input" | "contradiction" | "too-large" | "missed";
  /** For a contradiction. */
  diagnosis?: Diagnosis;
}

/** The reply to a guess. */
export function score(secret: string, guess: string, options?: RuleOptions): Promise<Score>;
/** The exact number of codes that fit, which is 0 for a contradiction. */
export function count(position?: Position, options?: CountOptions): Promise<bigint>;
/** The next guess. */
export function hint(position?: Position, options?: HintOptions): Promise<Hint>;
/** What each guess lost against best play, and its luck. */
export function review(position: Position, options?: CountOptions): Promise<Review>;
/** For each game in order, its review or the reason why it has none. */
export function reviewMany(
  games: readonly Position[],
  options?: CountOptions,
): Promise<(Review | CodeBreakerError)[]>;
/** What the rows make certain and why, in sentences of the given `language`. */
export function explain(position: Position, options?: ReadingOptions): Promise<Explanation>;
/** Rows that exactly one code fits. Without a `seed`, a fresh one is drawn. */
export function puzzle(options?: PuzzleOptions): Promise<Puzzle>;
/** The proven best way to play on, with its tree. It takes as long as the proof does. */
export function solve(position?: Position, options?: SolveOptions): Promise<Solution>;
/** Plays the text of a tree file against every secret. Knuth's notation needs the rules. */
export function verify(tree: string, options?: RuleOptions): Promise<Verification>;

export interface Functions {
  score: typeof score;
  count: typeof count;
  hint: typeof hint;
  review: typeof review;
  reviewMany: typeof reviewMany;
  explain: typeof explain;
  puzzle: typeof puzzle;
  solve: typeof solve;
  verify: typeof verify;
}

export interface InWorker extends Functions {
  /** Ends the worker, and rejects its open calls with an `AbortError`. The next call starts another. */
  stop(): void;
}

/** The same functions, run one after another in a worker. */
export function inWorker(): InWorker;
