// Written by scripts/wire_types.py.

export type AnyModel = GameTotals | Outcome | Profile | RecentResult;

/**
 * Finished attempts and tables together.
 */
export interface GameTotals {
  game: string;
  played: number;
  won: number;
}
export interface Outcome {
  won: boolean;
  assisted: boolean;
  text: string;
}
export interface Profile {
  totals: GameTotals[];
  recent: RecentResult[];
}
export interface RecentResult {
  game: string;
  page: string;
  playedAt: number;
  outcome: Outcome;
}
