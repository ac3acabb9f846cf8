import { expect, test } from "vitest";
import { flights } from "./flights";

test("nothing flies while nothing changes hands", () => {
  expect(flights({ pile: 13, ben: 1 }, { pile: 13, ben: 1 })).toEqual([]);
});

test("points come from the pile, and then from another player", () => {
  expect(flights({ pile: 1, ben: 4, cal: 9 }, { pile: 0, ben: 7, cal: 7 })).toEqual([
    { from: "pile", to: "ben", slot: 4 },
    { from: "cal", to: "ben", slot: 5 },
    { from: "cal", to: "ben", slot: 6 },
  ]);
});

test("a player who leaves hands their points back, and one who joins is dealt theirs", () => {
  expect(flights({ pile: 12, ben: 2 }, { pile: 13, cal: 1 })).toEqual([
    { from: "ben", to: "pile", slot: 12 },
    { from: "ben", to: "cal", slot: 0 },
  ]);
});
