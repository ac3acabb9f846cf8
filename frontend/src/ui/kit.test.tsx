import { type ComponentChild, render } from "preact";
import { expect, test, vi } from "vitest";
import { Button } from "./Button";
import { working } from "./DiceResult";
import { HeartTrack } from "./HeartTrack";

function buttonsOf(component: ComponentChild) {
  const page = document.createElement("div");
  render(component, page);
  return [...page.querySelectorAll("button")];
}

test("a double tap fires once", () => {
  const roll = vi.fn(() => new Promise(() => {}));
  const [button] = buttonsOf(<Button onClick={roll}>Roll</Button>);
  button?.click();
  button?.click();
  expect(roll).toHaveBeenCalledOnce();
});

test("a full heart is lost and an empty one regained, one at a time", () => {
  const onStep = vi.fn();
  for (const heart of buttonsOf(<HeartTrack value={2} max={3} onStep={onStep} />)) heart.click();
  expect(onStep.mock.calls.flat()).toEqual([-1, -1, 1]);
});

test("two quick taps on one heart lose two, though it has emptied in between", () => {
  const onStep = vi.fn();
  const page = document.createElement("div");
  for (const value of [3, 2]) {
    render(<HeartTrack value={value} max={3} onStep={onStep} />, page);
    page.querySelectorAll("button")[2]?.click();
  }
  expect(onStep.mock.calls.flat()).toEqual([-1, -1]);
});

test.each([
  [[4, 3], "4 + 3, +2 Brawn, −1 Peter's boon = 8"],
  [[], "7, +2 Brawn, −1 Peter's boon = 8"],
])("a roll shows its working", (dice, line) => {
  const modifiers = [
    { label: "Brawn", value: 2 },
    { label: "Peter's boon", value: -1 },
  ];
  expect(working({ dice, modifiers, total: 8 })).toBe(line);
});
