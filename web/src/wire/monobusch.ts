// Written by scripts/wire_types.py.

export type AnyModel =
  | Analysis
  | AskHint
  | Blunder
  | GameView
  | GardenKind
  | GardenPreview
  | LineQuery
  | LineView
  | MatchView
  | Passed
  | PuzzleEntry
  | PuzzleOptions
  | PuzzleSetup
  | PuzzleView
  | Review
  | Side
  | TableEntry
  | TableOptions
  | TableSetup
  | Tried
  | Try
  | Verdict;
/**
 * White starts on rank 1 and opens; black starts on rank 8.
 */
export type Side = "white" | "black";
export type GardenKind =
  "games" | "mirror" | "harmony" | "confrontation" | "duel" | "confusion" | "rainbow" | "encounter";
export type GardenKind1 =
  "games" | "mirror" | "harmony" | "confrontation" | "duel" | "confusion" | "rainbow" | "encounter";

export interface Analysis {
  verdicts: Verdict[];
}
/**
 * What a move does for its mover, under perfect play.
 */
export interface Verdict {
  move: string;
  outcome: "win" | "loss" | "open";
  within: number | null;
  exact: boolean;
}
export interface AskHint {
  type: "hint";
}
/**
 * A move that turned a proven win into a proven loss.
 */
export interface Blunder {
  number: number;
  better: string;
}
/**
 * A game so far. There is nothing to hide.
 */
export interface GameView {
  garden: number[];
  moves: string[];
  passes: Passed[];
  toMove: Side | null;
  legal: string[];
  winner: Side | null;
  export: string;
}
export interface Passed {
  after: number;
  side: Side;
  square: string;
}
export interface GardenPreview {
  kind: GardenKind;
  garden: number[];
}
/**
 * A game. With `moves`, they replace the export's own.
 */
export interface LineQuery {
  export: string;
  moves: string[] | null;
}
export interface LineView {
  garden: number[];
  moves: string[];
  passes: Passed[];
  toMove: Side | null;
  legal: string[];
  winner: Side | null;
  export: string;
  choices: string[][];
}
export interface MatchView {
  garden: number[];
  moves: string[];
  passes: Passed[];
  toMove: Side | null;
  legal: string[];
  winner: Side | null;
  export: string;
  swapRule: boolean;
  forfeit: ("resigned" | "left" | "time" | "missing") | null;
  swapped: boolean;
}
/**
 * Stored for good. `moves` are the player's move and the replies, or the hinted move.
 */
export interface PuzzleEntry {
  type: "right" | "wrong" | "hint";
  moves: string[];
}
export interface PuzzleOptions {
  winIn: 3 | 5 | 7 | 9 | 11;
}
/**
 * Stored for good.
 */
export interface PuzzleSetup {
  export: string;
  winIn: number;
}
export interface PuzzleView {
  garden: number[];
  moves: string[];
  passes: Passed[];
  toMove: Side | null;
  legal: string[];
  winner: Side | null;
  export: string;
  side: Side;
  winIn: number;
  left: number;
  mistakes: number;
  hint: string | null;
  assisted: boolean;
}
/**
 * Grows from the end of the game towards its start.
 */
export interface Review {
  blunders: Blunder[];
  unjudged: number;
}
/**
 * Stored for good: a move, or the side that drops out and why.
 */
export interface TableEntry {
  move: string | null;
  loser: Side | null;
  reason: ("resigned" | "left" | "time" | "missing") | null;
}
export interface TableOptions {
  garden: GardenKind1;
  seed: number | null;
  swap: boolean;
  export: string | null;
}
/**
 * Stored for good.
 */
export interface TableSetup {
  export: string;
  swap: boolean;
}
/**
 * The event of a try. After a wrong one the position is as it was.
 */
export interface Tried {
  right: boolean;
  steps: GameView[];
}
export interface Try {
  type: "move";
  move: string;
}
