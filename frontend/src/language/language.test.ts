import { expect, test, vi } from "vitest";
import { listed, plural, t } from ".";

vi.mock("./catalog", () => ({
  language: "pl",
  catalog: {
    "{0} rolls {1}": ["{1}: rzuca {0}"],
    "{0} heart": ["{0} serce", "{0} serca", "{0} serc"],
  },
}));

test("a translation may put the values in its own order", () => {
  expect(t`${"Jack"} rolls ${"Ponder Fate"}`).toBe("Ponder Fate: rzuca Jack");
});

test("a count takes the form that its language gives it", () => {
  const hearts = [1, 3, 5].map((count) => plural(count, "{0} heart", "{0} hearts"));
  expect(hearts).toEqual(["1 serce", "3 serca", "5 serc"]);
});

test("what is not translated stays in English, and a name is never read as a placeholder", () => {
  expect(t`${"{1}"} meets ${"Jill"}`).toBe("{1} meets Jill");
  expect(plural(2, "{0} boon", "{0} boons")).toBe("2 boons");
});

test("a list is joined in the reader's language", () => {
  expect(listed(["Jack", "Jill"])).toBe("Jack i Jill");
});
