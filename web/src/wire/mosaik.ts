// Written by scripts/wire_types.py.

export type AnyModel =
  | Command
  | Dealt
  | Entry
  | Gravity
  | HighScore
  | Hint
  | MosaikOptions
  | MosaikView
  | NewSymbolSet
  | NextLevel
  | Setup
  | Signature
  | Stone
  | SymbolImage
  | SymbolSetLine
  | Take
  | Taken
  | UploadedFile;
export type Gravity = "none" | "down" | "up" | "left" | "right" | "inward" | "outward" | "weave" | "whirl";

/**
 * `start` also ends a pause. `clock` asks whether time is up, and ends the run if it is.
 */
export interface Command {
  type: "start" | "pause" | "abort" | "clock" | "fun" | "hints";
}
/**
 * A level as it is stored. Its solution is not kept.
 */
export interface Dealt {
  level: number;
  rows: string[];
  gravity: Gravity;
  seconds: number;
}
/**
 * A line of the log. `at` is the server's Unix time.
 */
export interface Entry {
  type: "start" | "pause" | "abort" | "timeout" | "fun" | "hints" | "take" | "joker" | "next";
  at: number;
  stones: [number, number] | null;
  dealt: Dealt | null;
}
export interface HighScore {
  rank: number;
  name: string | null;
  score: number;
  startLevel: number;
  finalLevel: number;
  attempt: string | null;
}
export interface Hint {
  /**
   * @minItems 2
   * @maxItems 2
   */
  stones: [number, number];
  line: [number, number][];
}
/**
 * Without a code the run starts at level 1. `symbols` is the size of the player's set.
 */
export interface MosaikOptions {
  code: string | null;
  symbols: number;
}
export interface MosaikView {
  phase: "ready" | "playing" | "paused" | "cleared" | "over" | "fun" | "done";
  single: boolean;
  startLevel: number;
  level: number;
  code: string;
  width: number;
  height: number;
  symbols: number;
  gravity: Gravity;
  pull: Gravity;
  nextGravity: Gravity;
  stones: Stone[] | null;
  pairsLeft: number;
  deadEnd: boolean;
  hints: Hint[] | null;
  seconds: number;
  secondsLeft: number;
  score: number;
  timeBonus: number;
  jokers: number;
  jokerPrice: number;
  forfeited: boolean;
}
export interface Stone {
  id: number;
  x: number;
  y: number;
  symbol: number;
}
/**
 * SVG and PNG images, or zip files of them.
 */
export interface NewSymbolSet {
  name: string;
  /**
   * @maxItems 1000
   */
  files: UploadedFile[];
}
export interface UploadedFile {
  name: string;
  data: string;
}
export interface NextLevel {
  type: "next";
  symbols: number;
}
export interface Setup {
  first: Dealt;
  single: boolean;
}
export interface Signature {
  name: string;
}
export interface SymbolImage {
  name: string;
  url: string;
}
export interface SymbolSetLine {
  id: string;
  name: string;
  size: number;
}
/**
 * Removes two stones, named by their ids so that a fall cannot change what was meant.
 */
export interface Take {
  type: "take";
  a: number;
  b: number;
  joker: boolean;
}
/**
 * A pair went. After a joker the line is empty.
 */
export interface Taken {
  /**
   * @minItems 2
   * @maxItems 2
   */
  stones: [Stone, Stone];
  line: [number, number][];
  points: number;
}
