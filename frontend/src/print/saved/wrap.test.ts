import { expect, test } from "vitest";
import { readsRightToLeft, wrap } from "./wrap";

const within = (most: number) => (line: string) => line.length <= most;

test("lines break between words, and inside one only when it is wider than the page", () => {
  expect(wrap("Once upon a time", within(9))).toEqual(["Once upon", "a time"]);
  expect(wrap("Old Rumpelstiltskin spun", within(8))).toEqual(["Old Rump", "elstilts", "kin spun"]);
  expect(wrap("", within(8))).toEqual([""]);
});

test("a letter keeps its accents, and a word its full stop", () => {
  expect(wrap("e\u0301e\u0301e\u0301", within(3))).toEqual(["e\u0301", "e\u0301", "e\u0301"]);
  const lines = wrap("昔々、竹取の翁がいました。光る竹を見つけました。", within(6));
  expect(lines.join("")).toBe("昔々、竹取の翁がいました。光る竹を見つけました。");
  expect(lines.filter((line) => line.length > 6 || /^[、。]/.test(line))).toEqual([]);
});

test("a paragraph runs the way that its first letter does", () => {
  expect(["1. شهرزاد", "Aladdin علاء"].map(readsRightToLeft)).toEqual([true, false]);
});
