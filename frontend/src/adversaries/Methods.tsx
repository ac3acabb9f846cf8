import { useState } from "preact/hooks";
import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { update } from "../campaign/writes";
import { t } from "../language";
import { Rule } from "../moves/Rule";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { CallForMove } from "./CallForMove";
import { MovesDialog } from "./MovesDialog";
import { categoryOf, ploysOf } from "./narrating";
import { type Adversary, type Method, methodsOf, prepUrl } from "./prep";

export function Methods({ adversary }: { adversary: Adversary }) {
  const methods = methodsOf(adversary).sort((a, b) => Number(a.thwarted) - Number(b.thwarted));
  return (
    <Section id="methods" title={t`Methods`}>
      {methods.length === 0 ? (
        <EmptyState
          title={t`No methods yet`}
          action={<Button href={prepUrl(adversary)}>{t`Add some in Prep`}</Button>}
        >
          {t`Spies, sorcery, goblins: each gives you more moves on a miss.`}
        </EmptyState>
      ) : (
        <ul class="figures">
          {methods.map((method) => (
            <MethodCard key={method.id} method={method} />
          ))}
        </ul>
      )}
    </Section>
  );
}

function MethodCard({ method }: { method: Method }) {
  const [moving, setMoving] = useState(false);
  const { id, name, impulse, description, thwarted } = method;
  const category = categoryOf(method);
  const type = category?.types.find(({ key }) => key === method.type);
  const move = find("homebrew", method.move);
  return (
    <li class={classes("card figure stack tight", thwarted && "secret")} aria-label={name}>
      <div class="row tight">
        <div class="grow">
          <p class="rubric">{[category?.name, type?.name].filter(Boolean).join(" · ")}</p>
          <h3>{name}</h3>
        </div>
        {thwarted && <Badge tone="good">{t`Thwarted`}</Badge>}
      </div>
      {!thwarted && (
        <>
          {impulse && <p class="aside">{t`Impulse: ${impulse}`}</p>}
          {description && <p class="small as-written">{description}</p>}
          {move && (
            <details>
              <summary>{t`Custom move: ${move.name}`}</summary>
              <Rule move={move.key} />
            </details>
          )}
          <CallForMove method={method} />
        </>
      )}
      <div class="desk-actions">
        {category && !thwarted && (
          <Button variant="quiet" onClick={() => setMoving(true)}>
            {t`Make a move`}
          </Button>
        )}
        <Button
          variant="quiet"
          aria-label={thwarted ? t`Bring back ${name}` : t`Thwart ${name}`}
          onClick={() => withUndo(update("methods", id, { thwarted: !thwarted }))}
        >
          {thwarted ? t`Bring back` : t`Thwart`}
        </Button>
      </div>
      {moving && <MovesDialog title={name} ploys={ploysOf(method)} onClose={() => setMoving(false)} />}
    </li>
  );
}
