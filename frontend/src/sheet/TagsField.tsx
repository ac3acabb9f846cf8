import { useState } from "preact/hooks";
import { figures } from "../api/catalog";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { TextField } from "../ui/TextField";

export function TagsField({ tags, onChange }: { tags: string[]; onChange: (tags: string[]) => unknown }) {
  const [typed, setTyped] = useState("");
  const known = [...new Set([...(figures()?.tags ?? []), ...tags])];
  async function add() {
    await onChange([...new Set([...tags, typed.trim()])]);
    setTyped("");
  }
  return (
    <>
      <Choices
        multiple
        label={t`Tags`}
        options={known.map((tag) => ({ value: tag, label: tag }))}
        value={tags}
        onChange={onChange}
      />
      <TextField
        label={t`Another tag`}
        placeholder={t`Courage +1, armor +1…`}
        autocapitalize="none"
        value={typed}
        onInput={setTyped}
      />
      {typed.trim() && (
        <Button icon="plus" onClick={add}>
          {t`Add the tag`}
        </Button>
      )}
    </>
  );
}
