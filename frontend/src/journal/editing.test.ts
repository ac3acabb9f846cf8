import { expect, test } from "vitest";
import { Faces } from "./faces";
import { matching, openLinkAt } from "./suggesting";

const npc = (name: string, digit = 1) => ({
  kind: "npcs",
  id: "00000000-0000-0000-0000-000000000000".replace(/0/g, `${digit}`),
  name,
  secret: true,
});

test("namesakes and a typed guess each stay what they were", () => {
  const [first, second] = [npc("Jack [the] Lad", 1), npc("Jack the Lad", 2)];
  const stored = `[[npcs:${first.id}]], [[npcs:${second.id}|him]] or [[Jack the Lad]]`;
  const faces = new Faces(stored);
  expect(faces.shown(stored)).toBe("[[…]], [[… (2)|him]] or [[Jack the Lad]]");
  expect(faces.stored(faces.shown(stored))).toBe(stored);

  for (const each of [first, second]) faces.learn(each);
  expect(faces.shown(stored)).toBe("[[Jack the Lad (2)]], [[Jack the Lad (3)|him]] or [[Jack the Lad]]");
  expect(faces.stored(faces.shown(stored))).toBe(stored);
});

test("a secret whose name the writer has just typed is picked under that name", () => {
  const [faces, rumpel] = [new Faces("Is it Mrs Rumpel?"), npc("Mrs Rumpel")];
  expect(faces.shown("Is it Mrs Rumpel? [[Mrs Rumpel]]")).toBe("Is it Mrs Rumpel? [[Mrs Rumpel]]");
  expect(faces.learn(rumpel)).toBe("Mrs Rumpel");
  expect(faces.stored("[[Mrs Rumpel|a lady]]")).toBe(`[[npcs:${rumpel.id}|a lady]]`);
});

test.each([
  ["Ask [[ta^ now", { start: 4, end: 8, typed: "ta", label: "" }],
  ["[[Ta^m|her]] now", { start: 0, end: 11, typed: "Ta", label: "|her" }],
  ["[[^ and [[Tam]]", { start: 0, end: 2, typed: "", label: "" }],
  ["[[Tam]]^", undefined],
  ["[^[Tam]]", undefined],
  ["[[Tam\nnow^", undefined],
])("the link being typed in %j", (text, link) => {
  expect(openLinkAt(text.replace("^", ""), text.indexOf("^"))).toEqual(link);
});

test("suggestions are blind to case and accents", () => {
  const things = ["Old Tam", "Tấm", "Bantam", "Søren", "O’Hare"].map((name) => npc(name));
  expect(matching(things, "TAM").map(({ name }) => name)).toEqual(["Tấm", "Old Tam"]);
  expect(matching(things, "sor")).toEqual([things[3]]);
  expect(matching(things, "ohar")).toEqual([things[4]]);
});
