import { useLayoutEffect, useRef } from "preact/hooks";
import type { Story } from "./cast";
import { flights } from "./flights";

export const PILE = "pile";
const FLIGHT_MS = 900;
const APART_MS = 160;

/** Makes the tokens travel between whichever hoards are on the page, when points change hands. */
export function useFlights(story: Story) {
  const holdings = { [PILE]: story.pile, ...story.points };
  const last = useRef(holdings);
  useLayoutEffect(() => {
    const moved = flights(last.current, holdings);
    last.current = holdings;
    if (moved.length === 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const place = (name: string) => document.querySelector(`[data-place="${name}"]`);
    for (const [index, { from, to, slot }] of moved.entries()) {
      const source = place(from);
      const token = place(to)?.children[slot];
      if (source && token) fly(token, source.lastElementChild ?? source, index * APART_MS);
    }
  });
}

function fly(token: Element, from: Element, delay: number) {
  const start = from.getBoundingClientRect();
  const end = token.getBoundingClientRect();
  const x = start.left + (start.width - end.width) / 2 - end.left;
  const y = start.top - end.top;
  token.animate(
    [
      { transform: `translate(${x}px, ${y}px)`, zIndex: 1 },
      { transform: `translate(${x / 2}px, ${y / 2 - 18}px) scale(1.7) rotate(180deg)`, zIndex: 1 },
      { transform: "rotate(360deg)", zIndex: 1 },
    ],
    { duration: FLIGHT_MS, delay, easing: "ease-in-out", fill: "backwards" },
  );
}
