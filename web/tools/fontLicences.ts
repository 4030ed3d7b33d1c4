import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FONTS = ["nunito", "fraunces"];

/** The Open Font License asks that its text travels with each font. */
export function fontLicences(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  const licence = (font: string) => readFileSync(resolve(`@fontsource-variable/${font}/LICENSE`), "utf8");
  return {
    name: "font-licences",
    generateBundle() {
      this.emitFile({
        type: "asset",
        fileName: "font-licences.txt",
        source: FONTS.map(licence).join("\n\n"),
      });
    },
  };
}
