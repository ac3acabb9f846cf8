import { effect, untracked } from "@preact/signals";
import { toast } from "../ui/Toasts";
import { entries, ownSeat, seq } from "./state";

/** Tells of each clock that somebody else advances in this seat's sight, until what it returns is called. */
export function tellOfClocks() {
  let heard = Infinity;
  return effect(() => {
    const news = entries.value.filter(
      (entry) => entry.seq > heard && entry.verb === "advance-clock" && entry.actor !== ownSeat.value?.id,
    );
    const words = news.reverse().map(({ text }) => text);
    if (words.length > 0) untracked(() => toast(words.join(" ")));
    heard = seq.value ?? Infinity;
  });
}
