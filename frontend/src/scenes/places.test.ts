import { expect, test } from "vitest";
import { withCompany } from "./places";

test("only somebody who roams stays behind as well on joining another place", () => {
  const mill = { name: "The mill", time: "", characters: ["jack", "puss", "jill"] };
  const well = { name: "The well", time: "", characters: [] };

  const places = withCompany([mill, well], well, ["jack", "puss"], (id) => id === "puss");

  expect(places.map(({ characters }) => characters)).toEqual([
    ["puss", "jill"],
    ["jack", "puss"],
  ]);
});
