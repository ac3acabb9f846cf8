import { expect, test } from "vitest";
import type { Offer, UseOffer } from "../api/types";
import { shelve } from "./shelves";

test("a spent move of one's own keeps its place, while a barred basic move is put out of reach", () => {
  const spell = { kind: "basic", available: false } as Offer;
  const strike = { kind: "basic", available: true } as Offer;
  const fate = { kind: "basic", available: true, called_for: true } as Offer;
  const scythe = { kind: "item", available: true } as Offer;
  const claim = { kind: "storybook", available: false } as UseOffer;
  const memory = { kind: "fairytale", available: true } as UseOffer;
  const oracle = { move: "oracle", kind: "realm", available: true } as Offer;
  expect(
    shelve({ offers: [spell, strike, fate, scythe, oracle], uses: [claim, memory] }, ["oracle"]),
  ).toEqual({
    realm: [oracle],
    own: [scythe, claim],
    basic: [strike],
    fairytale: [memory],
    barred: [spell],
    called: [fate],
  });
});
