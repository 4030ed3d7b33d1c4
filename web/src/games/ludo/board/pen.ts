import type { Point } from "./geometry";

export type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient;

export function newPen(size: number, half: number): Pen {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = size;
  const pen = penOf(canvas);
  pen.translate(size / 2, size / 2);
  pen.scale(size / 2 / half, size / 2 / half);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("no 2D canvas");
  return pen;
}

function finish(pen: Pen, fill: Paint | null, edge?: Paint, width = 0.04): void {
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (edge) {
    pen.strokeStyle = edge;
    pen.lineWidth = width;
    pen.stroke();
  }
}

export function disc(pen: Pen, at: Point, radius: number, fill: Paint | null, edge?: Paint, width?: number) {
  pen.beginPath();
  pen.arc(at.x, at.y, Math.max(0, radius), 0, 2 * Math.PI);
  finish(pen, fill, edge, width);
}

export function square(pen: Pen, at: Point, half: number, corner: number, fill: Paint | null, edge?: Paint) {
  pen.beginPath();
  pen.roundRect(at.x - half, at.y - half, 2 * half, 2 * half, corner);
  finish(pen, fill, edge);
}

export function line(pen: Pen, points: Point[], paint: Paint, width: number): void {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  finish(pen, null, paint, width);
}

/** Fills a path drawn in a box of 24 × 24, centred on `at`. */
export function icon(pen: Pen, path: string, at: Point, size: number, fill: Paint, angle = 0): void {
  pen.save();
  pen.translate(at.x, at.y);
  pen.rotate(angle);
  pen.scale(size / 24, size / 24);
  pen.translate(-12, -12);
  pen.fillStyle = fill;
  pen.fill(new Path2D(path));
  pen.restore();
}

export function fade(pen: Pen, from: Point, to: Point, ...colours: string[]): CanvasGradient {
  const gradient = pen.createLinearGradient(from.x, from.y, to.x, to.y);
  for (const [index, colour] of colours.entries())
    gradient.addColorStop(index / (colours.length - 1), colour);
  return gradient;
}

/** An even scatter from 0 to 1 that is the same on every screen. */
export const scatter = (index: number) => Math.abs(Math.sin(index * 127.1 + 1) * 43758.5) % 1;
