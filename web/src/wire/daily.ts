// Written by scripts/wire_types.py.

export type AnyModel = DailyPlacing | DailyPuzzle | Outcome | Today;

export interface DailyPlacing {
  rank: number;
  name: string | null;
  mine: boolean;
  seconds: number;
  result: string;
}
export interface DailyPuzzle {
  game: string;
  attempt: string | null;
  outcome: Outcome | null;
  rank: number | null;
}
export interface Outcome {
  won: boolean;
  assisted: boolean;
  text: string;
}
export interface Today {
  day: string;
  streak: number;
  longestStreak: number;
  puzzles: DailyPuzzle[];
}
