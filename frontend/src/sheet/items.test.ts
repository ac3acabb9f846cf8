import { expect, test } from "vitest";
import { searchItems } from "./search";
import { ratingOf, withRating } from "./tags";

test("a new rating replaces the old one and leaves the other tags alone", () => {
  const tags = withRating(["weapon 1", "armor +1", "close"], "weapon", { value: 3, magical: true });
  expect(tags).toEqual(["magical weapon 3", "armor +1", "close"]);
  expect(ratingOf(tags, "weapon")).toEqual({ value: 3, magical: true });
  expect(ratingOf(tags, "armor")).toBeUndefined();
  expect(withRating(tags, "weapon", undefined)).toEqual(["armor +1", "close"]);
});

test("a search knows other spellings, and finds what is inferred or a house rule", () => {
  const items = [
    { name: "Mail", tags: ["armor 1"], origin: "book" as const, retired: false },
    { name: "Jinni's Lamp", origin: "inferred" as const, retired: false },
    { name: "Thimble", origin: "house" as const, retired: false },
  ];
  const found = (search: string) => searchItems(items, search).map(({ name }) => name);
  expect(found("armour")).toEqual(["Mail"]);
  expect(found("Genie")).toEqual(["Jinni's Lamp"]);
  expect(found("inferred")).toEqual(["Jinni's Lamp"]);
  expect(found("house")).toEqual(["Thimble"]);
  expect(found("book")).toEqual([]);
});

test("a search ignores case and accents, puts names first and leaves out what is retired", () => {
  const items = [
    { name: "Axe", text: "Better than an épée.", retired: false },
    { name: "Épée", retired: false },
    { name: "Old Épée", retired: true },
    { name: "Rope", retired: false },
  ];
  expect(searchItems(items, " EPEE ").map(({ name }) => name)).toEqual(["Épée", "Axe"]);
});
