import { expect, test } from "vitest";
import { cycle, firstChoice, moveFor } from "./choice";

const CARDS = ["roll", "turbo", "shield:0", "shield:2", "swap:0:1:3", "swap:2:1:3"];
const PLACES = [4, -1, 20, -1];

test("the main button rolls until a card is picked, and then waits for its pieces", () => {
  expect(moveFor(CARDS, firstChoice(CARDS, undefined, PLACES))).toBe("roll");
  expect(moveFor(CARDS, firstChoice(CARDS, "turbo", PLACES))).toBe("turbo");
  const swap = firstChoice(CARDS, "swap", PLACES);
  expect(moveFor(CARDS, swap)).toBeUndefined();
  expect(moveFor(CARDS, { ...swap, own: 2 })).toBe("swap:2:1:3");
});

test("a piece is picked beforehand only if there is no real choice", () => {
  expect(firstChoice(["move:1", "move:3"], undefined, PLACES).own).toBe(1);
  expect(firstChoice(["move:0", "move:2"], undefined, PLACES).own).toBeUndefined();
});

test("the arrows go round the choices", () => {
  const legal = ["move:0", "move:2"];
  expect([cycle(legal, {}, 1).own, cycle(legal, {}, -1).own]).toEqual([0, 2]);
  expect([cycle(legal, { own: 2 }, 1).own, cycle(legal, { own: 0 }, -1).own]).toEqual([0, 2]);
});
