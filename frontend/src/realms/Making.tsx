import { find, narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { listed, t } from "../language";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import type { Realm } from "./realms";

const STEPS = [
  ["naming", t`Name`],
  ["descriptions", t`Description`],
  ["inhabitants", t`Inhabitants`],
  ["powers", t`Powers`],
  ["gateways", t`Gateways`],
] as const;

export function Making({ realm: { id, stage, true_name, waiting_on } }: { realm: Realm }) {
  const now = STEPS.findIndex(([step]) => step === (stage === "tied" ? "naming" : stage));
  const awaited = listed(waiting_on.flatMap((seat) => find("seats", seat)?.name ?? []));
  const moveOn = (finish: boolean) => withUndo(act("move-realm-on", { realm: id, stage, finish }));
  return (
    <>
      <ol class="realm-steps" aria-label={t`Making the realm`}>
        {STEPS.map(([step, name], place) => (
          <li key={step} class={classes(place < now && "done")} aria-current={place === now && "step"}>
            {name}
          </li>
        ))}
      </ol>
      <p role="status">
        {stage === "tied" ? t`The narrator has the casting vote.` : t`Waiting for ${awaited}.`}
      </p>
      {narrating.value && stage !== "tied" && (
        <div class="row wrap tight centered">
          <Button onClick={() => moveOn(false)}>{t`Move on without them`}</Button>
          {true_name && (
            <Button variant="quiet" onClick={() => moveOn(true)}>
              {t`Finish now`}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
