import { expect, test } from "vitest";
import { readStudy, withMovePlayed, withoutLine, writeStudy } from "./lines";

const GAME = ["d1-d7", "h8-h5", "g1-g4"];
const at = (query) => readStudy(GAME, new URLSearchParams(query));

test("the game's own move opens no side line", () => {
  expect(withMovePlayed(at("at=1"), "h8-h5")).toEqual({ lines: [GAME], line: 0, ply: 2 });
});

test("another move opens a side line, which grows and survives the address", () => {
  const study = ["h8-h6", "a1-a2"].reduce(withMovePlayed, at("at=1"));
  expect(study).toEqual({ lines: [GAME, ["d1-d7", "h8-h6", "a1-a2"]], line: 1, ply: 3 });
  expect(readStudy(GAME, writeStudy(study, new URLSearchParams()))).toEqual(study);
});

test("a known move leads back to its line", () => {
  expect(withMovePlayed(at("side=1.h8-h6&line=1&at=1"), "h8-h5")).toMatchObject({ line: 0, ply: 2 });
});

test("removing the shown line returns to where it left the game", () => {
  expect(withoutLine(at("side=1.h8-h6.a1-a2&line=1"), 1)).toEqual({ lines: [GAME], line: 0, ply: 1 });
});

test("a nonsensical place is the end of the game", () => {
  expect(at("at=-4&line=x")).toEqual({ lines: [GAME], line: 0, ply: 3 });
  expect(at("at=99&line=7")).toEqual({ lines: [GAME], line: 0, ply: 3 });
});
