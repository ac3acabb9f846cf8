import { useState } from "preact/hooks";
import type { Item } from "../api/types";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { peopleBesides } from "../moves/people";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";

export function GiveDialog({ item, onClose }: { item: Item; onClose: () => void }) {
  const [to, setTo] = useState("");
  const people = peopleBesides(item.character ?? item.npc);
  async function give() {
    if (await withUndo(act("give-item", { item: item.id, to }))) onClose();
  }
  return (
    <FormDialog
      title={t`Give ${item.name}`}
      submitLabel={t`Hand it over`}
      disabled={!to}
      onSubmit={give}
      onClose={onClose}
    >
      {people.length === 0 ? (
        <p class="aside">{t`There is nobody here to take it.`}</p>
      ) : (
        <Choices label={t`To whom?`} options={people} value={to} onChange={setTo} />
      )}
    </FormDialog>
  );
}
