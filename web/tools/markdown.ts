import { marked } from "marked";
import type { Plugin } from "vite";

/** Turns a Markdown file into a module that exports its first heading and the HTML of the rest. */
export function markdown(): Plugin {
  return {
    name: "markdown",
    transform(source, id) {
      if (!id.endsWith(".md")) return null;
      const [, title, body] = /^\s*# (.+)\r?\n([\s\S]*)$/.exec(source) ?? [];
      if (!title || !body) this.error("A manual page starts with a '# Title' line, and text follows.");
      // Wide code and tables scroll sideways, so a keyboard must be able to reach them.
      const html = marked.parse(body, { async: false }).replace(/<(pre|table)>/g, '<$1 tabindex="0">');
      return { code: `export default ${JSON.stringify({ title: title.trim(), html })};`, map: null };
    },
  };
}
