import { useState } from "preact/hooks";
import { narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { remove } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import { ConditionDialog, type Holder, KINDS, NewConditionDialog, SPANS } from "./ConditionDialog";
import { capitalized } from "./stats";
import { conditionsOf } from "./Troubles";

/** The narrator adds, edits and lifts. Whoever has a condition may say what it means. */
export function ConditionEditor({ holder, readOnly }: { holder: Holder; readOnly?: boolean }) {
  const [opened, open] = useState<string>();
  const close = () => open(undefined);
  const conditions = conditionsOf("npc" in holder ? holder.npc : holder.character);
  const edited = conditions.find(({ id }) => id === opened);
  const rules = narrating.value && !readOnly;
  return (
    <div class="stack tight">
      {conditions.map(({ id, name, kind, lasts, tags, detail, eased }) => (
        <div key={id} class="row tight">
          <div class="grow">
            <strong>{capitalized(name)}</strong>
            <p class="small muted">
              {[kind !== "other" && KINDS[kind], SPANS[lasts], ...tags].filter(Boolean).join(" · ")}
            </p>
            {detail && <p class="small">{detail}</p>}
            {eased && <p class="aside small">{t`Eased until the scene ends.`}</p>}
          </div>
          {!readOnly && <IconButton icon="quill" label={t`Edit ${name}`} onClick={() => open(id)} />}
          {rules && (
            <Button aria-label={t`Lift ${name}`} onClick={() => withUndo(remove("conditions", id))}>
              {t`Lift`}
            </Button>
          )}
        </div>
      ))}
      {rules && (
        <Button icon="plus" onClick={() => open("new")}>
          {t`Add a condition`}
        </Button>
      )}
      {opened === "new" && <NewConditionDialog holder={holder} onClose={close} />}
      {edited && <ConditionDialog condition={edited} onClose={close} />}
    </div>
  );
}
