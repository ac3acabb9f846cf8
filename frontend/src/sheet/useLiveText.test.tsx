import { signal } from "@preact/signals";
import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Refusal } from "../api/client";
import { PAUSE_MS, useLiveText } from "./useLiveText";

const saved = signal("");
const save = vi.fn<(text: string, was: string) => Promise<void>>();
const page = document.createElement("div");
let field: ReturnType<typeof useLiveText>;

function Field() {
  field = useLiveText({ draftKey: "alias", saved: saved.value, save });
  return null;
}

const show = () => act(() => render(<Field />, page));
const leave = () => act(async () => render(null, page));
const type = (text: string) => act(() => field.type(text));
const pause = () => act(async () => void (await vi.advanceTimersByTimeAsync(PAUSE_MS)));
const somebodyWrites = (text: string) =>
  act(() => {
    saved.value = text;
  });

beforeEach(async () => {
  vi.useFakeTimers();
  localStorage.clear();
  saved.value = "Pete";
  save.mockReset().mockImplementation(async (text) => {
    saved.value = text.trim();
  });
  await show();
});

afterEach(async () => {
  await leave();
  vi.useRealTimers();
});

test("a pause saves the text over what was seen, and keeps a trailing space", async () => {
  await type("Peter ");
  await pause();
  expect(save.mock.calls).toEqual([["Peter ", "Pete"]]);
  expect(field).toMatchObject({ text: "Peter ", unsaved: false, clash: false });
});

test("what is typed during a save is saved next, and is no clash", async () => {
  let arrive = () => {};
  save.mockImplementationOnce(async (text) => {
    await new Promise<void>((resolve) => {
      arrive = resolve;
    });
    saved.value = text;
  });
  await type("Peter");
  await pause();
  await type("Peter Pan");
  await act(async () => arrive());
  await pause();
  await pause();
  expect(save.mock.calls).toEqual([
    ["Peter", "Pete"],
    ["Peter Pan", "Peter"],
  ]);
});

test("a clash overwrites neither text until it is settled, even after leaving the screen", async () => {
  await type("Mine");
  await somebodyWrites("Theirs");
  await leave();
  await show();
  await pause();
  expect(field).toMatchObject({ text: "Mine", clash: true });
  expect(saved.value).toBe("Theirs");
  await act(() => field.settle("Both"));
  expect(save.mock.calls).toEqual([["Both", "Theirs"]]);
});

test("once saved, the text follows other people's changes again", async () => {
  await type("Mine");
  await pause();
  await somebodyWrites("Theirs");
  expect(field).toMatchObject({ text: "Theirs", clash: false });
});

test("refused text is kept, with the reason", async () => {
  save.mockRejectedValue(new Refusal({ detail: "At most 120 characters." }));
  await type("Too long");
  await pause();
  expect(field).toMatchObject({ text: "Too long", unsaved: true, error: "At most 120 characters." });
});
