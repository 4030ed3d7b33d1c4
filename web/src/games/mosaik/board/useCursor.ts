import { useState } from "preact/hooks";
import type { Layout, Point } from "./geometry";

const STEPS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The keyboard's place on the screen. It wraps round, and with Shift it skips empty cells. */
export function useCursor({ columns, rows }: Layout, holdsStone: (place: Point) => boolean) {
  const [stored, setPlace] = useState<Point>([0, 0]);
  const place: Point = [Math.min(stored[0], columns - 1), Math.min(stored[1], rows - 1)];

  /** The new place, if the key was an arrow. */
  function move({ key, shiftKey }: KeyboardEvent): Point | undefined {
    const step = STEPS[key];
    if (!step) return undefined;
    const ahead = Array.from({ length: step[0] ? columns : rows }, (_, index): Point => {
      const [x, y] = [place[0] + step[0] * (index + 1), place[1] + step[1] * (index + 1)];
      return [(x + columns) % columns, (y + rows) % rows];
    });
    const next = (shiftKey && ahead.find(holdsStone)) || ahead[0] || place;
    setPlace(next);
    return next;
  }
  return { place, move, setPlace };
}
