import { useState } from "preact/hooks";
import { find, narrating, ownSeat } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { HighlightCard } from "./HighlightCard";
import { abandonHighlighting, highlighting, present, startHighlighting } from "./highlighting";

/** On the Desk: a character with none, a request, or a player's picks that are still to come. */
export function HighlightStatus() {
  const { id, stage, chooser } = highlighting.value ?? {};
  if (!stage) return <Unhighlighted />;
  const player = find("seats", chooser)?.name;
  const news = {
    asked: t`New highlights have been asked for.`,
    player: t`${player} is picking highlights.`,
    narrator: t`The second highlights are the narrator's to pick.`,
    over: "",
  }[stage];
  return (
    <div class="row tight wrap">
      <p class="aside small" role="status">
        {news}
      </p>
      {stage === "asked" && <Button onClick={startHighlighting}>{t`Pick highlights`}</Button>}
      {stage === "player" && narrating.value && chooser !== ownSeat.value?.id && (
        <PickFor key={id} player={player} />
      )}
      <Button variant="quiet" onClick={abandonHighlighting}>
        {stage === "asked" ? t`Keep the old ones` : t`Call it off`}
      </Button>
    </div>
  );
}

function Unhighlighted() {
  const lacking = present().find(({ highlights }) => highlights.length === 0);
  if (!lacking) return null;
  return (
    <div class="row tight wrap">
      <p class="aside small">
        {t`${lacking.true_name} has no highlights, so their rolls mark no experience.`}
      </p>
      <Button onClick={startHighlighting}>{t`Pick highlights`}</Button>
    </div>
  );
}

function PickFor({ player }: { player?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t`Pick for ${player}`}</Button>
      {open && (
        <Dialog title={t`Pick for ${player}`} onClose={() => setOpen(false)}>
          <HighlightCard />
        </Dialog>
      )}
    </>
  );
}
