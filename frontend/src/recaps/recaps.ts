import type { Row } from "../api/types";
import { hosting, narrating, playingHeroine } from "../campaign/state";
import { t } from "../language";

export type Recap = Row<"recaps">;

export function writesRecaps() {
  return narrating.value || (hosting.value && playingHeroine.value);
}

export function titleOf({ number, title }: Recap) {
  return title ? t`Session ${number}: ${title}` : t`Session ${number}`;
}

export function dayOf({ played_at, on_paper }: Recap) {
  // A day on paper is a day, and the same in every zone.
  const timeZone = on_paper ? "UTC" : undefined;
  const day = played_at && new Date(played_at).toLocaleDateString([], { dateStyle: "long", timeZone });
  return [day, on_paper && t`played on paper`].filter(Boolean).join(", ");
}

/** Its first remembered line, or else its first words. */
export function openingOf({ html }: Recap) {
  const page = new DOMParser().parseFromString(html, "text/html");
  return (page.querySelector("blockquote") ?? page.querySelector("p"))?.textContent ?? "";
}
