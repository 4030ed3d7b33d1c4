import type { Point } from "./geometry";

const FACES = ["4", "26", "246", "0268", "02468", "023568"];

/** A face's pips, each from -1 to 1. */
export function pipsOf(value: number): Point[] {
  return [...(FACES[value - 1] ?? "")]
    .map(Number)
    .map((at) => ({ x: (at % 3) - 1, y: Math.floor(at / 3) - 1 }));
}
