import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { preference } from "./preference";

export type Theme = "system" | "light" | "dark";

function media(query: string): ReadonlySignal<boolean> {
  const list = globalThis.matchMedia?.(query);
  const matches = signal(list?.matches ?? false);
  list?.addEventListener("change", (event) => {
    matches.value = event.matches;
  });
  return matches;
}

const systemDark = media("(prefers-color-scheme: dark)");
const systemStill = media("(prefers-reduced-motion: reduce)");

export const theme = preference<Theme>("theme", "system");
/** Null follows the system's wish for reduced motion. */
export const animationChoice = preference<boolean | null>("animations", null);

export const dark = computed(() => theme.value === "dark" || (theme.value !== "light" && systemDark.value));
/** Whether things may move. CSS animations stop by themselves; scripted ones must ask. */
export const animations = computed(() => animationChoice.value ?? !systemStill.value);
/** True where GameLayout shows its panel as a sheet. */
export const compact = media("(max-width: 899px)");

export function applyAppearance(): void {
  effect(() => {
    const { dataset } = document.documentElement;
    dataset.theme = dark.value ? "dark" : "light";
    dataset.motion = animations.value ? "on" : "off";
  });
}
