import { render } from "preact";
import { act } from "preact/test-utils";
import { beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../api/client";
import { type Edits, useEdits, type Words } from "./useEdits";

type Name = "name" | "look" | "home";

let edits: Edits<Name>;

function Editor({ saved }: { saved: Words<Name> }) {
  edits = useEdits<Name>("wren", saved);
  return null;
}

const show = (saved: Words<Name>) => act(() => render(<Editor saved={saved} />, document.body));
const values = () => [edits.value("name"), edits.value("look"), edits.value("home")];

beforeEach(() => {
  render(null, document.body);
  localStorage.clear();
});

test("a surprise replaces only blanks and earlier surprises", async () => {
  await show({ name: "Wren" });
  await act(() => edits.surprise({ name: "Ivy", look: "Freckles", home: "A barge" }));
  await act(() => edits.set("look", "Freckles and a cape"));
  await act(() => edits.surprise({ name: "Nell", look: "Plaits", home: "A farm" }));
  expect(values()).toEqual(["Wren", "Freckles and a cape", "A farm"]);
});

test("a clash shows both texts, and saving again uses ours", async () => {
  await show({ name: "Wren", look: "" });
  await act(() => edits.set("look", "Plaits"));
  await show({ name: "Wren", look: "Freckles" });
  const clash = Object.assign(new Refusal(), { current: { look: "Freckles" } });
  const send = vi.fn().mockRejectedValueOnce(clash);

  await act(async () => expect(await edits.save(send)).toBe(false));
  expect(edits.field("look")).toMatchObject({ value: "Plaits", error: expect.stringContaining("Freckles") });

  await act(async () => expect(await edits.save(send)).toBe(true));
  expect(send.mock.calls).toEqual([
    [{ look: "Plaits" }, { look: "" }],
    [{ look: "Plaits" }, { look: "Freckles" }],
  ]);
});
