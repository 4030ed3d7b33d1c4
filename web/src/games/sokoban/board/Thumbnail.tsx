import { useEffect, useRef } from "preact/hooks";
import { dark } from "@/ui";
import { parseBoard } from "../model/board";
import { paintLevel } from "./painter";

const PIXELS = 280;

/** A level's picture, painted once it comes near the view. */
export function Thumbnail({ rows }: { rows: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const paint = ([entry]: IntersectionObserverEntry[]) => {
      if (!entry?.isIntersecting) return;
      observer.disconnect();
      const board = parseBoard(rows);
      // A few sizes serve all levels, so their squares are drawn only once.
      const cell = [32, 16, 8].find((size) => size * Math.max(board.columns, board.rows) <= 1.4 * PIXELS);
      paintLevel(element, board, cell ?? 4, dark.peek());
    };
    const observer = new IntersectionObserver(paint, { rootMargin: "300px" });
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows, dark.value]);
  return (
    <span class="sokoban-thumbnail">
      <canvas ref={canvas} width={1} height={1} />
    </span>
  );
}
