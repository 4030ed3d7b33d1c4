export const MAX_MOVES = 1_000_000;

/** Plain moves from pasted LURD, wrapped or run-length; null if it is something else or too long. */
export function parseMoves(text: string): string | null {
  const packed = text.replace(/^\s*(solution|lösung|moves)\b[^\n:]*[:\n]/i, "").replace(/\s/g, "");
  if (!/^[lurd\d()]*[lurd)]$/i.test(packed)) return null;
  const groups: { count: number; before: string }[] = [];
  let moves = "";
  for (const [, digits, sign = ""] of packed.matchAll(/(\d*)(\D)/g)) {
    const count = digits ? Number(digits) : 1;
    if (sign === "(") {
      groups.push({ count, before: moves });
      moves = "";
      continue;
    }
    const group = sign === ")" ? groups.pop() : { count, before: moves };
    const repeated = sign === ")" ? moves : sign;
    if (!group || !(group.before.length + repeated.length * group.count <= MAX_MOVES)) return null;
    moves = group.before + repeated.repeat(group.count);
  }
  return groups.length === 0 && moves ? moves : null;
}

export interface LevelText {
  rows: string;
  title: string;
  author: string;
}

export function toSok({ rows, title, author }: LevelText): string {
  const lines = [rows.replace(/^$/gm, "-"), title && `Title: ${title}`, author && `Author: ${author}`];
  return `${lines.filter(Boolean).join("\n")}\n`;
}

/** The link carries the level itself, so it opens on any box. */
export function shareLink(level: LevelText): string {
  const letters: Record<string, string> = {
    " ": "-",
    "#": "w",
    "@": "p",
    "+": "P",
    $: "b",
    "*": "B",
    "\n": "_",
  };
  const rows = level.rows
    .replace(/[^.]/g, (sign) => letters[sign] ?? "")
    .replace(/([^_])\1{2,}/g, (run, sign) => `${run.length}${sign}`);
  const named = Object.entries({ level: rows, title: level.title, author: level.author });
  return `${location.origin}/sokoban/shared#${new URLSearchParams(named.filter(([, value]) => value))}`;
}

/** The .sok text of a link's fragment; the server reads its letters and run lengths. */
export function fromLink(fragment: string): string {
  const values = new URLSearchParams(fragment.replace(/^#/, ""));
  const line = (name: string) => (values.get(name) ?? "").replace(/\s+/g, " ");
  const rows = line("level").replaceAll("w", "#").replaceAll("_", "\n");
  return toSok({ rows, title: line("title"), author: line("author") });
}
