import type { Row } from "../api/types";
import { narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, update } from "../campaign/writes";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { capitalized } from "./stats";

export type Holder = { character: string } | { npc: string };
type Condition = Row<"conditions">;
export type Wording = Pick<Condition, "name" | "kind" | "detail" | "lasts">;

export const SPANS: Record<Condition["lasts"], string> = {
  scene: t`This scene`,
  session: t`This session`,
  forever: t`Until lifted`,
};
export const KINDS: Record<Condition["kind"], string> = {
  curse: t`Curse`,
  glamour: t`Glamour`,
  transformation: t`Transformation`,
  geas: t`Geas`,
  spell: t`Spell`,
  trait: t`Trait`,
  other: t`Something else`,
};
export const BLANK_CONDITION: Wording = { name: "", kind: "other", detail: "", lasts: "forever" };

interface NewProps {
  holder: Holder;
  kind?: Condition["kind"];
  onClose: () => void;
}

export function NewConditionDialog({ holder, kind = "other", onClose }: NewProps) {
  const [draft, setDraft] = useDraft(`${"npc" in holder ? holder.npc : holder.character}:condition`, {
    ...BLANK_CONDITION,
    kind,
  });
  async function add() {
    if (!(await withUndo(create("conditions", { ...holder, ...draft })))) return;
    setDraft(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={t`A new condition`}
      submitLabel={t`Add the condition`}
      disabled={!draft.name.trim()}
      onSubmit={add}
      onClose={onClose}
    >
      <ConditionFields wording={draft} onChange={(changes) => setDraft({ ...draft, ...changes })} />
    </FormDialog>
  );
}

export function ConditionDialog({ condition, onClose }: { condition: Condition; onClose: () => void }) {
  const [changes, setChanges] = useDraft<Partial<Wording & { eased: boolean }>>(
    `${condition.id}:changes`,
    {},
  );
  const change = (more: typeof changes) => setChanges({ ...changes, ...more });
  const now = { ...condition, ...changes };
  async function keep() {
    if (!(await withUndo(update("conditions", condition.id, changes)))) return;
    setChanges(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={capitalized(condition.name)}
      submitLabel={t`Keep the changes`}
      disabled={Object.keys(changes).length === 0}
      onSubmit={keep}
      onClose={onClose}
    >
      <ConditionFields wording={now} onChange={change} />
      {narrating.value && (
        <Switch
          label={t`Eased`}
          hint={t`It lets go until the scene ends.`}
          checked={now.eased}
          onChange={(eased) => change({ eased })}
        />
      )}
    </FormDialog>
  );
}

export function ConditionFields({
  wording,
  onChange,
}: {
  wording: Wording;
  onChange: (changes: Partial<Wording>) => void;
}) {
  const detail = (
    <TextField
      label={t`What it does, or what ends it`}
      placeholder={t`Until a kiss, or the third dawn`}
      value={wording.detail}
      onInput={(detail) => onChange({ detail })}
    />
  );
  if (!narrating.value) return detail;
  return (
    <>
      <TextField
        label={t`Condition`}
        placeholder={t`Asleep, lost, turned into a frog…`}
        value={wording.name}
        onInput={(name) => onChange({ name })}
      />
      <Choices
        label={t`Of what kind`}
        options={asOptions(KINDS)}
        value={wording.kind}
        onChange={(kind) => onChange({ kind })}
      />
      <Choices
        label={t`It lasts`}
        options={asOptions(SPANS)}
        value={wording.lasts}
        onChange={(lasts) => onChange({ lasts })}
      />
      {detail}
    </>
  );
}

function asOptions<Value extends string>(labels: Record<Value, string>) {
  return (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
}
