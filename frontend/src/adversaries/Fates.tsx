import { useState } from "preact/hooks";
import { screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { TextArea } from "../ui/TextArea";
import { useDraft } from "../ui/useDraft";
import { type Adversary, isAtLarge, methodsOf } from "./prep";

export function Fates({ adversary }: { adversary: Adversary }) {
  const [rolling, setRolling] = useState(false);
  const { id, status } = adversary;
  return (
    <Section id="fate" title={t`Their fate`}>
      <Switch
        label={t`In play`}
        hint={t`Their clocks are on the Desk, and a miss offers their methods' moves.`}
        checked={status === "in-play"}
        onChange={(on) => withUndo(update("adversaries", id, { status: on ? "in-play" : "waiting" }))}
      />
      <div class="row tight wrap">
        {isAtLarge(adversary) && (
          <Button onClick={() => withUndo(act("thwart-adversary", { adversary: id }))}>
            {t`Thwart them`}
          </Button>
        )}
        <Button onClick={() => setRolling(true)}>{t`Roll over`}</Button>
        <Button onClick={() => withUndo(act("keep-as-npc", { adversary: id }))}>{t`Keep as an NPC`}</Button>
      </div>
      {rolling && <RollOverDialog adversary={adversary} onClose={() => setRolling(false)} />}
    </Section>
  );
}

function RollOverDialog({ adversary, onClose }: { adversary: Adversary; onClose: () => void }) {
  const theirs = methodsOf(adversary);
  const [methods, setMethods] = useState(theirs.flatMap(({ id, thwarted }) => (thwarted ? [] : [id])));
  const [wicked_plan, setPlan] = useDraft(`${adversary.id}:next-plan`, "");
  async function rollOver() {
    const reply = await withUndo(
      act("roll-over-adversary", { adversary: adversary.id, wicked_plan, methods }),
    );
    if (!reply) return;
    setPlan(undefined);
    onClose();
    navigate(screen(`desk/adversaries/${reply.result.id}`));
  }
  return (
    <FormDialog
      title={t`${adversary.fairytale} returns`}
      submitLabel={t`Start the new sheet`}
      onSubmit={rollOver}
      onClose={onClose}
    >
      <p class="aside">
        {t`Their own clocks and their stakes stay behind on the old sheet, which is set aside.`}
      </p>
      <TextArea
        label={t`The new wicked plan`}
        hint={t`You may leave this blank.`}
        value={wicked_plan}
        onInput={setPlan}
      />
      {theirs.length > 0 && (
        <Choices
          multiple
          label={t`Methods that they keep`}
          options={theirs.map(({ id, name }) => ({ value: id, label: name }))}
          value={methods}
          onChange={setMethods}
        />
      )}
    </FormDialog>
  );
}
