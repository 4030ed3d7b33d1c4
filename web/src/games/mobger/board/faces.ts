import type { Shape } from "./geometry";

/** Faces are put together from eyes, a mouth and an extra, drawn in a circle of radius 20. */
interface Part {
  line?: string;
  solid?: string;
  white?: string;
  accent?: string;
}

const disc = (x: number, y: number, r: number, ry = r) =>
  `M${x - r} ${y}a${r} ${ry} 0 1 0 ${2 * r} 0a${r} ${ry} 0 1 0 ${-2 * r} 0z`;
const both = (draw: (x: number) => string) => draw(-6.5) + draw(6.5);

const EYES: Part[] = [
  { solid: both((x) => disc(x, -3.5, 2.3, 3.1)) },
  { line: both((x) => `M${x - 3.2} -2q3.2 -6 6.4 0`) },
  { line: both((x) => `M${x - 3.2} -4.5q3.2 4.6 6.4 0`) },
  { solid: disc(-6.5, -3.5, 2.3, 3.1), line: "M3.4 -3q3.2 -3 6.6 0" },
  { white: both((x) => disc(x, -3.5, 4.8)), solid: both((x) => disc(x + 1, -3, 2.2)) },
  { solid: "M-14 -7h28v2h-1q0 7 -6 7t-6 -6h-2q0 6 -6 6t-6 -7h-1z" },
  { line: "M-9.5 -6.5l5.5 3l-5.5 3M9.5 -6.5l-5.5 3l5.5 3" },
  { solid: both((x) => `M${x} -8.5q1 4 4.6 5q-3.6 1 -4.6 5q-1 -4 -4.6 -5q3.6 -1 4.6 -5z`) },
];

const MOUTHS: Part[] = [
  { line: "M-7.5 6.5q7.5 8 15 0" },
  { solid: "M-8 5.5h16q-1 9 -8 9t-8 -9z" },
  { solid: disc(0, 9.5, 3.2, 3.9) },
  { line: "M-5.5 9.5h11" },
  { line: "M-5 10.5q7 2 12 -4.5" },
  { line: "M-7.5 7.5q3.7 6 7.5 0q3.8 6 7.5 0" },
  { white: "M-9 5.5h18q-1 8 -9 8t-9 -8z" },
  { line: "M-7.5 7q7.5 3 15 0", accent: "M-3 8.6h7v3a3.5 3.5 0 0 1 -7 0z" },
];

const EXTRAS: Part[] = [
  {},
  { accent: both((x) => disc(x * 1.95, 3.6, 3, 2.2)) },
  { line: "M-10 -10.5l6 -2M10 -10.5l-6 -2" },
  { line: "M-9.5 -12.5l6 2.4M9.5 -12.5l-6 2.4" },
  { solid: "M-13 -13q13 -11 26 0q-5 3 -9 -1q-3 4 -7 0q-5 4 -10 1z" },
  { accent: disc(0, 2.2, 2.8) },
  { accent: "M0 -14l-7 -4v8zM0 -14l7 -4v8z" },
];

const FACE_COUNT = EYES.length * MOUTHS.length * EXTRAS.length;

/** Every face once, in an order that follows from the game's seed. Arrow n wears entry n - 1. */
export function dealFaces(seed: number): number[] {
  const faces = Array.from({ length: FACE_COUNT }, (_, face) => face);
  let state = seed;
  return Array.from({ length: FACE_COUNT }, () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return faces.splice(Math.floor((state / 2 ** 32) * faces.length), 1)[0] as number;
  });
}

const INK = "#3a2712";

export function faceShapes(face: number, rim: string): Shape[] {
  const parts = [
    EYES[face % EYES.length],
    MOUTHS[Math.floor(face / EYES.length) % MOUTHS.length],
    EXTRAS[Math.floor(face / (EYES.length * MOUTHS.length))],
  ];
  const outline = (layer: keyof Part) => parts.map((part) => part?.[layer] ?? "").join("");
  return [
    { d: disc(0, 0, 20), fill: "#ffe9a8", stroke: rim, width: 4.5 },
    { d: outline("accent"), fill: "#ec6a6a" },
    { d: outline("white"), fill: "#fff", stroke: INK, width: 1.3 },
    { d: outline("solid"), fill: INK },
    { d: outline("line"), stroke: INK, width: 2.2 },
  ].filter(({ d }) => d);
}
