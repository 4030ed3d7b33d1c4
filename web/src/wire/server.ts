// Written by scripts/wire_types.py.

export type AnyModel =
  | AttemptSummary
  | AttemptView
  | ErrorAnswer
  | Health
  | Me
  | Naming
  | NewGame
  | NewPlayer
  | NumberedMove
  | Outcome
  | OwnerClaim
  | Refusal;

export interface AttemptSummary {
  id: string;
  game: string;
  hasMoves: boolean;
  finished: boolean;
  outcome: Outcome | null;
  daily: string | null;
  playedAt: number;
}
export interface Outcome {
  won: boolean;
  assisted: boolean;
  text: string;
}
export interface AttemptView {
  id: string;
  game: string;
  seq: number;
  view: unknown;
  events: unknown[];
  daily: string | null;
}
export interface ErrorAnswer {
  error: Refusal;
}
export interface Refusal {
  code: string;
  params: {
    [k: string]: unknown;
  };
  message: string;
}
export interface Health {
  status: string;
  version: string;
}
export interface Me {
  id: string;
  name: string | null;
  owner: boolean;
  mode: "personal" | "site";
  version: string;
}
export interface Naming {
  name: string;
}
export interface NewGame {
  game: string;
  options: {
    [k: string]: unknown;
  };
}
export interface NewPlayer {
  id: string;
  token: string;
}
export interface NumberedMove {
  seq: number;
  move: unknown;
}
export interface OwnerClaim {
  secret: string;
}
