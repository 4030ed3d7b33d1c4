import type { Card, PieceId } from "../types";

/** What the player has picked so far. With no card, a piece is picked to move. */
export interface Choice {
  card?: Card;
  own?: number;
  rival?: PieceId;
}

export function parseMove(move: string): Choice & { kind: string } {
  const [kind = "", ...numbers] = move.split(":");
  const [own, seat, piece] = numbers.map(Number);
  const card = kind === "turbo" || kind === "shield" || kind === "swap" ? kind : undefined;
  return { kind, card, own, rival: seat === undefined || piece === undefined ? undefined : { seat, piece } };
}

/** The legal moves that picking pieces can lead to. */
export function optionsFor(legal: string[], card: Card | undefined): string[] {
  return legal.filter((move) => parseMove(move).kind === (card ?? "move"));
}

/** The move that the main button would play. */
export function moveFor(legal: string[], { card, own, rival }: Choice): string | undefined {
  if (!card && legal.includes("roll")) return "roll";
  const move = [card ?? "move", own, rival?.seat, rival?.piece]
    .filter((part) => part !== undefined)
    .join(":");
  return legal.includes(move) ? move : undefined;
}

/** Picks for the player whatever has no alternative. */
export function firstChoice(legal: string[], card: Card | undefined, places: number[]): Choice {
  const options = optionsFor(legal, card).map(parseMove);
  const isAlone = (key: (option: Choice) => unknown) => new Set(options.map(key)).size === 1;
  return {
    card,
    own: isAlone(({ own }) => places[own ?? -1]) ? options[0]?.own : undefined,
    rival: isAlone(({ rival }) => JSON.stringify(rival)) ? options[0]?.rival : undefined,
  };
}

export function cycle(legal: string[], choice: Choice, direction: 1 | -1): Choice {
  const options = optionsFor(legal, choice.card);
  const at = options.indexOf(moveFor(legal, choice) ?? "");
  const next = options.at(at < 0 ? Math.min(0, direction) : (at + direction) % options.length);
  return next ? parseMove(next) : choice;
}

export const isSame = (a: PieceId | undefined, b: PieceId) => a?.seat === b.seat && a.piece === b.piece;
