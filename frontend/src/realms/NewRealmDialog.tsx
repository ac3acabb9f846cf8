import { useState } from "preact/hooks";
import { realmBooks } from "../api/catalog";
import { scene, screen } from "../campaign/state";
import { create } from "../campaign/writes";
import { useEnding } from "../desk/useEnding";
import { t } from "../language";
import { navigate } from "../router";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { RealmEmblem } from "./RealmEmblem";

export function NewRealmDialog({ onClose }: { onClose: () => void }) {
  const [key, setKey] = useState<string>();
  const [together, setTogether] = useState(true);
  const [name, setName] = useState("");
  const [end, doubt] = useEnding(undefined, Boolean(scene.value));
  const books = (realmBooks() ?? []).filter(({ retired }) => !retired);
  const book = books.find((each) => each.key === key);

  async function begin(waive: boolean) {
    const true_name = together ? "" : name;
    const realm = await create("realms", { book: book?.key ?? "", together, true_name, waive });
    navigate(screen(`lore/realms/${realm.id}`));
    return realm;
  }
  return (
    <>
      <FormDialog
        title={t`Open a realm book`}
        submitLabel={scene.value ? t`End the scene and begin` : t`Begin`}
        disabled={!book || !(together || name.trim())}
        onSubmit={() => end(begin)}
        onClose={onClose}
      >
        <Switch
          label={t`Ask everybody's phone`}
          hint={
            together
              ? t`A vote on its True Name, then four rounds of picks.`
              : t`Talk it over instead, and anybody can write it down.`
          }
          checked={together}
          onChange={setTogether}
        />
        <Choices
          label={t`Which book?`}
          variant="cards"
          options={books.map(({ key, name, text }) => ({
            value: key,
            label: name,
            description: text,
            art: <RealmEmblem book={key} size={48} />,
          }))}
          value={key}
          onChange={setKey}
        />
        {!together && book && (
          <>
            <Choices
              label={t`Names that it goes by`}
              options={(book.true_names ?? []).map((value) => ({ value, label: value }))}
              value={name}
              onChange={setName}
            />
            <TextField label={t`Its True Name`} autocomplete="off" required value={name} onInput={setName} />
          </>
        )}
      </FormDialog>
      {doubt}
    </>
  );
}
