import { t } from "../language";
import { Form } from "../ui/Form";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";

interface Props {
  label: string;
  of: { id: string; name: string };
  onRename: (name: string) => Promise<unknown>;
}

export function Rename({ label, of, onRename }: Props) {
  const [name, setName] = useDraft(`rename:${of.id}`, of.name);
  return (
    <Form
      inline
      submit={t`Rename`}
      variant="secondary"
      onSubmit={() => onRename(name).then(() => setName(undefined))}
    >
      {(error) => (
        <TextField
          label={label}
          autocomplete="off"
          autocapitalize="words"
          required
          value={name}
          onInput={setName}
          error={error("name")}
        />
      )}
    </Form>
  );
}
