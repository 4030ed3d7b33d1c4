import { t } from "@/i18n";
import type { Passed, Verdict } from "@/wire/monobusch";
import {
  isDeadlock,
  nameOf,
  other,
  type Piece,
  pieceAt,
  type Scene,
  type Side,
  squareOf,
} from "./board/scene";

export const colourName = (colour: number | undefined) => t(`monobusch.colour.${colour ?? 0}`);
export const sideName = (side: Side) => t(`monobusch.side.${side}`);

export function pieceName({ side, colour }: Omit<Piece, "square">): string {
  return t(`monobusch.piece.${side}`, { colour: colourName(colour) });
}

export function verdictText({ outcome, within, exact }: Verdict): string {
  if (outcome === "open" || within === null) return t(`monobusch.verdict.${outcome}`);
  return t(`monobusch.verdict.${outcome}${exact ? "In" : "Within"}`, { count: within });
}

export function passText(scene: Scene, { side, square }: Passed): string {
  const colour = colourName(scene.garden[squareOf(square)]);
  return t("monobusch.status.pass", { side: sideName(side), square, colour });
}

export function boundPiece(scene: Scene): Piece | undefined {
  return scene.movable.length === 1 ? pieceAt(scene.pieces, scene.movable[0] ?? -1) : undefined;
}

export function headline({ winner, toMove }: Scene): string {
  if (winner) return t("monobusch.status.wins", { name: sideName(winner) });
  return t("monobusch.status.toMove", { name: sideName(toMove ?? "white") });
}

/** Why the game stands as it does: which piece is bound, who passed, or how it ended. */
export function explanation(scene: Scene): string {
  const { winner, passes } = scene;
  if (winner && isDeadlock(scene)) {
    const squares = passes.map((pass) => pass.square).join(", ");
    return t("monobusch.status.deadlock", { squares, side: sideName(other(winner)) });
  }
  if (winner) return t("monobusch.status.reached");
  if (passes.length > 0) return passes.map((pass) => passText(scene, pass)).join(" ");
  const piece = boundPiece(scene);
  if (!piece) return scene.ply === 0 ? t("monobusch.status.opening") : "";
  return t("monobusch.status.bound", { colour: colourName(piece.colour), square: nameOf(piece.square) });
}

export const levelName = (level: number | string) => t(`monobusch.level.${level}.name`);
