/** The raised set: small paintings on ivory. Each has an outline of its own. */
import { beads, disc, fill, type Layer, line, spokes, square, star } from "./shapes";

const RED = "#cf3a2c";
const ORANGE = "#e0701a";
const GOLD = "#dc9a0c";
const GREEN = "#3c8a3e";
const PINE = "#1d6550";
const TEAL = "#12909a";
const BLUE = "#2765b8";
const NAVY = "#2b3a72";
const PLUM = "#7d44a3";
const PINK = "#d6457f";
const BROWN = "#85502a";
const INK = "#38302e";
const CREAM = "#fff6e0";
const SAND = "#e6bd7c";

export const PICTURES: Record<string, Layer[]> = {
  sun: [
    line(ORANGE, 3.5, spokes(10, 16, 21)),
    fill(GOLD, disc(24, 24, 12)),
    fill("#f7cb4d", disc(24, 24, 8)),
  ],
  fish: [
    fill(NAVY, "M31 24l14-11q-3 11 0 22zM16 14q6-8 14-6l-2 9z"),
    fill(TEAL, "M2 24q17-24 35 0q-18 24-35 0z"),
    fill(CREAM, disc(11, 22, 2.2)),
    line(CREAM, 1.8, "M17 17q4 7 0 14M24 19q3 5 0 10"),
  ],
  cherries: [
    line(PINE, 2.5, "M13 28q4-16 16-23q-1 14 6 25"),
    fill(GREEN, "M29 5q12-3 16 8q-12 2-16-8z"),
    fill(RED, disc(13, 33, 9.5) + disc(35, 36, 9.5)),
    fill(CREAM, disc(10, 30, 2) + disc(32, 33, 2)),
  ],
  fir: [fill(BROWN, "M21 38h6v8h-6z"), fill(PINE, "M24 2l11 14h-5l9 12h-6l10 12H5l10-12H9l9-12h-5z")],
  butterfly: [
    fill(PLUM, "M24 24C18 4 0 4 3 17q1 8 10 9C1 36 16 50 24 30c8 20 23 6 11-4q9-1 10-9C48 4 30 4 24 24z"),
    fill(SAND, disc(11, 16, 3.5) + disc(37, 16, 3.5) + disc(15, 34, 2.2) + disc(33, 34, 2.2)),
    line(INK, 3, "M24 16v19"),
  ],
  key: [line(BROWN, 4.5, `${disc(15, 15, 9)}M22 22l20 20M41 41l-5 4M34 34l-5 5`)],
  moon: [
    fill(NAVY, "M24 3a21 21 0 1 0 20 29A17.5 17.5 0 0 1 24 3z"),
    fill(GOLD, "M36 7l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"),
  ],
  flower: [fill(PINK, beads(5, 13, 8.5)), fill(CREAM, disc(24, 24, 7.5)), fill(GOLD, disc(24, 24, 5))],
  boat: [fill(BLUE, "M25 2q15 12 17 29H25z"), fill(TEAL, "M22 10v21H7z"), fill(BROWN, "M3 34h42l-8 10H11z")],
  carrot: [
    line(GREEN, 4, "M31 17l2-13M31 17l11-11M31 17l13-2"),
    fill(ORANGE, "M3 45q6-19 18-30q6-3 11 2t1 10Q22 39 3 45z"),
    line(CREAM, 1.8, "M17 23l4 4M20 33l3 2"),
  ],
  cat: [
    fill(INK, "M6 4l12 9q6-2 12 0l12-9 1 22q0 18-19 18T5 26z"),
    fill("#f7cb4d", "M11 25q5-6 10 1q-6 4-10-1zM37 25q-5-6-10 1q6 4 10-1z"),
    fill("#f09ab5", "M21 32h6l-3 4z"),
  ],
  clover: [
    line(PINE, 3, "M24 24q0 14 6 21"),
    fill(
      GREEN,
      "M24 24C6 10 18-2 24 6c6-8 18 4 0 18C38 10 51 22 43 27c5 9-11 14-19-3C16 41 0 36 5 27c-8-5 5-17 19-3z",
    ),
  ],
  heart: [fill(RED, "M24 44C-10 22 8-5 24 13 40-5 58 22 24 44z"), line(CREAM, 2.5, "M9 19q0-6 6-6")],
  snowflake: [
    line(BLUE, 3, spokes(6, 0, 21)),
    line(BLUE, 2.4, star(6, 8.5, 15)),
    fill(BLUE, beads(6, 20, 2.8)),
  ],
  bell: [
    fill(BROWN, disc(24, 40, 5) + disc(24, 6, 3.5)),
    fill(GOLD, "M24 7q13 0 13 17q0 8 7 12v3H4v-3q7-4 7-12Q11 7 24 7z"),
    line(CREAM, 2.2, "M16 24q0-9 5-11"),
  ],
  umbrella: [
    line(BROWN, 3, "M24 3v37a4.5 4.5 0 0 1-9 0"),
    fill(TEAL, "M2 27a22 22 0 0 1 44 0q-7-6-14 0q-8-6-16 0q-7-6-14 0z"),
    line(CREAM, 1.5, "M16 25q0-13 7-18M32 25q0-13-7-18"),
  ],
  grapes: [
    fill(GREEN, "M23 12q1-11 16-9q-3 10-16 9z"),
    fill(PLUM, [12, 24, 36].map((x) => disc(x, 18, 6.2)).join("")),
    fill(PLUM, disc(18, 29, 6.2) + disc(30, 29, 6.2) + disc(24, 40, 6.2)),
  ],
  house: [
    fill(SAND, "M9 22h30v22H9z"),
    fill(RED, "M24 3l9 8V5h6v12l8 8H1z"),
    fill(BROWN, `M14 30h8v14h-8z${square(27, 30, 7)}`),
  ],
  note: [fill(INK, `M15 8l27-6v33h-4V14l-19 4v21h-4z${disc(11.5, 39, 7.4)}${disc(34.5, 35, 7.4)}`)],
  leaf: [
    fill(GREEN, "M43 4C14 3 1 20 10 38c20 9 35-6 33-34z"),
    line(PINE, 2.5, "M5 44l28-29M17 32V20M22 27h11"),
  ],
  flame: [
    fill(ORANGE, "M23 1q3 9 11 16c13 13 5 29-10 29S2 30 13 16q1 6 4 7Q14 10 23 1z"),
    fill("#fbd968", "M25 24c12 11 7 19-1 19s-11-9 1-19z"),
  ],
  anchor: [
    line(NAVY, 3.8, `${disc(24, 8, 4.5)}M24 13v31M15 20h18M7 31q3 12 17 13q14-1 17-13`),
    fill(NAVY, "M3 35l2-10 9 7zM45 35l-2-10-9 7z"),
  ],
  gem: [fill(PINK, "M12 7h24l10 13-22 25L2 20z"), line(CREAM, 1.5, "M4 20h40M24 42l-9-22 9-12 9 12z")],
  snail: [
    fill(SAND, "M2 43q9-6 31-8V20q5-6 10 0q2 23-9 23z"),
    fill(BROWN, disc(19, 24, 14)),
    line(CREAM, 2, "M19 24a3 3 0 0 1-3 4a6 6 0 0 1 2-12a9 9 0 0 1 6 17"),
    line(BROWN, 2, "M36 18l-1-8M41 18l3-8"),
  ],
  star: [fill(GOLD, star(5, 24, 10.5)), fill("#f7cb4d", star(5, 12, 5))],
  drop: [fill(BLUE, "M24 2q15 18 15 29a15 15 0 0 1-30 0Q9 20 24 2z"), line(CREAM, 2.5, "M15 31q0 7 6 9")],
  mushroom: [
    fill(SAND, "M18 24h12l3 18q-9 6-18 0z"),
    fill(RED, "M2 26a22 22 0 0 1 44 0q-22 5-44 0z"),
    fill(CREAM, disc(13, 19, 3.2) + disc(25, 12, 3.6) + disc(35, 20, 3)),
  ],
  cactus: [
    line(PINE, 9, "M24 8v30"),
    line(PINE, 6, "M9 15v6q0 7 12 7M39 10v6q0 7-12 7"),
    fill(ORANGE, "M13 36h22l-3 10H16z"),
  ],
  crown: [
    fill(PLUM, `M4 14l11 10 9-16 9 16 11-10-5 23H9z${disc(24, 7, 3)}${disc(4, 13, 3)}${disc(44, 13, 3)}`),
    fill(GOLD, `M9 37h30v6H9z${disc(24, 28, 3.5)}`),
  ],
  bird: [
    fill(ORANGE, "M38 11l9 4-9 4z"),
    line(BROWN, 2.2, "M21 36v8M28 36v8"),
    fill(TEAL, "M1 16q12 8 21 1c0-15 19-14 18-1q3 22-16 22Q7 38 1 16z"),
    fill(NAVY, `M12 25q10 1 18-2q-4 14-18 2z${disc(33, 14, 1.8)}`),
  ],
  bolt: [fill(ORANGE, "M18 2h19l-9 16h13L14 47l6-21H8z")],
  mountain: [fill(NAVY, "M1 42L18 6l11 22 6-10 12 24z"), fill("#bfdcf5", "M18 10l6 13-4-2-3 4-2-4-3 1z")],
  tulip: [
    line(GREEN, 3, "M24 24v21"),
    fill(GREEN, "M24 46Q8 44 6 29q14 2 18 17q4-15 18-17q-2 15-18 17z"),
    fill(PINK, "M11 4l8 6 5-8 5 8 8-6q3 24-13 24T11 4z"),
  ],
  cup: [
    line(BLUE, 3.5, "M35 23c12-2 11 13-2 12M6 44h31"),
    fill(BLUE, "M5 18h32v10q0 13-16 13T5 28z"),
    line(BROWN, 2.2, "M14 13q-3-4 1-9M21 13q-3-4 1-9M28 13q-3-4 1-9"),
  ],
  pear: [
    line(BROWN, 3, "M24 11q0-5 4-8"),
    fill("#8a9a1c", "M24 9q7 0 8 10c14 13 6 27-8 27S2 32 16 19q1-10 8-10z"),
    line(CREAM, 2.2, "M14 34q0-5 4-8"),
  ],
  hourglass: [
    fill(GOLD, "M17 14h14l-7 9zM14 42l10-9 10 9z"),
    line(INK, 2.2, "M13 6q0 12 9 18q-9 6-9 18M35 6q0 12-9 18q9 6 9 18"),
    line(BROWN, 5, "M10 5h28M10 43h28"),
  ],
};
