import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { narrating, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { BoonPurse } from "../ui/BoonPurse";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { Stepper } from "../ui/Stepper";
import { signed } from "../ui/signed";

export function BoonDialog({ character, onClose }: { character: Character; onClose: () => void }) {
  const purses = rows("seats").filter(
    ({ id, boons }) => boons && (narrating.value || id === ownSeat.value?.id),
  );
  const [chosen, choose] = useState(ownSeat.value?.id);
  const [wanted, want] = useState(1);
  const title = t`Help or hinder ${character.true_name}`;
  const purse = purses.find(({ id }) => id === chosen) ?? purses[0];
  if (!purse) {
    return (
      <Dialog title={title} onClose={onClose}>
        <EmptyState title={t`No boons to spend`}>
          {t`Some moves earn them, and the narrator may grant them.`}
        </EmptyState>
      </Dialog>
    );
  }
  const count = Math.min(wanted, purse.boons);
  const spend = (boons: number) => async () => {
    if (await withUndo(act("spend-boons", { character: character.id, seat: purse.id, boons }))) onClose();
  };
  const footer = (
    <>
      <Button onClick={spend(-count)}>{t`Hinder ${signed(-count)}`}</Button>
      <Button variant="primary" onClick={spend(count)}>
        {t`Help ${signed(count)}`}
      </Button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} footer={footer}>
      {narrating.value && (
        <Choices
          label={t`Whose boons`}
          options={purses.map(({ id, name }) => ({ value: id, label: name }))}
          value={purse.id}
          onChange={choose}
        />
      )}
      <BoonPurse value={purse.boons} />
      <Stepper label={t`Boons to spend`} value={count} min={1} max={purse.boons} onChange={want} />
      <p class="aside small">{t`They wait for the next roll, and come back if the scene ends first.`}</p>
    </Dialog>
  );
}
