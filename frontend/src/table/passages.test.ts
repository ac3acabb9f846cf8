import { expect, test } from "vitest";
import type { Entry } from "../api/types";
import { type Line, passages, unspoiled } from "./passages";

const line = (text: string, roll?: string) => ({ text, roll: roll ? { id: roll } : null }) as Line;
const entry = (verb: string, ...texts: string[]) => ({ verb, lines: texts.map((t) => line(t)) }) as Entry;
const texts = (lines: Line[]) => lines.map(({ text }) => text);
const read = (entries: Entry[]) => passages(entries).map(({ kind, lines }) => `${kind}: ${texts(lines)}`);

test("the chronicle runs one way, with headings where they happened", () => {
  const latestFirst = [
    entry("roll", "second roll"),
    entry("start-scene", "Scene 1 ends", "Scene 2 opens"),
    entry("roll", "first roll"),
    entry("start-scene", "Scene 1 opens"),
    entry("start-session", "Session 1 begins"),
    entry("join", "Peter joins"),
  ];
  expect(read(latestFirst)).toEqual([
    "text: second roll",
    "scene: Scene 2 opens",
    "text: Scene 1 ends",
    "text: first roll",
    "scene: Scene 1 opens",
    "session: Session 1 begins",
    "text: Peter joins",
  ]);
});

test("a scene that was undone heads nothing", () => {
  const undone = { ...entry("start-scene", "Scene 1 opens"), undone: true };
  expect(read([entry("roll", "a roll"), undone])).toEqual(["text: a roll", "text: Scene 1 opens"]);
});

test("what a face-down roll did stays untold", () => {
  const lines = [line("A", "a"), line("A gains"), line("B", "b"), line("B loses"), line("The end")];
  expect(texts(unspoiled(lines, (roll) => roll === "a"))).toEqual(["A", "B", "B loses", "The end"]);
  expect(texts(unspoiled(lines, (roll) => roll === "b"))).toEqual(["A", "A gains", "B", "The end"]);
});
