import type { Direction, Flight, MobgerView } from "@/wire/mobger";

export type Pose = MobgerView["arrows"][number];
export type Frame = Pick<MobgerView, "width" | "height" | "wall">;

/** An SVG path and its paint. */
export interface Shape {
  d: string;
  fill?: string;
  stroke?: string;
  width?: number;
}

/** A cell's side, and the frame around the cells, in the drawing's units. */
export const CELL = 100;
export const RIM = 14;

export const DIRECTIONS: Direction[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

export function vector(direction: Direction): [number, number] {
  const has = (letter: string) => Number(direction.includes(letter));
  return [has("E") - has("W"), has("S") - has("N")];
}

export function centre(x: number, y: number): string {
  return `translate(${(x + 0.5) * CELL} ${(y + 0.5) * CELL})`;
}

/** The number of the arrow on a cell, or 0. */
export function numberAt(poses: Pose[], x: number, y: number): number {
  return poses.findIndex((pose) => pose[0] === x && pose[1] === y) + 1;
}

/** Where the arrows stand before these flights, given where they stand afterwards. */
export function posesBefore(flights: Flight[], after: Pose[]): Pose[] {
  const poses = [...after];
  for (const { n, path } of flights.toReversed()) poses[n - 1] = path[0] as Pose;
  return poses;
}

export function posesAfter(flights: Flight[], before: Pose[]): Pose[] {
  const poses = [...before];
  for (const { n, path } of flights) poses[n - 1] = path.at(-1) as Pose;
  return poses;
}

/** Number 1 is red, and the others follow round the wheel in equal steps. */
export function colours(n: number, count: number): { fill: string; edge: string } {
  const hue = (360 * (n - 1)) / count;
  // Yellow to cyan are bright by nature, and would fade on the pale cells.
  const glare = Math.max(0, Math.cos(((hue - 120) * Math.PI) / 210));
  return { fill: `hsl(${hue} 70% ${57 - 14 * glare}%)`, edge: `hsl(${hue} 70% ${27 - 5 * glare}%)` };
}
