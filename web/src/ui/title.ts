import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

const screenTitle = signal("");
/** Set by the shell: the name of the open game. */
export const sectionTitle = signal("");
/** Stands first in the tab's title, for news such as "Your turn". */
export const titleAlert = signal("");

export const fullTitle = computed(() =>
  [...new Set([titleAlert.value, screenTitle.value, sectionTitle.value, "Spielkiste"])]
    .filter(Boolean)
    .join(" · "),
);

/** Names the screen in the tab; the game's name and "Spielkiste" follow by themselves. */
export function useTitle(title: string | undefined): void {
  useEffect(() => {
    screenTitle.value = title ?? "";
    return () => {
      screenTitle.value = "";
    };
  }, [title]);
}
