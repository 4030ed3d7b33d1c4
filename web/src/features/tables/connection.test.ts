import { expect, test } from "vitest";
import { readCode } from "./calls";
import { placeOf } from "./connection";

test.each([
  [undefined, { seq: 4, since: 4 }, "jump"],
  [{ seq: 4 }, { seq: 5, since: 4 }, "next"],
  [{ seq: 4 }, { seq: 6, since: 5 }, "jump"],
  [{ seq: 4 }, { seq: 5, since: 5 }, "jump"],
  [{ seq: 4 }, { seq: 4, since: 3 }, "same"],
  [{ seq: 4 }, { seq: 3, since: 2 }, "late"],
])("after %j the view %j is %s", (known, next, place) => {
  expect(placeOf(known, next)).toBe(place);
});

test.each([
  [" abcd-2345 ", "ABCD2345"],
  ["abcd 2345", "ABCD2345"],
  ["http://127.0.0.1:8642/ludo/t/ABCD2345?x#y", "ABCD2345"],
  ["http://127.0.0.1:8642/t/ABCD2345/", "ABCD2345"],
  ["ABCD", null],
])("%j holds the code %j", (typed, code) => {
  expect(readCode(typed)).toBe(code);
});
