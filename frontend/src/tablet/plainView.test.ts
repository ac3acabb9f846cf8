import { afterEach, expect, test } from "vitest";
import type { Entry } from "../api/types";
import { addEntries, entries, forget, inPlainView } from "../campaign/state";
import { lastDeed } from "./lastDeed";

function entry(seq: number, told: Record<string, boolean>, more: Partial<Entry> = {}): Entry {
  const lines = Object.entries(told).map(([text, secret]) => ({ text, secret, details: [], roll: null }));
  const text = Object.keys(told).join(" ");
  const usual = { at: "", verb: "deed", actor: "mira", undone: false, undoes: [], can_undo: true };
  return { id: `e${seq}`, seq, text, lines, ...usual, ...more };
}

afterEach(() => {
  forget();
  inPlainView.value = false;
});

test("in plain view the chronicle loses its secret lines, and has them again afterwards", () => {
  addEntries([entry(1, { "A wolf comes.": false, "It wants the moon.": true })]);
  inPlainView.value = true;
  addEntries([entry(2, { "The theme is fear.": true })]);
  expect(entries.value.map(({ text }) => text)).toEqual(["Something secret.", "A wolf comes."]);
  expect(JSON.stringify(entries.value)).not.toMatch(/moon|fear/);

  inPlainView.value = false;
  expect(entries.value.map(({ text }) => text)).toEqual([
    "The theme is fear.",
    "A wolf comes. It wants the moon.",
  ]);
});

test("Undo walks back past undoings, what they undid, and what nobody did", () => {
  addEntries([
    entry(1, { "Bo helps.": false }),
    entry(2, { "Cy helps.": false }, { undone: true }),
    entry(3, { "Mira undoes it.": false }, { verb: "undo" }),
    entry(4, { "Somebody pauses.": false }, { actor: null }),
  ]);
  expect(lastDeed(entries.value)?.text).toBe("Bo helps.");
});

test.each(["join", "approve-claim"])("somebody sitting down (%s) does not hide the last deed", (verb) => {
  addEntries([entry(1, { "Bo helps.": false }), entry(2, { "Cy sits down.": false }, { verb })]);
  expect(lastDeed(entries.value)?.text).toBe("Bo helps.");
});
