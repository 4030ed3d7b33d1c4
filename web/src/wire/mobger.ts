// Written by scripts/wire_types.py.

export type AnyModel =
  | Click
  | Command
  | Direction
  | Flight
  | Imported
  | MobgerOptions
  | MobgerView
  | Replay
  | Round
  | Setup
  | ShareLink
  | Wall1;
/**
 * The eight directions, clockwise from north.
 */
export type Direction = "N" | "NE" | "E" | "SE" | "S" | "SW" | "W" | "NW";
/**
 * What happens to an arrow at the edge of the board.
 */
export type Wall = "reflect" | "teleport";
/**
 * What happens to an arrow at the edge of the board.
 */
export type Wall1 = "reflect" | "teleport";

export interface Click {
  type: "click";
  n: number;
}
/**
 * `reset` goes back to the start; `reveal` shows the next click and leaves its mark.
 */
export interface Command {
  type: "reset" | "reveal";
}
/**
 * One arrow's move: where it stood, each cell it glided over, and where it landed.
 */
export interface Flight {
  n: number;
  path: [number, number, Direction][];
}
/**
 * The new attempt, the report on its file, and the file's two preferences.
 */
export interface Imported {
  id: string;
  notices: string[];
  showPathHint: boolean;
  showFaces: boolean;
}
/**
 * The settings for a deal. A `sequence` is the answer, and replaces `clicks`.
 */
export interface MobgerOptions {
  width: number;
  height: number;
  fill: number;
  wall: Wall;
  clicks: number;
  /**
   * @maxItems 6
   */
  sequence: number[];
}
export interface MobgerView {
  width: number;
  height: number;
  wall: Wall1;
  fill: number;
  sought: number;
  arrows: [number, number, Direction][];
  target: [number, number, Direction][];
  faceSeed: number;
  search: "solved" | "impossible" | "unknown";
  clicks: number;
  mistakes: number | null;
  step: number | null;
  revealed: number | null;
  cheated: boolean;
  won: boolean;
}
export interface Replay {
  rounds: Round[];
}
/**
 * The event of a click. The clicked arrow flies first.
 */
export interface Round {
  flights: Flight[];
}
/**
 * Stored for good, and never sent: it holds the solution.
 */
export interface Setup {
  width: number;
  height: number;
  wall: Wall1;
  fill: number;
  clicks: number;
  start: [number, number, Direction][];
  target: [number, number, Direction][];
  solution: number[] | null;
  search: "solved" | "impossible" | "unknown";
  faceSeed: number;
}
export interface ShareLink {
  code: string;
}
