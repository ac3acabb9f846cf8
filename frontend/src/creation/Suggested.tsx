import { t } from "../language";
import { Choices } from "../ui/Choices";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";

interface Props {
  label: string;
  suggestions?: readonly string[];
  long?: boolean;
  value: string;
  onChange: (value: string) => void;
}

/** Words that are tapped or typed. */
export function Suggested({ label, suggestions = [], long, value, onChange }: Props) {
  const Control = long ? TextArea : TextField;
  const lines = value.split("\n").filter(Boolean);
  const chips = {
    label: t`Ideas for ${label}`,
    hideLabel: true,
    options: suggestions.map((text) => ({ value: text, label: text })),
  };
  return (
    <div class="stack tight">
      <Control
        label={label}
        placeholder={t`Tap an idea, or write your own`}
        value={value}
        onInput={onChange}
      />
      <div class="small">
        {long ? (
          <Choices multiple {...chips} value={lines} onChange={(chosen) => onChange(chosen.join("\n"))} />
        ) : (
          <Choices {...chips} value={value} onChange={onChange} />
        )}
      </div>
    </div>
  );
}
