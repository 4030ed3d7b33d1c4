/** A square is 100 units wide, and the lawn around the garden is BORDER wide. */
export const BORDER = 34;
export const VIEW_BOX = `${-BORDER} ${-BORDER} ${800 + 2 * BORDER} ${800 + 2 * BORDER}`;

export interface Paint {
  dark: string;
  main: string;
  light: string;
  /** The symbol's colour on `main`. */
  ink: string;
  /** A path around 0, 0 that reaches about 14 units. */
  symbol: string;
}

const SUN = "M-11.5 0a11.5 11.5 0 1 0 23 0a11.5 11.5 0 1 0-23 0";
const DROP = "M0-15C4-8 10.5-3 10.5 3.5a10.5 10.5 0 0 1-21 0C-10.5-3-4-8 0-15";
const STAR = "M0-14.5 4.2-5.2 14.3-4.1 6.8 2.7 8.8 12.6 0 7.6-8.8 12.6-6.8 2.7-14.3-4.1-4.2-5.2Z";
const HEART = "M0 13C-8 7-13.5 2-13.5-4a7 7 0 0 1 13.5-2.6A7 7 0 0 1 13.5-4C13.5 2 8 7 0 13";
const CROSS = "M-4-13h8v9h9v8H4v9h-8V4h-9v-8h9Z";
const DIAMOND = "M0-15 11.5 0 0 15-11.5 0Z";
const TRIANGLE = "M0-13.5 13 10h-26Z";
const MOON = "M4-13a13.5 13.5 0 1 0 8.5 20A11.5 11.5 0 0 1 4-13";

const ORANGE: Paint = { dark: "#c8660a", main: "#f7941e", light: "#ffbe5c", ink: "#542700", symbol: SUN };
const PAINTS: Paint[] = [
  ORANGE,
  { dark: "#1c53a3", main: "#3580dd", light: "#72aef5", ink: "#fff", symbol: DROP },
  { dark: "#57308f", main: "#8552c6", light: "#ac82e4", ink: "#fff", symbol: STAR },
  { dark: "#d66a9c", main: "#f7a1c6", light: "#ffcde2", ink: "#7a1745", symbol: HEART },
  { dark: "#76a428", main: "#aad644", light: "#d3f07e", ink: "#2d4a05", symbol: CROSS },
  { dark: "#991b22", main: "#d93636", light: "#f2705f", ink: "#fff", symbol: DIAMOND },
  { dark: "#0f4a2e", main: "#1f7547", light: "#43a067", ink: "#fff", symbol: TRIANGLE },
  { dark: "#53331b", main: "#835430", light: "#ad7b4d", ink: "#fff", symbol: MOON },
];

export const paintOf = (colour: number | undefined): Paint => PAINTS[colour ?? 0] ?? ORANGE;

export function centreOf(square: number, flipped = false): [number, number] {
  const place = flipped ? 63 - square : square;
  return [(place % 8) * 100 + 50, (place >> 3) * 100 + 50];
}

/** From 0 to 1, and always the same for the same numbers, so that a bush keeps its shape. */
export function scatter(seed: number, index: number): number {
  const wave = Math.sin(seed * 127.1 + index * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

const point = (x: number, y: number) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A cloud of foliage, clipped a little towards a square. */
function foliage(x: number, y: number, radius: number, lobes: number, seed: number): string {
  const corners = Array.from({ length: lobes }, (_, lobe) => {
    const angle = ((lobe + 0.35 * scatter(seed, lobe)) / lobes + scatter(seed, 50)) * 2 * Math.PI;
    const reach = radius * (1 + 0.1 * Math.sin(2 * angle) ** 2);
    return point(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  });
  const bulge = ((radius * 4) / lobes).toFixed(1);
  return `M${corners.at(-1)}${corners.map((corner) => `A${bulge} ${bulge} 0 0 1 ${corner}`).join("")}Z`;
}

/** Small leaves that point away from the bush's middle, between two bearings in turns. */
function leaves(x: number, y: number, from: number, to: number, count: number, seed: number): string {
  return Array.from({ length: count }, (_, leaf) => {
    const bearing = (from + ((to - from) * (leaf + 0.7 * scatter(seed, leaf))) / count) * 2 * Math.PI;
    const distance = leaf % 2 ? 28 : 21;
    const heading = bearing + scatter(seed, leaf + 20) * 1.4 - 0.7;
    const stem = point(x + distance * Math.cos(bearing), y + distance * Math.sin(bearing));
    const [dx, dy] = [10 * Math.cos(heading), 10 * Math.sin(heading)];
    return `M${stem}a7 7 0 0 1 ${point(dx, dy)}a7 7 0 0 1 ${point(-dx, -dy)}`;
  }).join("");
}

export interface Layer {
  fill: string;
  opacity?: number;
  d: string;
}

/** All the bushes of one colour share their paths, which keeps a garden to a few dozen nodes. */
export function bushLayers(garden: number[], flipped: boolean): Layer[] {
  type Shape = (x: number, y: number, seed: number) => string;
  const trace = (shape: Shape, colour?: number) =>
    garden
      .map((grown, at) => ((colour ?? grown) === grown ? shape(...centreOf(at, flipped), at + 1) : ""))
      .join("");
  const shadows = {
    fill: "#2a1c08",
    opacity: 0.26,
    d: trace((x, y, at) => foliage(x + 2, y + 4, 38, 13, at)),
  };
  const bushes = PAINTS.flatMap(({ dark, main, light }, colour): Layer[] => [
    { fill: dark, d: trace((x, y, at) => foliage(x, y, 38.5, 13, at), colour) },
    { fill: main, d: trace((x, y, at) => foliage(x - 1.5, y - 4, 33.5, 11, at + 64), colour) },
    { fill: light, opacity: 0.3, d: trace((x, y, at) => foliage(x - 6, y - 11, 22, 8, at + 128), colour) },
    { fill: light, d: trace((x, y, at) => leaves(x - 1, y - 3, 0.42, 0.95, 7, at), colour) },
    { fill: dark, opacity: 0.6, d: trace((x, y, at) => leaves(x - 1, y - 4, -0.02, 0.4, 5, at), colour) },
  ]);
  return [shadows, ...bushes];
}

/** Dots for a round-capped stroke, strewn over the garden's paths. */
export function gravel(seed: number): string {
  return Array.from(
    { length: 900 },
    (_, dot) => `M${point(4 + 792 * scatter(seed, dot), 4 + 792 * scatter(seed + 1, dot))}h.1`,
  ).join("");
}
