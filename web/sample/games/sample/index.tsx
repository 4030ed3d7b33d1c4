import type { GameModule } from "@/shell";

export default {
  id: "sample",
  order: 1,
  name: { de: "Beispiel", en: "Sample", fr: "Exemple" },
  tagline: { de: "Zähle deine Klicks.", en: "Count your clicks.", fr: "Compte tes clics." },
  players: { de: "1 Person", en: "1 player", fr: "1 joueur" },
  Tile: () => (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <rect width="320" height="200" fill="#2f6f5e" />
      <circle cx="160" cy="100" r="60" fill="#f2b134" />
    </svg>
  ),
  screen: () => import("./Screen"),
  manual: ["play", "files"],
} satisfies GameModule;
