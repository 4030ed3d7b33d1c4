import { signal } from "@preact/signals";
import type { Language } from "@/i18n";
import type { GameModule } from "./contract";

export interface ManualText {
  title: string;
  html: string;
}

const files = import.meta.glob<ManualText>("../games/*/manual/*.md", { import: "default" });

export function loadManual(game: GameModule, language: Language): Promise<(ManualText & { page: string })[]> {
  return Promise.all(
    game.manual.map(async (page) => {
      const load = files[`../games/${game.id}/manual/${page}.${language}.md`];
      if (!load) throw new Error(`${game.id} has no manual page ${page}.${language}.md`);
      return { page, ...(await load()) };
    }),
  );
}

export const shownManual = signal<{ game: string; page?: string } | null>(null);

/** Opens the manual over the running game. Its own address is /manual/<game>/<page>. */
export function openManual(game: string, page?: string): void {
  shownManual.value = { game, page };
}
