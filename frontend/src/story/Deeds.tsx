import { t } from "../language";
import "./Deeds.css";
import type { ComponentChildren } from "preact";
import { campaignId } from "../campaign/sync";
import { reachable } from "../device/reach";
import { waiting } from "../outbox/store";
import { classes } from "../ui/classes";
import { Switch } from "../ui/Switch";
import { useDraft } from "../ui/useDraft";
import { Absences } from "./Absences";
import { Sides } from "./Afflictions";
import { ChallengeDeeds, Prospects } from "./ChallengeDeeds";
import { ClosedDeeds } from "./ClosedDeeds";
import { CompanionDeeds } from "./CompanionDeeds";
import { ConclusionDeeds } from "./ConclusionDeeds";
import { roleOf, type Story } from "./cast";
import { isAtHome } from "./guide";
import { IntroductionDeeds } from "./IntroductionDeeds";
import { Narration } from "./Narration";
import { NarratorDeeds } from "./NarratorDeeds";
import { OfferedChoices } from "./OfferedChoices";
import { Tie } from "./Tie";
import { useTurn } from "./useTurn";

interface Props {
  story: Story;
  seat: string;
  /** For one place among several, on a screen that everybody shares. */
  compact?: boolean;
  onDone?: () => void;
  /** Shown between the buttons and what is folded away. */
  children?: ComponentChildren;
}

/** All that one seat may do now. */
export function Deeds({ story, seat, compact, onDone, children }: Props) {
  const turn = useTurn(story, seat, onDone);
  const [realDice, setRealDice] = useDraft("real-dice", false, { noSecret: true });
  if (!roleOf(story, seat) || story.phase === "ended") return <>{children}</>;
  // The story moves on only once the server has the roll, so a second would fall on a later turn.
  const kept = waiting.value.find(({ campaign, body }) => campaign === campaignId() && body?.dice_total);
  if (kept && !reachable.value) {
    return (
      <>
        <p class="aside" role="status">
          {t`You rolled ${Number(kept.body?.dice_total)}. The story goes on once the table can be reached.`}
        </p>
        {children}
      </>
    );
  }
  // The rules let a narrator hurry through the introduction. What would skip a step is folded away.
  const hurries = seat === story.narrator && story.phase === "introduction" && !story.way_in;
  const early = hurries && isAtHome(story);
  return (
    <div class={classes("deeds stack", compact && "compact")}>
      <Tie turn={turn} />
      <OfferedChoices turn={turn} />
      <Sides turn={turn} />
      {!early && <IntroductionDeeds turn={turn} />}
      <CompanionDeeds turn={turn} realDice={realDice} />
      <ChallengeDeeds turn={turn} realDice={realDice} />
      {!hurries && <NarratorDeeds turn={turn} />}
      <ConclusionDeeds turn={turn} />
      <Absences turn={turn} />
      {(turn.may("get-in-trouble") || turn.may("face-challenge")) && (
        <Switch label={t`Real dice`} checked={realDice} onChange={(real) => setRealDice(real || undefined)} />
      )}
      {children}
      <div class="folds">
        {hurries && (
          <details>
            <summary>{t`Skip ahead`}</summary>
            <div class="stack tight">
              {early && <IntroductionDeeds turn={turn} />}
              <NarratorDeeds turn={turn} />
            </div>
          </details>
        )}
        <Narration turn={turn} remembered={!compact} />
        {!turn.may("face-challenge") && (!compact || seat === story.heroine_player) && (
          <Prospects story={story} />
        )}
        <ClosedDeeds turn={turn} />
      </div>
    </div>
  );
}
