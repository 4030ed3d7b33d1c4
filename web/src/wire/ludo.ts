// Written by scripts/wire_types.py.

export type AnyModel =
  | Boosted
  | Captured
  | Drew
  | Finished
  | Happening
  | Left
  | LudoView
  | Moved
  | Opened
  | Options
  | Reshuffled
  | Rolled
  | Shielded
  | Statistics
  | Stuck
  | Swapped
  | Tied
  | TurnBegan;

export interface Boosted {
  seat: number;
  kind: "turbo";
}
/**
 * `seat` lost its `piece` to `by`.
 */
export interface Captured {
  seat: number;
  piece: number;
  by: number;
  kind: "captured";
}
export interface Drew {
  seat: number;
  card: ("turbo" | "shield" | "swap") | null;
  kind: "drew";
}
export interface Finished {
  seat: number;
  place: number;
  kind: "finished";
}
export interface Happening {
  event:
    | Rolled
    | Tied
    | Opened
    | TurnBegan
    | Stuck
    | Moved
    | Captured
    | Reshuffled
    | Drew
    | Boosted
    | Shielded
    | Swapped
    | Finished
    | Left;
}
export interface Rolled {
  seat: number;
  die: number;
  factor: number | null;
  lapsed: boolean;
  kind: "rolled";
}
export interface Tied {
  seats: number[];
  kind: "tied";
}
export interface Opened {
  seat: number;
  kind: "opened";
}
export interface TurnBegan {
  seat: number;
  kind: "turn";
}
export interface Stuck {
  seat: number;
  reason: "stalled" | "waiting" | "overshoot" | "shield" | "blocked";
  kind: "stuck";
}
export interface Moved {
  seat: number;
  piece: number;
  origin: number;
  target: number;
  kind: "moved";
}
export interface Reshuffled {
  kind: "reshuffled";
}
export interface Shielded {
  seat: number;
  piece: number;
  kind: "shield";
}
export interface Swapped {
  seat: number;
  piece: number;
  rival: number;
  other: number;
  kind: "swap";
}
export interface Left {
  seat: number;
  kind: "left";
}
export interface LudoView {
  pieces: number[][];
  shields: (number | null)[];
  turn: number;
  phase: "opening" | "card" | "roll" | "move" | "over";
  opening: (number | null)[];
  die: number | null;
  steps: number;
  turbo: boolean;
  tries: number;
  targets: (number | null)[];
  finished: number[];
  left: number[];
  hand: ("turbo" | "shield" | "swap")[];
  handSizes: number[];
  deckSize: number;
  discardSize: number;
  results: Statistics[];
}
export interface Statistics {
  seat: number;
  captures: number;
  captured: number;
  sixes: number;
  cards: number;
  distance: number;
  dice: number[];
}
export interface Options {
  threeTries: boolean;
  autoMove: boolean;
}
