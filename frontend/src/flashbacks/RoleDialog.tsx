import { orExplain } from "../api/client";
import type { Row } from "../api/types";
import { update } from "../campaign/writes";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";

export function RoleDialog({ role, onClose }: { role: Row<"roles">; onClose: () => void }) {
  const [draft, setDraft] = useDraft(`role:${role.id}`, {
    alias: role.alias,
    life: role.life,
    items: role.items,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const isPacked = (key: string) => draft.items.includes(key);
  const left = role.on_offer.reduce(
    (sum, { key, wealth }) => sum - (isPacked(key) ? wealth : 0),
    role.budget,
  );
  async function send() {
    if (!(await orExplain(update("roles", role.id, { ...draft, ready: true })))) return;
    setDraft(undefined);
    onClose();
  }
  return (
    <FormDialog title={t`Back then`} submitLabel={t`That was me`} onSubmit={send} onClose={onClose}>
      <TextField
        label={t`What were you called?`}
        hint={t`Any of this may be left blank.`}
        value={draft.alias}
        onInput={(alias) => change({ alias })}
      />
      <TextArea label={t`What was your life?`} value={draft.life} onInput={(life) => change({ life })} />
      <Choices
        multiple
        variant="cards"
        label={t`What did you carry? ${Math.max(left, 0)} of ${role.budget} wealth left`}
        options={role.on_offer.map(({ key, name, text, wealth }) => ({
          value: key,
          label: name,
          description: t`Wealth ${wealth}. ${text}`,
          disabled: !isPacked(key) && wealth > left,
        }))}
        value={draft.items}
        onChange={(items) => change({ items })}
      />
    </FormDialog>
  );
}
