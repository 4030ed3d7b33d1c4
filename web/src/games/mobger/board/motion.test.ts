import { expect, test } from "vitest";
import { dealFaces, faceShapes } from "./faces";
import { colours, type Pose } from "./geometry";
import { momentOf } from "./motion";

test("an arrow flips at the wall, not before", () => {
  const path: Pose[] = [
    [1, 1, "SW"],
    [0, 0, "NW"],
  ];
  expect(momentOf(path, 0.3).direction).toBe("SW");
  expect(momentOf(path, 0.3).places[0]?.[1]).toBeGreaterThan(1);
  expect(momentOf(path, 0.4).direction).toBe("NW");
  expect(momentOf(path, 0.4).spark?.slice(0, 2)).toEqual([1, 1.5]);
  expect(momentOf(path, 2)).toEqual({ places: [[0, 0]], direction: "NW", lift: 0 });
});

test("a wrapping arrow shows at both edges", () => {
  expect(
    momentOf(
      [
        [2, 0, "E"],
        [0, 0, "E"],
      ],
      0.5,
    ).places,
  ).toEqual([
    [2.5, 0],
    [-0.5, 0],
  ]);
});

test("a full board has no face twice, and each game deals them anew", () => {
  const drawn = (face: number) => JSON.stringify(faceShapes(face, "red"));
  expect(new Set(dealFaces(1).slice(0, 400).map(drawn)).size).toBe(400);
  expect(dealFaces(1)).toEqual(dealFaces(1));
  expect(dealFaces(1)).not.toEqual(dealFaces(2));
});

test("twelve arrows are 30 degrees apart, from red", () => {
  expect([1, 2, 12].map((n) => colours(n, 12).fill.split(" ")[0])).toEqual(["hsl(0", "hsl(30", "hsl(330"]);
});
