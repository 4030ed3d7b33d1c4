import { afterEach, expect, test, vi } from "vitest";
import { onDemand } from "./renderer";

afterEach(() => vi.unstubAllGlobals());

function drawsInASecond(limit, wanted) {
  let waiting = [];
  vi.stubGlobal("requestAnimationFrame", (callback) => waiting.push(callback));
  const draw = vi.fn();
  const frames = onDemand(draw, () => limit);
  for (let frame = 1; frame <= 120; frame++) {
    if (frame <= wanted) for (const _ of [1, 2]) frames.request();
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(1000 + (frame * 1000) / 120);
  }
  return draw.mock.calls.length;
}

test.each([
  [0, 120, 120],
  [60, 120, 60],
  [30, 120, 30],
  [0, 1, 1],
])("with a limit of %i and changes in %i of 120 frames, %i are drawn", (limit, wanted, drawn) => {
  expect(drawsInASecond(limit, wanted)).toBe(drawn);
});
