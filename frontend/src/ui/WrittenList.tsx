import { t } from "../language";
import { Form } from "./Form";
import { IconButton } from "./IconButton";
import { TextField } from "./TextField";
import { useDraft } from "./useDraft";

interface Props<Line> {
  lines: Line[];
  label: string;
  placeholder: string;
  draft: string;
  onAdd: (text: string) => Promise<unknown>;
  onRemove: (line: Line) => unknown;
}

/** Short lines of text, with a field for one more. */
export function WrittenList<Line extends { id: string; text: string }>(props: Props<Line>) {
  const { lines, label, placeholder, draft, onAdd, onRemove } = props;
  const [text, setText] = useDraft(draft, "");
  async function add() {
    await onAdd(text);
    setText(undefined);
  }
  return (
    <>
      {lines.length > 0 && (
        <ul class="list">
          {lines.map((line) => (
            <li key={line.id} class="row">
              <span class="grow">{line.text}</span>
              <IconButton icon="trash" label={t`Remove: ${line.text}`} onClick={() => onRemove(line)} />
            </li>
          ))}
        </ul>
      )}
      <Form inline submit={t`Add`} variant="secondary" onSubmit={add}>
        {(error) => (
          <TextField
            {...{ label, placeholder }}
            autocomplete="off"
            required
            value={text}
            onInput={setText}
            error={error("text")}
          />
        )}
      </Form>
    </>
  );
}
