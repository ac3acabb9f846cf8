import { useState } from "preact/hooks";
import type { Character, Stat } from "../api/types";
import { t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { StatBlock } from "../ui/StatBlock";
import { mayEdit } from "./mayEdit";
import { statFaces } from "./stats";

const StatMoves = lazy(() => import("./StatMoves").then((m) => m.StatMoves));
const HighlightDialog = lazy(() => import("./HighlightDialog").then((m) => m.HighlightDialog));

const NOTES = [
  t`No highlights yet, so rolls earn no experience.`,
  t`One highlight is still to be chosen.`,
  t`Rolling a golden stat marks experience.`,
];

export function StatsPanel({ character }: { character: Character }) {
  const [open, setOpen] = useState<Stat | "highlights">();
  const close = () => setOpen(undefined);
  const editable = mayEdit(character);
  const chosen = character.highlights.length;
  return (
    <section class="stack tight" aria-label={t`Stats`}>
      <StatBlock
        stats={statFaces(character.stats, character.highlights, character.renown)}
        onPick={editable ? (stat) => setOpen(stat as Stat) : undefined}
      />
      <div class="row tight small">
        <p class="aside grow">
          {editable && t`Tap a stat to roll.`} {NOTES[chosen]}
        </p>
        {editable && (
          <Button variant={chosen < 2 ? "secondary" : "quiet"} onClick={() => setOpen("highlights")}>
            {chosen < 2 ? t`Choose highlights` : t`Highlights`}
          </Button>
        )}
      </div>
      {open === "highlights" && <HighlightDialog character={character} onClose={close} />}
      {open && open !== "highlights" && <StatMoves character={character} stat={open} onClose={close} />}
    </section>
  );
}
