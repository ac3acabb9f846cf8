import { expect, test } from "vitest";
import { handful } from "./handful";

const IDEAS = [..."abcdefg"];

test("every idea comes up before any comes up again", () => {
  const dealt = [0, 1, 2].flatMap((turn) => handful(IDEAS, 3, 0.42, turn));
  expect(dealt.slice(0, 7).sort()).toEqual(IDEAS);
  expect(dealt.slice(7)).toEqual(dealt.slice(0, 2));
});

test("two phones are dealt different ideas", () => {
  expect(handful(IDEAS, 3, 0.42, 0)).not.toEqual(handful(IDEAS, 3, 0.87, 0));
});
