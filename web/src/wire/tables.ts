// Written by scripts/wire_types.py.

export type AnyModel =
  | AddGuest
  | Answer
  | Bot
  | ClockRule
  | Command
  | Companion
  | Configure
  | Emote
  | EmoteShown
  | FreeSeat
  | GameRecord
  | GoOn
  | HostPort
  | Hosting
  | HouseRules
  | Invite
  | Joining
  | NewTable
  | OfferView
  | Plain
  | Replay
  | ReplayStep
  | SeatView
  | SetReady
  | Sit
  | TableCode
  | TableSummary
  | TableView
  | You;

/**
 * Only the host adds bots.
 */
export interface AddGuest {
  type: "add";
  guest: Bot | Companion;
  seat: string | null;
}
export interface Bot {
  kind: "bot";
  level: string;
}
/**
 * A further person at the caller's screen.
 */
export interface Companion {
  kind: "companion";
  name: string | null;
}
/**
 * Accepts or declines an offer; declining one's own withdraws it.
 */
export interface Answer {
  type: "answer";
  offer: number;
  accept: boolean;
}
export interface ClockRule {
  seconds: number;
  increment: number;
}
/**
 * The body of `POST /api/tables/{code}/actions`.
 */
export interface Command {
  action: Sit | AddGuest | FreeSeat | SetReady | Configure | Plain | Answer | GoOn | Emote;
}
/**
 * Takes a free seat, or changes to it, which clears Ready.
 */
export interface Sit {
  type: "sit";
  seat: string | null;
}
/**
 * The host may free any seat, their own too, and stays host.
 */
export interface FreeSeat {
  type: "free";
  seat: string;
}
export interface SetReady {
  type: "ready";
  ready: boolean;
}
export interface Configure {
  type: "configure";
  options: {
    [k: string]: unknown;
  } | null;
  rules: HouseRules | null;
}
/**
 * What any table can set, whatever its game.
 */
export interface HouseRules {
  clock: ClockRule | null;
  turnSeconds: number | null;
  pace: number;
  listed: boolean;
}
/**
 * `takeback` asks for one. `again` offers a rematch, or opens the next lobby.
 */
export interface Plain {
  type: "start" | "leave" | "resign" | "takeback" | "again";
}
/**
 * The host ends the wait: the missing are out, or a bot plays until they return.
 */
export interface GoOn {
  type: "goOn";
  bot: boolean;
}
export interface Emote {
  type: "emote";
  emote: "hello" | "good" | "laugh" | "wow" | "sad" | "angry" | "hurry" | "thanks";
}
export interface EmoteShown {
  type: "emote";
  seat: string;
  emote: "hello" | "good" | "laugh" | "wow" | "sad" | "angry" | "hurry" | "thanks";
}
/**
 * A player's finished tables of one game.
 */
export interface GameRecord {
  game: string;
  played: number;
  won: number;
}
export interface HostPort {
  port: number;
}
/**
 * Whether and where a personal box is open to the local network.
 */
export interface Hosting {
  address: string | null;
  port: number;
  open: boolean;
  link: string | null;
  qr: string[] | null;
}
export interface Invite {
  code: string;
  link: string;
  qr: string[];
  reachable: boolean;
}
export interface Joining {
  seat: string | null;
}
export interface NewTable {
  game: string;
  options: {
    [k: string]: unknown;
  };
  rules: HouseRules;
  seat: string | null;
  sit: boolean;
  /**
   * @maxItems 16
   */
  others: (Bot | Companion)[];
  start: boolean;
}
export interface OfferView {
  id: number;
  kind: "takeback" | "rematch";
  seat: string;
  moves: unknown[];
  awaited: string[];
}
/**
 * A finished game as a spectator saw it; the first step is the start.
 */
export interface Replay {
  steps: ReplayStep[];
}
export interface ReplayStep {
  view: unknown;
  events: unknown[];
}
export interface SeatView {
  seat: string;
  kind: "free" | "person" | "companion" | "bot";
  player: string | null;
  name: string | null;
  level: string | null;
  host: boolean;
  ready: boolean;
  online: boolean;
  missing: boolean;
  left: boolean;
  place: number | null;
}
export interface TableCode {
  code: string;
  game: string;
}
export interface TableSummary {
  code: string;
  game: string;
  status: "lobby" | "playing" | "over" | "closed";
  seats: SeatView[];
  yourTurn: boolean;
  playedAt: number;
}
export interface TableView {
  type: "view";
  code: string;
  game: string;
  seq: number;
  status: "lobby" | "playing" | "over" | "closed";
  options: {
    [k: string]: unknown;
  };
  rules: HouseRules;
  seats: SeatView[];
  minPlayers: number;
  botLevels: string[];
  startsWhenFull: boolean;
  spectators: number;
  offer: OfferView | null;
  waitUntil: number | null;
  next: string | null;
  preview: unknown;
  you: You;
  toMove: string | null;
  legal: unknown[];
  canTakeBack: boolean;
  now: number;
  clocks: {
    [k: string]: number;
  } | null;
  ticking: string | null;
  turnUntil: number | null;
  view: unknown;
  events: unknown[];
  since: number;
  moves: unknown[] | null;
}
export interface You {
  seats: string[];
  seat: string | null;
  host: boolean;
}
