import { expect, test } from "vitest";
import { shortened } from "./shortened";

test.each([
  ["Wren", "Wren"],
  ["Postmaster Winkle of the Shallow", "Postmaster Winkle of the Shallow"],
  ["Postmaster Winkle, Keeper of the Spare Keys", "Postmaster Winkle, Keeper…"],
  [`Mr ${"W".repeat(100)}`, `Mr ${"W".repeat(25)}…`],
  ["𝔚".repeat(40), `${"𝔚".repeat(28)}…`],
])("%s is called %s", (name, called) => {
  expect(shortened(name)).toBe(called);
});
