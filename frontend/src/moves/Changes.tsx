import { t } from "../language";
import "./Roll.css";
import type { Entry, RollCard } from "../api/types";
import { entries } from "../campaign/state";

export function entryOf(roll: RollCard) {
  return entries.value.find(({ lines }) => lines.some((line) => line.roll?.id === roll.id));
}

/** What these entries did, besides rolling. */
export function Changes({ of }: { of: (Entry | undefined)[] }) {
  const lines = of
    .flatMap((entry) => (entry && !entry.undone ? entry.lines : []))
    .filter(({ roll }) => !roll);
  return (
    <ul class="roll-changes" aria-label={t`What changed`}>
      {lines.map(({ text }, place) => (
        <li key={`${place}:${text}`}>{text}</li>
      ))}
    </ul>
  );
}
