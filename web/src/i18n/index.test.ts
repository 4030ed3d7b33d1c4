import i18next from "i18next";
import { expect, test, vi } from "vitest";
import { formatClock, setLanguage, t } from ".";

vi.stubGlobal("document", { documentElement: {} });

test("a player's text stays as it is", async () => {
  await setLanguage("en");
  const name = "<b>&$t(ui.ok){{name}}$&";
  expect(t("shell.home.titleNamed", { name })).toBe(`What shall we play, ${name}?`);
});

test("parameters are never taken for the library's options", async () => {
  await setLanguage("de");
  expect(t("ui.cancel", { lng: "fr", ns: "other" })).toBe("Abbrechen");
});

test.each([
  ["en", 0, "0 moves"],
  ["en", 1, "1 move"],
  ["fr", 0, "0 move"],
  ["fr", 2, "2 moves"],
  ["fr", 1_000_000, "1000000 moves"],
])("in %s, a count of %i reads %s", async (language, count, expected) => {
  i18next.addResources(language, "translation", {
    moves_one: "{{count}} move",
    moves_other: "{{count}} moves",
  });
  await setLanguage(language);
  expect(t("moves", { count })).toBe(expected);
});

test.each([
  [-3, "0:00"],
  [0.2, "0:01"],
  [247, "4:07"],
  [3847, "1:04:07"],
])("%d seconds read %s", (seconds, expected) => {
  expect(formatClock(seconds)).toBe(expected);
});
