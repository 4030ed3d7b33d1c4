export const LANGUAGES = ["de", "en", "fr"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Localized = Record<Language, string>;

export const LANGUAGE_NAMES: Localized = { de: "Deutsch", en: "English", fr: "Français" };

/** The first language we speak among tags such as "fr-CH"; English if there is none. */
export function pickLanguage(tags: readonly string[]): Language {
  for (const tag of tags) {
    const match = LANGUAGES.find((code) => code === tag.toLowerCase().split("-")[0]);
    if (match) return match;
  }
  return "en";
}
