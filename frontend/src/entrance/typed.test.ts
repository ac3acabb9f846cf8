import { expect, test } from "vitest";
import { codeIn, seatCalled } from "./typed";

const SEATS = [{ name: "Zoë" }, { name: "Mary Ann" }];

test.each([
  [" zoe ", "Zoë"],
  ["MARY  ann", "Mary Ann"],
  ["Mary", undefined],
  ["", undefined],
])("typing %j finds the seat %j", (typed, name) => {
  expect(seatCalled(SEATS, typed)?.name).toBe(name);
});

test.each(["abcde fghjk", " ABCDE-FGHJK ", "http://192.168.1.4:8000/join/ABCDEFGHJK/?from=chat"])(
  "the invite code is found in %j",
  (typed) => {
    expect(codeIn(typed)).toBe("ABCDEFGHJK");
  },
);
