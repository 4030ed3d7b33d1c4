import { Vector3 } from "three";
import { expect, test } from "vitest";
import { faceUp } from "../three/miniatures";
import { pathOf, quartersFor, seenFrom, spot, turned, YARD } from "./geometry";
import { pipsOf } from "./pips";

const SEATS = [0, 1, 2, 3];

test.each(SEATS)("seat %i walks from its start into its home, one field a step", (seat) => {
  const way = pathOf(-1, 43).map((place) => spot(seat, place));
  expect(new Set(way.map(({ x, y }) => `${x} ${y}`)).size).toBe(44);
  expect(way.slice(1).map(({ x, y }, at) => Math.hypot(x - way[at].x, y - way[at].y))).toEqual(
    Array(43).fill(1),
  );
  expect(Math.hypot(way[43].x, way[43].y)).toBe(1);
});

test("a field is the same spot for every seat", () => {
  for (const place of pathOf(-1, 39)) {
    for (const seat of SEATS) expect(spot(seat, seenFrom(seat, 1, place))).toEqual(spot(1, place));
  }
});

test.each(SEATS)("seat %i sees its corner at the lower left", (seat) => {
  expect(turned(turned(YARD, seat), quartersFor(seat))).toEqual({ x: YARD.x, y: -YARD.y });
});

test.each([1, 2, 3, 4, 5, 6])("the die's %i has its pips, and lies opposite the rest of seven", (value) => {
  const normal = (face) => new Vector3(0, 1, 0).applyQuaternion(faceUp(face).invert());
  expect(pipsOf(value)).toHaveLength(value);
  expect(normal(value).dot(normal(7 - value))).toBeCloseTo(-1);
});
