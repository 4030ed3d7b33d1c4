import { computed, signal } from "@preact/signals";
import i18next from "i18next";
import { preference } from "@/ui/preference";
import { type Language, type Localized, pickLanguage } from "./languages";

export { LANGUAGE_NAMES, LANGUAGES, type Language, type Localized } from "./languages";

// A folder's locales/<language>.json is mounted under the folder's name: "mobger.status.won".
const files = Object.entries(import.meta.glob<object>("/src/**/locales/*.json", { import: "default" })).map(
  ([path, load]) => {
    const [folder = "", , file = ""] = path.split("/").slice(-3);
    return { folder, language: file.replace(".json", ""), onDemand: path.startsWith("/src/games/"), load };
  },
);
const wantedFolders = new Set(files.filter((file) => !file.onDemand).map((file) => file.folder));

const chosen = preference<string>("language", "");
const current = signal(pickLanguage([chosen.value, ...(globalThis.navigator?.languages ?? [])]));
export const language = computed(() => current.value);

// Preact escapes what it renders, so the library must not do it again.
void i18next.init({ resources: {}, fallbackLng: false, interpolation: { escapeValue: false } });

async function load(target: Language, folders: Set<string>): Promise<void> {
  const needed = files.filter((file) => file.language === target && folders.has(file.folder));
  await Promise.all(
    needed.map(async (file) => {
      i18next.addResourceBundle(target, "translation", { [file.folder]: await file.load() });
    }),
  );
}

/** Loads a game's texts, and keeps them loaded when the language changes. */
export function loadTexts(folder: string): Promise<void> {
  wantedFolders.add(folder);
  return load(current.peek(), new Set([folder]));
}

export function startTexts(): Promise<void> {
  document.documentElement.lang = current.peek();
  return load(current.peek(), wantedFolders);
}

let latestRequest: Language | undefined;

export async function setLanguage(target: Language): Promise<void> {
  latestRequest = target;
  await load(target, wantedFolders);
  if (latestRequest !== target) return;
  chosen.value = target;
  current.value = target;
  document.documentElement.lang = target;
}

/** The text for a key; `count` picks the plural. A component that calls it follows the language. */
export function t(key: string, params: Record<string, unknown> = {}): string {
  const count = typeof params.count === "number" ? { count: params.count } : {};
  // French has a third plural for whole millions, which reads like the usual one.
  return i18next.t([key, `${key}_other`], {
    replace: params,
    ...count,
    lng: current.value,
    defaultValue: key,
  });
}

export function localized(texts: Localized): string {
  return texts[current.value];
}

export function formatNumber(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(current.value, options);
}

/** The chosen language as the browser's region writes it: en-GB puts the day first. */
function regional(): string {
  return globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${current.value}-`)) ?? current.value;
}

export function formatDate(
  date: Date | string | number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string {
  return new Date(date).toLocaleString(regional(), options);
}

/** "4:07", or "1:04:07" from an hour on. */
export function formatClock(seconds: number): string {
  const whole = Math.max(0, Math.ceil(seconds));
  const pad = (part: number) => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  return `${hours ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** "5 minutes ago" or "yesterday", for a Unix time. */
export function formatAgo(seconds: number): string {
  const minutes = Math.floor((Date.now() / 1000 - seconds) / 60);
  const format = new Intl.RelativeTimeFormat(current.value, { numeric: "auto" });
  if (minutes < 1) return format.format(0, "second");
  if (minutes < 60) return format.format(-minutes, "minute");
  if (minutes < 60 * 24) return format.format(-Math.floor(minutes / 60), "hour");
  return format.format(-Math.floor(minutes / 60 / 24), "day");
}
