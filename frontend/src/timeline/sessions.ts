import type { Schemas } from "../api/types";
import { t } from "../language";

export type Thread = Schemas["Thread"];
export type Session = Schemas["TimelineSession"];
export type Heading = Omit<Session, "stitches" | "turns">;

export const FOES = ["adversaries", "antagonists", "clocks"];
const WITH_HISTORY = ["characters", "npcs", "items", "heroines", "companions", "antagonists"] as const;
export type Subject = (typeof WITH_HISTORY)[number];

export function hasHistory(kind: string): kind is Subject {
  return WITH_HISTORY.some((each) => each === kind);
}

export function titleOf({ number, title }: Heading) {
  if (number === 0) return t`Before the first session`;
  return title ? t`Session ${number}: ${title}` : t`Session ${number}`;
}

export function whenOf({ played_at, on_paper, playing }: Heading) {
  // A day on paper is a day, and the same in every zone.
  const timeZone = on_paper ? "UTC" : undefined;
  const day = played_at && new Date(played_at).toLocaleDateString([], { dateStyle: "long", timeZone });
  return [day, on_paper && t`played on paper`, playing && t`under way`].filter(Boolean).join(", ");
}
