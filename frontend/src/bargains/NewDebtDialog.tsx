import { ownCharacters, ownSeat, party } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { t } from "../language";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { useDraft } from "../ui/useDraft";
import { everybody } from "./parties";
import { ANY_WORTH, UNNAMED, within } from "./stakes";
import { WorthFields } from "./WorthFields";

export function NewDebtDialog({ onClose }: { onClose: () => void }) {
  const likeliest = [...ownCharacters.value, ...party.value].find(({ active }) => active);
  const blank = { debtor: likeliest?.id ?? "", creditor: "", name: "", worth: 1, bargained: false };
  const [draft, setDraft] = useDraft(`${ownSeat.value?.id}:debt`, blank);
  const change = (changes: Partial<typeof blank>) => setDraft({ ...draft, ...changes });
  const people = [...everybody({ secretToo: true }), { value: "", label: t`Somebody unnamed` }];
  const stillHere = (id: string) => (people.some(({ value }) => value === id) ? id : "");
  const [debtor, creditor] = [stillHere(draft.debtor), stillHere(draft.creditor)];
  const { name, worth, bargained } = draft;

  async function write() {
    const deed = name.trim() || UNNAMED.deed;
    const debt = { debtor: debtor || null, creditor: creditor || null, deed, worth, bargained };
    if (!(await withUndo(create("debts", debt)))) return;
    setDraft(undefined);
    onClose();
  }

  return (
    <FormDialog
      title={t`Write in a deed`}
      submitLabel={t`Write it in`}
      disabled={debtor === creditor}
      onSubmit={write}
      onClose={onClose}
    >
      <Select
        label={t`Who owes it?`}
        options={people}
        value={debtor}
        onChange={(debtor) => change({ debtor })}
      />
      <Select
        label={t`To whom?`}
        options={people}
        value={creditor}
        onChange={(creditor) => change({ creditor })}
      />
      <WorthFields kind="deed" name={name} worth={worth} worths={within(ANY_WORTH)} onChange={change} />
      <Switch
        label={t`It came of a bargain`}
        hint={t`If either of them lays a geas on their bargains, it binds this deed.`}
        checked={bargained}
        onChange={(bargained) => change({ bargained })}
      />
    </FormDialog>
  );
}
