import { expect, test } from "vitest";
import { casting, moved, sharingATablet, youngestFirst } from "./seating";

const SEATS = ["mira", "ada", "ben", "cy"].map((id) => ({ id, host: id === "mira" }));
const ordered = (order: string[]) => youngestFirst(SEATS, order).map(({ id }) => id);

test("the host is taken to be the oldest, until moved", () => {
  expect(ordered([])).toEqual(["ada", "ben", "cy", "mira"]);
  expect(ordered(["ben", "gone", "ada", "mira"])).toEqual(["ben", "ada", "cy", "mira"]);
  expect(ordered(["mira", "ada"])).toEqual(["mira", "ada", "ben", "cy"]);
});

test("a player moves one place, and never off the end", () => {
  expect(moved(["a", "b", "c"], "b", -1)).toEqual(["b", "a", "c"]);
  expect(moved(["a", "b", "c"], "b", 1)).toEqual(["a", "c", "b"]);
  expect(moved(["a", "b", "c"], "a", -1)).toEqual(["a", "b", "c"]);
  expect(moved(["a", "b", "c"], "c", 1)).toEqual(["a", "b", "c"]);
});

test("nobody is both the heroine and the narrator", () => {
  const order = ["a", "b", "c"];
  expect(casting(order, {})).toEqual({ heroine_player: "a", narrator: "c" });
  expect(casting(order, { heroine_player: "c" })).toEqual({ heroine_player: "c", narrator: "b" });
  expect(casting(order, { narrator: "a" })).toEqual({ heroine_player: "b", narrator: "a" });
  expect(casting(order, { heroine_player: "b", narrator: "b" })).toEqual({
    heroine_player: "b",
    narrator: "c",
  });
  expect(casting(order, { heroine_player: "gone" })).toEqual({ heroine_player: "a", narrator: "c" });
});

test("one tablet is assumed only until a player joins on a phone", () => {
  const host = { host: true, claimed: true };
  const phone = { host: false, claimed: true };
  const none = { host: false, claimed: false };
  expect(sharingATablet([none, none, host])).toBe(true);
  expect(sharingATablet([phone, none, host])).toBe(false);
  expect(sharingATablet([phone, phone, host])).toBe(false);
});
