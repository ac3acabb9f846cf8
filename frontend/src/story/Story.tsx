import "./Story.css";
import type { ComponentChildren } from "preact";
import { ownSeat } from "../campaign/state";
import { t } from "../language";
import { Section } from "../ui/Section";
import { Afflictions, inForce } from "./Afflictions";
import type { Story as StoryRow } from "./cast";
import { Deeds } from "./Deeds";
import { Points } from "./Points";
import { Record } from "./Record";
import { Rolls, rollsOnShow } from "./Rolls";
import { Secrets } from "./Secrets";
import { Stage } from "./Stage";
import { mayDo } from "./turns";
import { UndoLast } from "./UndoLast";

// While one of these is open, its button matters more than what has been rolled so far.
const PRESSING = [
  "introduce-companion",
  "get-in-trouble",
  "announce-challenge",
  "face-challenge",
  "take-from",
];

interface Props {
  story: StoryRow;
  /** More to do, which comes after the seat's own deeds. */
  errands?: ComponentChildren;
  children?: ComponentChildren;
}

export function Story({ story, errands, children }: Props) {
  const seat = ownSeat.value?.id ?? "";
  const pressed = PRESSING.some((verb) => mayDo(story, seat, verb));
  const { challenge, moves } = rollsOnShow(story);
  const onShow = [...moves, ...(challenge ? [challenge] : []), ...inForce(story)];
  return (
    <div class="story">
      <div class="stack">
        <Stage story={story} seat={seat} />
        <Points story={story} />
      </div>
      <div class="story-play stack">
        {!pressed && <Rolls story={story} />}
        <Deeds story={story} seat={seat} onDone={lookUp}>
          {errands}
          {pressed && <Rolls story={story} />}
          <Afflictions story={story} />
          <UndoLast story={story} />
          <Secrets story={story} />
        </Deeds>
      </div>
      <div class="stack">
        <Section title={t`The story so far`}>
          <Record story={story} omitting={onShow.map(({ id }) => id)} />
        </Section>
        {children}
      </div>
    </div>
  );
}

/** After a deed, what it did is at the top of the page, and its button may be gone. */
function lookUp() {
  if (document.activeElement instanceof HTMLTextAreaElement) return;
  document.getElementById("stage")?.focus({ preventScroll: true });
  scrollTo({ top: 0, behavior: matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth" });
}
