import { expect, test } from "vitest";
import { Picker } from "./picker";

/** Presses stones such as "A1" all at once, long before any answer; A0 and A1 cannot be joined. */
async function pressAll(presses) {
  const gone = new Set();
  const taken = [];
  const picker = new Picker({
    isOnBoard: ({ id }) => !gone.has(id),
    onSelect: () => {},
    async take(a, b, joker) {
      await new Promise((resolve) => setTimeout(resolve));
      if (!joker && a.id === "A0" && b.id === "A1") return false;
      gone.add(a.id).add(b.id);
      taken.push(`${a.id}${joker ? "*" : "-"}${b.id}`);
      return true;
    },
  });
  const press = (id) => (id === "joker" ? picker.toggleJoker() : picker.pick({ id, symbol: id[0] }));
  await Promise.all(presses.split(" ").map(press));
  return [taken.join(" "), picker.marked.value.join(" ")];
}

test.each([
  ["B0 B1 C0 C1 D0", "B0-B1 C0-C1", "D0"],
  ["B0 C0 C1", "C0-C1", ""],
  ["B0 B0 B1", "", "B1"],
  ["B0 B1 B1 B2 B3", "B0-B1 B2-B3", ""],
  ["A0 A1 A2", "A1-A2", ""],
  ["joker B0 A0 A1 C0 C1", "A0*A1 C0-C1", ""],
  ["joker joker A0 A1", "", "A1"],
])("the presses %s take %s", async (presses, taken, marked) => {
  expect(await pressAll(presses)).toEqual([taken, marked]);
});
