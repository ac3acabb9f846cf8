import { t } from "../language";
import { Choices } from "../ui/Choices";
import { TextField } from "../ui/TextField";
import { UNNAMED } from "./stakes";

/** For each worth, from 0 to 3. */
const SAMPLES = {
  deed: [
    [t`An errand`, t`A swept doorstep`],
    [t`A day's toil`, t`A burglary`, t`A good word`, t`Safe passage`],
    [t`A hand in marriage`, t`A year locked away`, t`An enchantment`, t`A foe slain`],
    [t`A lifetime's service`, t`A firstborn`, t`True love's first kiss`],
  ],
  thing: [
    [t`A cow`, t`A bunch of roses`, t`A shelf of books`],
    [t`A sports car`, t`A small charm`, t`A shadow`],
    [t`A mansion`, t`An enchanted blade`],
    [t`A crown and title`, t`A vast fortune`],
  ],
};

const asOption = <Value extends string | number>(value: Value) => ({ value, label: String(value) });

interface WorthProps {
  worths: number[];
  worth: number;
  onChange: (worth: number) => void;
}

export function WorthField({ worths, worth, onChange }: WorthProps) {
  return <Choices label={t`Worth`} options={worths.map(asOption)} value={worth} onChange={onChange} />;
}

interface Props extends Omit<WorthProps, "onChange"> {
  kind: keyof typeof SAMPLES;
  name: string;
  onChange: (changes: { name?: string; worth?: number }) => void;
}

/** What a deed or a thing is, and its worth, with samples of that worth to tap in place of typing. */
export function WorthFields({ kind, name, worth, worths, onChange }: Props) {
  const isSample = SAMPLES[kind].flat().includes(name);
  return (
    <>
      {worths.length > 1 && (
        <WorthField
          worths={worths}
          worth={worth}
          onChange={(worth) => onChange({ worth, name: isSample ? "" : name })}
        />
      )}
      <div class="small">
        <Choices
          label={t`Worth ${worth}, such as`}
          options={(SAMPLES[kind][worth] ?? []).map(asOption)}
          value={name}
          onChange={(name) => onChange({ name })}
        />
      </div>
      <TextField
        label={kind === "deed" ? t`The deed` : t`The thing`}
        placeholder={UNNAMED[kind]}
        value={name}
        onInput={(name) => onChange({ name })}
      />
    </>
  );
}
