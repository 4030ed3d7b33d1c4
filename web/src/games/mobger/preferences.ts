import { computed } from "@preact/signals";
import { t } from "@/i18n";
import { animations, preference } from "@/ui";
import type { MobgerOptions, MobgerView } from "@/wire/mobger";

export const MOST_CLICKS = 6;

export const chosenStepMs = preference<number>("mobger.stepMs", 240);
export const stepMs = computed(() => (animations.value ? chosenStepMs.value : 0));
export const showFaces = preference<boolean>("mobger.faces", true);
export const showHint = preference<boolean>("mobger.hint", false);

/** The settings for the next deal, with the sequence as it was typed. */
export type Settings = Omit<MobgerOptions, "sequence"> & { sequence: string };

export const next = preference<Settings>("mobger.next", {
  width: 5,
  height: 4,
  fill: 60,
  wall: "reflect",
  clicks: 1,
  sequence: "",
});

/** The attempt that the settings belong to, and the sequence that it was dealt with. */
export const applied = preference("mobger.applied", { id: "", sequence: "" });

export function arrowCount({ width, height, fill }: Settings): number {
  return Math.max(2, Math.floor((width * height * fill + 50) / 100));
}

/** The clicks in a typed sequence, and what is wrong with it. */
export function parseSequence(text: string, count: number): { clicks: number[]; error?: string } {
  const words = text.split(/\s+/).filter(Boolean);
  const clicks = words.map(Number);
  const word = words.find((each) => !/^\d+$/.test(each) || Number(each) < 1 || Number(each) > count);
  if (word !== undefined) return { clicks, error: t("mobger.settings.badNumber", { word, most: count }) };
  if (words.length > MOST_CLICKS) return { clicks, error: t("mobger.settings.tooLong") };
  return { clicks };
}

export function nextSequence() {
  return parseSequence(next.value.sequence, arrowCount(next.value));
}

export function settingsOf({ width, height, fill, wall, sought }: MobgerView): Settings {
  return { width, height, fill, wall, clicks: Math.min(MOST_CLICKS, sought), sequence: "" };
}

/** A puzzle from elsewhere brings its settings along, and empties the sequence. */
export function adoptSettings(id: string, view: MobgerView): void {
  if (applied.peek().id === id) return;
  applied.value = { id, sequence: "" };
  next.value = settingsOf(view);
}
