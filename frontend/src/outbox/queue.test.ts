import { expect, test } from "vitest";
import { type Change, type Fields, randomId } from "./change";
import { together } from "./mending";
import { accepted, alreadySo, joined, refused } from "./queue";

const CLASH = { status: 409, code: "changed_since", detail: "Somebody changed it." };

function edit(fields: Fields, was: Fields, id = "jack"): Change {
  const [path, guesses] = [`characters/${id}/`, [{ kind: "characters" as const, id, fields }]];
  const body = { ...fields, was };
  return {
    key: randomId(),
    campaign: "",
    method: "patch",
    path,
    body,
    at: 0,
    subject: "",
    secret: false,
    guesses,
  };
}

const bodies = (changes: Change[]) => changes.map(({ body }) => body);

test("words typed over unsent words are one change, over what the server had", () => {
  const changes = joined([edit({ alias: "J" }, { alias: "" })], edit({ alias: "Jo" }, { alias: "J" }));
  expect(bodies(changes)).toEqual([{ alias: "Jo", was: { alias: "" } }]);
  expect(changes[0]?.guesses[0]?.fields).toEqual({ alias: "Jo" });
});

test.each([
  ["may have reached the server", { ...edit({ alias: "J" }, { alias: "" }), tried: true }],
  ["is of another row", edit({ alias: "J" }, { alias: "" }, "jill")],
  ["is of another field", edit({ deeds: "Many" }, { deeds: "" })],
  ["is of a counter", edit({ hearts: 2 }, { hearts: 3 })],
])("a change that %s is never rewritten", (_, earlier) => {
  const later = edit({ alias: "Jo" }, { alias: "J" });
  expect(joined([earlier], later)).toEqual([earlier, later]);
});

test("a later edit expects a text as the server kept it, and no other field is taken on trust", () => {
  const sent = edit({ alias: "Jo " }, { alias: "" });
  const later = [edit({ alias: "Joe" }, { alias: "Jo " }), edit({ deeds: "Mine" }, { deeds: "" })];
  expect(bodies(accepted([sent, ...later], sent, { alias: "Jo", deeds: "Theirs" }))).toEqual([
    { alias: "Joe", was: { alias: "Jo" } },
    { deeds: "Mine", was: { deeds: "" } },
  ]);
});

test("a refused edit gives way to a later one of the same fields", () => {
  const sent = edit({ alias: "J" }, { alias: "" });
  const changes = refused([sent, edit({ alias: "Jo" }, { alias: "J" })], sent, CLASH);
  expect(bodies(changes)).toEqual([{ alias: "Jo", was: { alias: "" } }]);
});

test.each([
  [{ alias: "J", deeds: "Many" }, { alias: "Jo" }],
  [{ stats: { brawn: 1 } }, { stats: { wisdom: 1 } }],
])("a refused edit stays if no later one covers it: %j", (first, second) => {
  const [sent, later] = [edit(first, {}), edit(second, {})];
  expect(refused([sent, later], sent, CLASH)).toEqual([{ ...sent, refusal: CLASH }, later]);
});

test("the same words are no clash, but the same count may be two wounds", () => {
  expect(alreadySo(edit({ alias: "Jo" }, { alias: "" }), { alias: "Jo" })).toBe(true);
  expect(alreadySo(edit({ hearts: 2 }, { hearts: 3 }), { hearts: 2 })).toBe(false);
});

test("keeping both gives a shared beginning once", () => {
  expect(together("Tall. Thin.", "Tall. Loud.", "Tall.", true)).toBe("Tall. Thin.\n\nLoud.");
  expect(together("Jo", "Jacky", "J", false)).toBe("Jo, Jacky");
});
