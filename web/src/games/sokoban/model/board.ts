/** A level's fixed parts. Squares are numbered row by row, with an empty margin all round. */
export interface Board {
  stride: number;
  columns: number;
  rows: number;
  /** The level's own signs, by square. */
  signs: string;
  /** 1 where the pusher and the boxes can be. Pieces elsewhere are decoration. */
  floor: Uint8Array;
  goal: Uint8Array;
  boxes: number[];
  pusher: number;
  /** What to add to a square for each of `LETTERS`. */
  steps: [number, number, number, number];
}

export type Direction = 0 | 1 | 2 | 3;
export const DIRECTIONS: Direction[] = [0, 1, 2, 3];
export const LETTERS = "lurd";
const MARGIN = "~";

export const directionOf = (letter: string) => LETTERS.indexOf(letter.toLowerCase()) as Direction;
export const isPush = (letter: string) => letter < "a";
export const columnOf = (board: Board, square: number) => (square % board.stride) - 1;
export const rowOf = (board: Board, square: number) => Math.floor(square / board.stride) - 1;

export function squareAt(board: Board, column: number, row: number): number | null {
  const inside = column >= 0 && row >= 0 && column < board.columns && row < board.rows;
  return inside ? (row + 1) * board.stride + column + 1 : null;
}

/** Takes any rows, also an editor's unfinished ones; those have no floor until they are closed. */
export function parseBoard(text: string): Board {
  const lines = text.split("\n");
  const columns = Math.max(...lines.map((line) => line.length));
  const stride = columns + 2;
  const signs = ["", ...lines, ""].map((line) => (MARGIN + line).padEnd(stride, MARGIN)).join("");
  const steps: Board["steps"] = [-1, -stride, 1, stride];
  const pusher = signs.search(/[@+]/);
  const inside = flood(signs, steps, pusher) ?? flood(stuckBoxesAsWalls(signs, stride), steps, pusher) ?? [];
  const floor = new Uint8Array(signs.length);
  const goal = new Uint8Array(signs.length);
  for (const square of inside) {
    floor[square] = 1;
    goal[square] = Number(".*+".includes(signs.charAt(square)));
  }
  const boxes = inside.filter((square) => "$*".includes(signs.charAt(square)));
  return { stride, columns, rows: lines.length, signs, floor, goal, boxes, pusher, steps };
}

function flood(signs: string, steps: number[], start: number): number[] | null {
  if (start < 0) return null;
  const inside = new Set([start]);
  for (const square of inside) {
    for (const step of steps) {
      if (signs[square + step] === MARGIN) return null;
      if (signs[square + step] !== "#") inside.add(square + step);
    }
  }
  return [...inside];
}

/** Some designers close a level with boxes on goals that can never move, except out of it. */
function stuckBoxesAsWalls(signs: string, stride: number): string {
  const solid = [...signs].map((sign) => sign === "#" || sign === "*" || sign === MARGIN);
  const outside = [...signs.matchAll(/~/g)].map((found) => found.index);
  for (const square of outside) {
    for (const next of [square - 1, square + 1, square - stride, square + stride]) {
      if (solid[next] !== false) continue;
      solid[next] = true;
      outside.push(next);
    }
  }
  const doubtful = [...signs.matchAll(/\*/g)].map((found) => found.index);
  for (const box of doubtful) {
    if (!solid[box] || [1, stride].every((step) => solid[box - step] || solid[box + step])) continue;
    solid[box] = false;
    doubtful.push(...[box - 1, box + 1, box - stride, box + stride].filter((next) => signs[next] === "*"));
  }
  return [...signs].map((sign, square) => (sign === "*" && solid[square] ? "#" : sign)).join("");
}
