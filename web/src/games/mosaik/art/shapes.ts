/** Symbols are drawn on 48 × 48 units, as layers of paths. */
export interface Layer {
  colour: string;
  d: string;
  /** Makes it a line of this width. */
  stroke?: number;
}

export const fill = (colour: string, d: string): Layer => ({ colour, d });
export const line = (colour: string, stroke: number, d: string): Layer => ({ colour, d, stroke });

export const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

export const square = (x: number, y: number, side: number) => `M${x} ${y}h${side}v${side}h${-side}z`;

/** The point so far from the centre, `turn` of a full circle clockwise from the top. */
export function polar(radius: number, turn: number): [number, number] {
  const round = (value: number) => Math.round(value * 10) / 10;
  const angle = turn * 2 * Math.PI;
  return [round(24 + radius * Math.sin(angle)), round(24 - radius * Math.cos(angle))];
}

export const around = (count: number, part: (turn: number) => string) =>
  Array.from({ length: count }, (_, index) => part(index / count)).join("");

export const star = (points: number, outer: number, inner: number) =>
  `M${around(points, (turn) => `${polar(outer, turn)} ${polar(inner, turn + 0.5 / points)} `)}z`;

export const spokes = (count: number, from: number, to: number) =>
  around(count, (turn) => `M${polar(from, turn)}L${polar(to, turn)}`);

export const beads = (count: number, distance: number, r: number) =>
  around(count, (turn) => disc(...polar(distance, turn), r));
