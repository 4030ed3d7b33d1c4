import type { Feature, GameModule, Placed } from "./contract";

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export const games: GameModule[] = Object.values(
  import.meta.glob<GameModule>("../games/*/index.{ts,tsx}", { eager: true, import: "default" }),
).sort(byOrder);

const features = Object.values(
  import.meta.glob<Feature>("../features/*/index.{ts,tsx}", { eager: true, import: "default" }),
);

export const featureRoutes = features.flatMap((feature) => feature.routes ?? []);

export function placed(slot: "home" | "settings" | "header"): Placed[] {
  return features.flatMap((feature) => feature[slot] ?? []).sort(byOrder);
}

export function findGame(id: string | undefined): GameModule | undefined {
  return games.find((game) => game.id === id);
}
