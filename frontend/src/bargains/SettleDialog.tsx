import { withUndo } from "../campaign/undo";
import { act, type Input, update } from "../campaign/writes";
import { rich, t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useDraft } from "../ui/useDraft";
import { creditorOf, type Debt, debtorOf, nameOf, speaksFor } from "./parties";
import { ANY_WORTH, UNNAMED, within } from "./stakes";
import { WorthFields } from "./WorthFields";

export function SettleDialog({ debt, onClose }: { debt: Debt; onClose: () => void }) {
  const settle = (outcome: Input<"settle-debt">["outcome"]) => () =>
    withUndo(act("settle-debt", { debt: debt.id, outcome }));
  return (
    <Dialog title={t`What came of it?`} onClose={onClose}>
      <p class="deed">
        {rich`${nameOf(debtorOf(debt))} owes ${nameOf(creditorOf(debt), t`somebody`)} ${<strong>{debt.deed}</strong>}`}
      </p>
      <Button variant="primary" onClick={settle("kept")}>
        {t`It was kept`}
      </Button>
      {speaksFor(creditorOf(debt)) && <Button onClick={settle("forgiven")}>{t`It is forgiven`}</Button>}
      <Button variant="danger" onClick={settle("broken")}>
        {t`It was broken`}
      </Button>
      {debt.bound && (
        <p class="aside small centered">{t`A geas binds it. If it is broken, the geas strikes.`}</p>
      )}
      <Rewording debt={debt} onDone={onClose} />
    </Dialog>
  );
}

function Rewording({ debt, onDone }: { debt: Debt; onDone: () => void }) {
  const [draft, setDraft] = useDraft(`${debt.id}:deed`, { name: debt.deed, worth: debt.worth });
  async function reword() {
    const changes = { deed: draft.name.trim() || UNNAMED.deed, worth: draft.worth };
    if (!(await withUndo(update("debts", debt.id, changes)))) return;
    setDraft(undefined);
    onDone();
  }
  return (
    <details>
      <summary>{t`Reword it`}</summary>
      <div class="stack tight">
        <WorthFields
          kind="deed"
          {...draft}
          worths={within(ANY_WORTH)}
          onChange={(changes) => setDraft({ ...draft, ...changes })}
        />
        <Button onClick={reword}>{t`Write it so`}</Button>
      </div>
    </details>
  );
}
