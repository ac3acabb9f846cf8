import { t } from "../language";
import { TextField } from "../ui/TextField";

interface Props {
  asks: string;
  value?: string;
  onInput: (detail: string) => void;
}

export function DetailField({ asks, value = "", onInput }: Props) {
  if (!asks) return null;
  return (
    <TextField
      label={asks}
      placeholder={t`A few words, if you like`}
      autocomplete="off"
      {...{ value, onInput }}
    />
  );
}
