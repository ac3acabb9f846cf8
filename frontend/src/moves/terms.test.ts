import { expect, test } from "vitest";
import type { Item, Offer } from "../api/types";
import { ownModifiers } from "./terms";

const strike = {
  stats: [
    { stat: "courage", modifier: 2 },
    { stat: "brawn", modifier: -1 },
  ],
  edges: [] as Offer["edges"],
  adds_wealth: false,
} as Offer;
const flask = { id: "flask", name: "Flask", bonuses: [{ stat: "courage", value: 1 }] } as Item;

test("a roll adds the best stat, the items in use and the boons spent", () => {
  expect(ownModifiers(strike, { items: ["flask"], boons: -2 }, [flask])).toEqual([
    { label: "Courage", value: 2 },
    { label: "Flask", value: 1 },
    { label: "boons", value: -2 },
  ]);
});

test("an item adds nothing unless it is used and its stat is rolled", () => {
  expect(ownModifiers(strike, {}, [flask])).toEqual([{ label: "Courage", value: 2 }]);
  expect(ownModifiers(strike, { stat: "brawn", items: ["flask"] }, [flask])).toEqual([
    { label: "Brawn", value: -1 },
  ]);
});

test("an item's bonus counts against a roll that subtracts its stat", () => {
  expect(ownModifiers(strike, { items: ["flask"] }, [flask], true)[1]).toEqual({ label: "Flask", value: -1 });
});

test("a bargain adds the offer's wealth, unless a stat on offer is as good", () => {
  const haggle = { ...strike, adds_wealth: true };
  const wealth = (value: number) => [{ label: "wealth of the offer", value }];
  expect(ownModifiers({ ...haggle, stats: [] }, {}, [])).toEqual(wealth(0));
  expect(ownModifiers(haggle, { wealth: 3 }, [])).toEqual(wealth(3));
  expect(ownModifiers(haggle, { wealth: 2 }, [])).toEqual([{ label: "Courage", value: 2 }]);
});

test("an edge that waits for the move is added, and renown names Popularity", () => {
  const edges = [{ label: "Cunning Plan", value: 1 }];
  const sway = { ...strike, stats: [{ stat: "popularity", modifier: 1 }], edges } as Offer;
  expect(ownModifiers(sway, {}, [], false, "destiny")).toEqual([{ label: "Destiny", value: 1 }, ...edges]);
});
