import { expect, test } from "vitest";
import { columns, levelled } from "./pages";

const line = { height: 10, draw() {} };
const heading = { ...line, leads: true };
const gap = { height: 10 };

test("a heading goes over to the next column with its text, and a gap stays behind", () => {
  expect(columns([line, line, heading, line], 30)).toEqual([
    [line, line],
    [heading, line],
  ]);
  expect(columns([line, line, gap, line], 20)).toEqual([[line, line, gap], [line]]);
});

test("a heading taller than a column is cut like any text", () => {
  expect(columns([heading, heading, heading], 20)).toEqual([[heading, heading], [heading]]);
});

test("the last page's columns are levelled", () => {
  expect(levelled(Array(5).fill(line)).map((column) => column.length)).toEqual([3, 2]);
});
