import { expect, test } from "vitest";
import { decodePreference } from "./preference";

test.each([
  [null, 5, 5],
  ["{broken", 5, 5],
  ['"7"', 5, 5],
  ["0", 5, 0],
  ["false", true, false],
  ["null", { width: 5 }, { width: 5 }],
  ['{"width":9}', { width: 5, height: 4 }, { width: 9, height: 4 }],
  ["{}", [1], [1]],
  ["true", null, true],
])("stored %s with default %j gives %j", (stored, fallback, expected) => {
  expect(decodePreference(stored, fallback)).toEqual(expected);
});
