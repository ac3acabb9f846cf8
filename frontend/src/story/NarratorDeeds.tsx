import { useState } from "preact/hooks";
import { listed, t } from "../language";
import { AfflictDialog } from "./AfflictDialog";
import { ChoiceDialog } from "./ChoiceDialog";
import { calledIn, chapterOf, heroineOf, movesIn, shortNameOf } from "./cast";
import { DeedButton } from "./DeedButton";
import { EventDialog } from "./EventDialog";
import { TemplateDialog, TemplateNotes } from "./Templates";
import { victims } from "./turns";
import type { Turn } from "./useTurn";

type Opened = "template" | "choice" | "event" | "injure" | "divide";

export function NarratorDeeds({ turn }: { turn: Turn }) {
  const { story, seat, may, deed, play } = turn;
  const [opened, open] = useState<Opened>();
  if (seat !== story.narrator) return null;
  const her = heroineOf(story);
  const close = () => open(undefined);
  const beingDramatic = story.phase === "chapter";
  const heirs = movesIn(chapterOf(story)).filter(({ move }) => move === "become-the-narrator");
  return (
    <>
      <div class="deed-grid">
        {may("begin-chapter") && (
          <>
            <DeedButton
              main={story.phase === "between" || Boolean(story.way_in)}
              name={t`Begin chapter ${story.chapter + 1}`}
              icon="journal"
              onClick={() => play("begin-chapter", {})}
            >
              {t`Set a scene of your own.`}
            </DeedButton>
            <DeedButton name={t`Pick a chapter idea`} icon="sparkle" onClick={() => open("template")}>
              {t`Borrow places, people and a Challenge.`}
            </DeedButton>
          </>
        )}
        {may("conclude") && (
          <DeedButton main name={t`Conclude the story`} icon="home" onClick={() => play("conclude", {})}>
            {t`No more chapters: it is time for ${her} to go home.`}
          </DeedButton>
        )}
        {may("announce-challenge") && (
          <DeedButton
            main
            name={t`Announce the Challenge`}
            icon="sword"
            onClick={() => play("announce-challenge", {})}
          >
            {t`When the moment comes, say what big test ${her} must face.`}
          </DeedButton>
        )}
        {may("end-chapter") && (
          <DeedButton main name={t`End the chapter`} icon="journal" onClick={() => play("end-chapter", {})}>
            {heirs.length > 0
              ? t`Then you hand the book to ${listed(
                  heirs.map(({ seat }) => shortNameOf(seat)),
                  "or",
                )}.`
              : t`First give the companions a moment for a last move.`}
          </DeedButton>
        )}
        {may("feature-the-antagonist") && (
          <DeedButton
            name={t`Feature the Antagonist`}
            icon="sword"
            cost={deed("feature-the-antagonist")?.cost}
            onClick={() => play("feature-the-antagonist", {})}
          >
            {t`Her foe appears, and ${her} may get both an Injury and a Division.`}
          </DeedButton>
        )}
        {may("injure") && (
          <DeedButton name={t`Give an Injury`} icon="bandage" onClick={() => open("injure")}>
            {t`One thing they cannot do for a while.`} {prices(turn, "injure")}
          </DeedButton>
        )}
        {may("divide") && (
          <DeedButton name={t`Make a Division`} icon="parted" onClick={() => open("divide")}>
            {t`Part two friends for a while.`} {prices(turn, "divide")}
          </DeedButton>
        )}
        {beingDramatic && may("offer-choice") && (
          <DeedButton name={t`Offer a choice`} icon="signpost" onClick={() => open("choice")}>
            {t`Two ways or more, and no right answer.`}
          </DeedButton>
        )}
        {beingDramatic && may("bring-event") && (
          <DeedButton name={t`Bring some luck`} icon="sparkle" onClick={() => open("event")}>
            {t`A helpful event, for when they are stuck.`}
          </DeedButton>
        )}
        {opened === "template" && <TemplateDialog turn={turn} onClose={close} />}
        {opened === "choice" && <ChoiceDialog turn={turn} onClose={close} />}
        {opened === "event" && <EventDialog turn={turn} onClose={close} />}
        {(opened === "injure" || opened === "divide") && (
          <AfflictDialog turn={turn} verb={opened} onClose={close} />
        )}
      </div>
      {beingDramatic && <TemplateNotes story={story} />}
    </>
  );
}

function prices(turn: Turn, verb: "injure" | "divide") {
  const open = victims(turn.story, verb).filter(({ whyNot }) => !whyNot);
  return [...new Set(open.map(({ cost }) => cost))]
    .map((price) => {
      const names = open.filter(({ cost }) => cost === price).map(({ seat }) => calledIn(turn.story, seat));
      const whom = listed(names, "or");
      return price > 0 ? t`Pay ${price} for ${whom}.` : t`Free for ${whom}.`;
    })
    .join(" ");
}
