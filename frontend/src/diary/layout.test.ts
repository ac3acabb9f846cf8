import { expect, test } from "vitest";
import { type Box, layOut, overlap } from "./layout";
import { inked, placeLabels, placeNumbers, spin } from "./threads";

const ids = (prefix: string, count: number) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

function crowd(pcs: number, npcs: number, width: number) {
  const [party, cast] = [ids("pc", pcs), ids("npc", npcs)];
  const quarters = ["Envy", "Pride", "Hunger", "No known need"]
    .map((name, n) => ({ name, ids: cast.filter((_, at) => at % 4 === n) }))
    .filter((quarter) => quarter.ids.length > 0);
  const ties = cast.map((source, n) => ({
    id: source,
    source,
    target: `pc${n % pcs}`,
    label: "is in debt to",
  }));
  const layout = layOut(party, quarters, width);
  const threads = spin(ties, layout);
  const labels = placeLabels(threads, layout);
  return { layout, labels, numbers: placeNumbers(threads, layout, labels) };
}

const SIZES = [288, 358, 700, 760, 928].flatMap((width) =>
  [
    [1, 0],
    [1, 2],
    [3, 5],
    [8, 9],
    [6, 34],
    [12, 28],
  ].map(([pcs = 0, npcs = 0]) => ({ pcs, npcs, width })),
);

test.each(SIZES)("nothing overlaps or spills with $pcs PCs and $npcs NPCs at $width px", (size) => {
  const { layout, labels, numbers } = crowd(size.pcs, size.npcs, size.width);
  const people = [...layout.spots.values()].flatMap(inked);
  const boxes: Box[] = [
    ...people,
    ...layout.bands.map(({ heading }) => heading),
    ...labels.values(),
    ...numbers.values(),
  ];
  expect(layout.hearth.height).toBeLessThan(layout.height);
  expect(layout.spots.size).toBe(size.pcs + size.npcs);
  expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
  expect(boxes.filter(({ x, width }) => x < width / 2 || x + width / 2 > layout.width)).toEqual([]);
  expect(boxes.filter(({ y, height }) => y < height / 2 || y + height / 2 > layout.height)).toEqual([]);
});

test("a small cast has every line labelled", () => {
  expect(crowd(3, 5, 928).labels.size).toBe(5);
});

test.each([358, 760, 928])("a crowd has a label or a number on every line at %i px", (width) => {
  const { labels, numbers } = crowd(6, 34, width);
  expect(numbers.size).toBeGreaterThan(0);
  expect([...labels.keys(), ...numbers.keys()].sort()).toEqual(ids("npc", 34).sort());
});

test("two lines between the same people take different ways", () => {
  const layout = layOut(["jack"], [{ name: "", ids: ["giant"] }], 928);
  const [there, back] = spin(
    [
      { id: "a", source: "jack", target: "giant", label: "robs" },
      { id: "b", source: "giant", target: "jack", label: "smells" },
    ],
    layout,
  ).map(({ points }) => points[points.length >> 1]?.y ?? 0);
  expect(Math.abs((there ?? 0) - (back ?? 0))).toBeGreaterThan(30);
});

test("a second line between neighbours is labelled on a phone", () => {
  const layout = layOut(
    ["puss", "vasilisa", "momotaro"],
    [
      { name: "Envy", ids: ["bailiffs"] },
      { name: "Hunger", ids: ["troll"] },
      { name: "Pride", ids: ["nanny"] },
    ],
    356,
  );
  const ties = [
    ["puss", "sold a bridge to", "troll"],
    ["puss", "lodges with", "vasilisa"],
    ["bailiffs", "took the dog of", "momotaro"],
    ["vasilisa", "nursed", "nanny"],
    ["puss", "secretly plans to eat", "vasilisa"],
  ].map(([source = "", label = "", target = ""]) => ({ id: label, source, label, target }));
  expect([...placeLabels(spin(ties, layout), layout).keys()].sort()).toEqual(ties.map(({ id }) => id).sort());
});
