/** The game and its side lines, and the place among them that is shown. The address holds it all. */
export interface Study {
  /** The game itself comes first. Every line has its moves from the start. */
  lines: string[][];
  line: number;
  ply: number;
}

const MOST_SIDE_LINES = 30;

export const movesOf = (study: Study) => study.lines[study.line] ?? [];

/** The number of moves that two lines have in common. */
export function fork(line: string[], other: string[]): number {
  const index = line.findIndex((move, at) => move !== other[at]);
  return index < 0 ? line.length : index;
}

function within(text: string | null, most: number, otherwise: number): number {
  return text && /^\d+$/.test(text) ? Math.min(Number(text), most) : otherwise;
}

export function readStudy(game: string[], query: URLSearchParams): Study {
  const sides = query.getAll("side").map((text) => {
    const [from = "", ...moves] = text.split(".");
    return [...game.slice(0, within(from, game.length, 0)), ...moves];
  });
  const lines = [game, ...sides];
  const line = within(query.get("line"), sides.length, 0);
  const length = lines[line]?.length ?? 0;
  return { lines, line, ply: within(query.get("at"), length, length) };
}

export function writeStudy({ lines: [game = [], ...sides], line, ply }: Study, query: URLSearchParams) {
  for (const name of ["side", "line"]) query.delete(name);
  query.set("at", String(ply));
  if (line > 0) query.set("line", String(line));
  for (const side of sides) {
    const from = fork(side, game);
    query.append("side", [from, ...side.slice(from)].join("."));
  }
  return query;
}

/** Follows a line that has this move; else it extends this side line, or opens a new one. */
export function withMovePlayed(study: Study, move: string): Study {
  const { lines, line, ply } = study;
  const path = [...movesOf(study).slice(0, ply), move];
  const follows = (index: number) => fork(path, lines[index] ?? []) === path.length;
  const known = [line, ...lines.keys()].find(follows);
  if (known !== undefined) return { lines, line: known, ply: ply + 1 };
  if (line > 0 && ply === movesOf(study).length) return { lines: lines.with(line, path), line, ply: ply + 1 };
  const kept = lines.length > MOST_SIDE_LINES ? lines.toSpliced(1, 1) : lines;
  return { lines: [...kept, path], line: kept.length, ply: ply + 1 };
}

export function withoutLine(study: Study, index: number): Study {
  const lines = study.lines.toSpliced(index, 1);
  if (index !== study.line) return { ...study, lines, line: study.line - Number(index < study.line) };
  return { lines, line: 0, ply: Math.min(study.ply, fork(movesOf(study), lines[0] ?? [])) };
}
