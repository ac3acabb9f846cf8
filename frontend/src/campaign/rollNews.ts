import { effect, untracked } from "@preact/signals";
import { toast } from "../ui/Toasts";
import { entries, find, ownSeat, rows, seq } from "./state";

export function isFaceDown(roll: string) {
  return find("rolls", roll) !== undefined;
}

/** Tells of each roll that somebody else makes or turns over, until the function that it returns is called. */
export function tellOfRolls() {
  let heard: number | undefined;
  let wereFaceDown: string[] = [];
  return effect(() => {
    const news = entries.value.filter(
      (entry) => heard !== undefined && entry.seq > heard && entry.actor !== ownSeat.value?.id,
    );
    const turned = news.some(({ verb }) => verb === "turn-over") ? wereFaceDown : [];
    for (const entry of entries.value.filter(({ undone }) => !undone).reverse()) {
      for (const { roll, text } of entry.lines) {
        if (!roll || isFaceDown(roll.id)) continue;
        if (news.includes(entry) || turned.includes(roll.id)) untracked(() => toast(text));
      }
    }
    heard = seq.value;
    wereFaceDown = rows("rolls").map(({ id }) => id);
  });
}
