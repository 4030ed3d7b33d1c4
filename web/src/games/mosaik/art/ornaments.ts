/** The flat set: white ornaments on glazed tiles. */
import { around, beads, disc, fill, type Layer, line, polar, spokes, square, star } from "./shapes";

/** Seven, so that ornaments listed near each other never share one. */
export const GLAZES = ["#c8442f", "#1f6cb5", "#b57408", "#2e8047", "#8a4aa8", "#0e8088", "#c23d76"];

const solid = (d: string): Layer[] => [fill("#fffaf0", d)];
const drawn = (d: string, width = 5.5): Layer[] => [line("#fffaf0", width, d)];

export const ORNAMENTS: Record<string, Layer[]> = {
  disc: solid(disc(24, 24, 17)),
  triangle: solid("M24 5l21 36H3z"),
  plus: solid("M18 5h12v13h13v12H30v13H18V30H5V18h13z"),
  waves: drawn([12, 24, 36].map((y) => `M5 ${y}q6-7 13 0t13 0t12 0`).join(""), 4.5),
  frame: drawn(square(9, 9, 30)),
  sparkle: solid("M24 2q3 19 22 22q-19 3-22 22q-3-19-22-22q19-3 22-22z"),
  dots: solid(disc(24, 13, 8) + disc(12, 34, 8) + disc(36, 34, 8)),
  chevrons: drawn("M8 22L24 8l16 14M8 39l16-14 16 14"),
  spiral: drawn("M24 24a4 4 0 0 1-8 0a9 9 0 0 1 18 0a13 13 0 0 1-27 2Q7 6 27 5q10 1 15 10", 4),
  diamond: solid("M24 2l16 22-16 22L8 24z"),
  bars: solid("M6 7h8v34H6zM20 7h8v34h-8zM34 7h8v34h-8z"),
  ring: drawn(disc(24, 24, 16)),
  pinwheel: solid(around(4, (turn) => `M24 24L${polar(22, turn)}L${polar(20, turn + 0.13)}z`)),
  arch: solid("M6 42V24a18 18 0 0 1 36 0v18H31V24a7 7 0 0 0-14 0v18z"),
  cross: drawn("M10 10l28 28M38 10L10 38", 7),
  checks: solid(square(6, 6, 18) + square(24, 24, 18)),
  bowtie: solid("M4 8l40 32V8L4 40z"),
  rosette: solid(beads(8, 16, 4.5) + disc(24, 24, 5)),
  stairs: solid("M6 42V30h12V18h12V6h12v36z"),
  eye: [...drawn("M3 24q21-26 42 0q-21 26-42 0z", 4), ...solid(disc(24, 24, 6.5))],
  hash: drawn("M17 6v36M31 6v36M6 17h36M6 31h36", 4.5),
  bowl: solid("M3 15h42a21 21 0 0 1-42 0z"),
  arrow: solid("M4 18h20V6l21 18-21 18V30H4z"),
  burst: solid(star(10, 22, 11)),
  zigzag: drawn("M5 35l9-22 10 22 10-22 9 22"),
  square: solid(square(9, 9, 30)),
  infinity: drawn("M24 24C0-4-3 52 24 24S48 52 24 24z", 4.5),
  fork: drawn(spokes(3, 0, 19), 8),
  crescent: solid("M33 5a20 20 0 1 0 0 38a22 22 0 0 1 0-38z"),
  ladder: drawn("M13 4v40M35 4v40M13 13h22M13 24h22M13 35h22", 4),
  quatrefoil: solid(around(4, (turn) => disc(...polar(12, turn), 9))),
  flag: solid("M9 4h5l29 12-29 12v16H9z"),
  meander: drawn("M6 41V8h35v33H18V20h11v9", 4.5),
  keyhole: [...solid(disc(24, 15, 11)), ...solid("M21 18h6l8 25H13z")],
  rainbow: drawn("M4 35a20 22 0 0 1 40 0M12.5 35a11.5 13 0 0 1 23 0M21 35a3 4 0 0 1 6 0", 4),
  corners: drawn("M7 17V7h10M31 7h10v10M41 31v10H31M17 41H7V31", 5),
};
