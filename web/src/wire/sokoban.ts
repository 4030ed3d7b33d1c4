// Written by scripts/wire_types.py.

export type AnyModel =
  | Accepted
  | Added
  | Checked
  | CollectionInfo
  | CollectionPage
  | DailyMove
  | DailyOptions
  | DailyView
  | Drawing
  | Improvement
  | Install
  | Installed
  | LevelLine
  | LevelView
  | Moves
  | Place
  | PlayerCount
  | Position
  | Progress
  | Run
  | SearchLine
  | SearchRequest
  | SolutionLine
  | Standing;

export interface Accepted {
  moves: number;
  pushes: number;
  feats: ("first" | "moves" | "pushes" | "personal")[];
  standing: Standing;
}
/**
 * A board's solutions.
 */
export interface Standing {
  plays: number;
  solves: number;
  impossible: boolean;
  shortest: SolutionLine | null;
  mine: SolutionLine | null;
  byMoves: SolutionLine[];
  byPushes: SolutionLine[];
  unranked: SolutionLine[];
}
export interface SolutionLine {
  id: number;
  origin: "player" | "assisted" | "imported" | "computed";
  source: string;
  playerId: string | null;
  name: string | null;
  moves: number;
  pushes: number;
  at: number;
}
export interface Added {
  place: Place;
  collections: number;
  levels: number;
  problems: string[];
  problemCount: number;
}
export interface Place {
  collection: string;
  number: number;
}
export interface Checked {
  problem: string | null;
}
export interface CollectionInfo {
  id: string;
  kind: "teaching" | "generated" | "free" | "imported" | "loose";
  title: string;
  designer: string;
  comment: string;
  size: number;
  installed: boolean;
  listed: boolean;
  cover: string | null;
  addedBy: string | null;
  removable: boolean;
  solved: number;
  marked: number;
}
export interface CollectionPage {
  collection: CollectionInfo;
  page: number;
  pages: number;
  levels: LevelLine[];
}
export interface LevelLine {
  number: number;
  title: string;
  rows: string;
  plays: number;
  solves: number;
  myMoves: number | null;
  bestMoves: number | null;
  holdsBest: boolean;
  marked: boolean;
}
/**
 * Takes back all but the first `keep` moves, and makes these.
 */
export interface DailyMove {
  keep: number;
  lurd: string;
}
export interface DailyOptions {}
export interface DailyView {
  rows: string;
  lurd: string;
  solved: boolean;
}
export interface Drawing {
  rows: string;
}
export interface Improvement {
  collectionId: string;
  collection: string;
  number: number;
  title: string;
  short: string;
  playerId: string;
  name: string | null;
  moves: number;
  pushes: number;
  at: number;
}
export interface Install {
  /**
   * @maxItems 100
   */
  names: string[];
}
export interface Installed {
  names: string[];
  advice: string | null;
}
export interface LevelView {
  collection: CollectionInfo;
  number: number;
  board: string;
  title: string;
  author: string;
  comment: string;
  rows: string;
  standing: Standing;
  position: Position | null;
  saved: Position | null;
}
export interface Position {
  lurd: string;
  made: number;
  assisted: boolean;
}
export interface Moves {
  lurd: string;
}
export interface PlayerCount {
  id: string;
  name: string | null;
  count: number;
}
export interface Progress {
  solved: number;
  bests: number;
  last: Place | null;
  playedAt: number | null;
}
export interface Run {
  lurd: string;
  assisted: boolean;
}
/**
 * One line of a search's answer. The last has a status.
 */
export interface SearchLine {
  seconds: number;
  status: ("solved" | "impossible" | "unknown") | null;
  lurd: string | null;
  positions: number | null;
  moves: number | null;
  pushes: number | null;
  error: string | null;
}
export interface SearchRequest {
  rows: string;
  lurd: string;
  goal: "solve" | "moves" | "pushes";
  seconds: number;
}
