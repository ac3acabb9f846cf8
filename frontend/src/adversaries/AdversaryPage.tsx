import { useState } from "preact/hooks";
import { Emblem } from "../art/Emblem";
import { find, rows, screen } from "../campaign/state";
import { t } from "../language";
import { Columns, Half } from "../table/Columns";
import { Jumps } from "../table/Jumps";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { EmptyState } from "../ui/EmptyState";
import { IconButton } from "../ui/IconButton";
import { Standing } from "./Adversaries";
import { Cast } from "./Cast";
import { Clocks } from "./Clocks";
import { Fates } from "./Fates";
import { Methods } from "./Methods";
import { NEEDS } from "./NeedField";
import { PlanDialog } from "./PlanDialog";
import { type Adversary, isAtLarge, prepUrl } from "./prep";
import { Stakes } from "./Stakes";

const KINDS: Record<Adversary["kind"], string> = {
  fairytale: t`A fairytale`,
  group: t`A group of fairytales`,
  mundane: t`A mundane`,
  legend: t`A local legend`,
};

export function AdversaryPage({ id }: { id: string }) {
  const adversary = find("adversaries", id);
  const theirs = (row: { adversary: string | null }) => row.adversary === id;
  return (
    <>
      <div class="adversary-links row tight wrap spread small">
        <BackLink to={screen("desk")}>{t`Back to the Desk`}</BackLink>
        {adversary && (
          <div class="row tight">
            <Button variant="quiet" href={screen(`book/adversaries/${id}`)}>
              {t`Print`}
            </Button>
            <Button variant="quiet" href={prepUrl(adversary)}>
              {t`Edit in Prep`}
            </Button>
          </div>
        )}
      </div>
      {adversary ? (
        <>
          <Plan adversary={adversary} />
          <Jumps to={{ methods: t`Methods`, cast: t`Cast`, stakes: t`Stakes`, fate: t`Their fate` }} />
          <Columns>
            <Half>
              <Clocks clocks={rows("clocks").filter(theirs)} adversary={adversary} />
              <Methods adversary={adversary} />
            </Half>
            <Half>
              <div class="stack loose">
                <Cast adversary={adversary} />
                <Stakes stakes={rows("stakes").filter(theirs)} adversary={adversary} />
                <Fates adversary={adversary} />
              </div>
            </Half>
          </Columns>
        </>
      ) : (
        <EmptyState title={t`No such adversary`}>{t`Their sheet may have been torn up.`}</EmptyState>
      )}
    </>
  );
}

function Plan({ adversary }: { adversary: Adversary }) {
  const [editing, setEditing] = useState(false);
  const { fairytale, alias, kind, need, wicked_plan, notes, lacks } = adversary;
  const about = [KINDS[kind], alias && t`Known as ${alias}`, need && t`Need: ${NEEDS[need]}`];
  return (
    <Card variant="gilded" class="stack">
      <div class="row">
        <Emblem of="adversary" size={56} />
        <h2 class="grow">{fairytale}</h2>
        <IconButton icon="quill" label={t`Edit ${fairytale}`} onClick={() => setEditing(true)} />
      </div>
      <p class="aside small">{about.filter(Boolean).join(" · ")}</p>
      <Standing adversary={adversary} />
      {wicked_plan && (
        <div>
          <h3 class="rubric">{t`The wicked plan`}</h3>
          <p class="prose as-written">{wicked_plan}</p>
        </div>
      )}
      {notes && <p class="prose as-written small muted">{notes}</p>}
      {lacks.length > 0 && isAtLarge(adversary) && (
        <details>
          <summary>{t`Still to prepare (${lacks.length})`}</summary>
          <ul class="small">
            {lacks.map((lack) => (
              <li key={lack}>{lack}</li>
            ))}
          </ul>
        </details>
      )}
      {editing && <PlanDialog adversary={adversary} onClose={() => setEditing(false)} />}
    </Card>
  );
}
