import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { entries, ownSeat, seq } from "../campaign/state";
import { announce } from "../ui/announce";
import { toast } from "../ui/Toasts";
import { ROLLED } from "./words";

const AFFLICTING = ["injure", "divide"];
const DRAWN_MS = 100;

/** Reads out what the others do. A roll, an Injury or a Division is also shown, if it is out of sight. */
export function useNews() {
  useEffect(() => {
    let heard: number | undefined;
    return effect(() => {
      const news = entries.value.filter(
        (entry) => heard !== undefined && entry.seq > heard && entry.actor !== ownSeat.value?.id,
      );
      heard = seq.value;
      for (const { verb, text } of news.reverse()) {
        const drawnIn = ROLLED.includes(verb) ? ".rolls" : AFFLICTING.includes(verb) && ".afflictions";
        if (drawnIn) setTimeout(() => (isInView(drawnIn) ? announce(text) : toast(text)), DRAWN_MS);
        else announce(text);
      }
    });
  }, []);
}

function isInView(selector: string) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  if (!box) return false;
  // The tab bar lies over the foot of a phone's screen.
  const foot = document.elementFromPoint(box.left + box.width / 2, box.bottom - 1);
  return box.top > 0 && foot !== null && !foot.closest(".tab-bar");
}
