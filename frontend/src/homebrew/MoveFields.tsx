import type { Stat } from "../api/types";
import { t } from "../language";
import { STATS, statName } from "../sheet/stats";
import { Choices } from "../ui/Choices";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";

export interface QuickMove {
  name: string;
  text: string;
  stat: Stat | null;
  strong: string;
  weak: string;
  miss: string;
}

export const BLANK_MOVE: QuickMove = { name: "", text: "", stat: null, strong: "", weak: "", miss: "" };

const ROLLED_WITH = [
  { value: "none" as const, label: t`No roll` },
  ...STATS.map((stat) => ({ value: stat, label: statName(stat) })),
];
const RESULTS = [
  ["strong", t`On 10 or more`, t`It works`],
  ["weak", t`On 7 to 9`, t`It works, at a cost`],
  ["miss", t`On 6 or less`, t`The narrator makes a move`],
] as const;

/** Results that were typed before the stat was taken away are left behind. */
export function toSend({ name, text, stat, strong, weak, miss }: QuickMove): QuickMove {
  return stat ? { name, text, stat, strong, weak, miss } : { ...BLANK_MOVE, name, text };
}

interface Props {
  move: QuickMove;
  error: (field: string) => string | undefined;
  onChange: (changes: Partial<QuickMove>) => void;
}

export function MoveFields({ move, error, onChange }: Props) {
  return (
    <>
      <TextField
        label={t`Move name`}
        required
        error={error("name")}
        value={move.name}
        onInput={(name) => onChange({ name })}
      />
      <TextArea
        label={t`What it does`}
        required
        placeholder={t`When you whistle for the North Wind…`}
        error={error("text")}
        value={move.text}
        onInput={(text) => onChange({ text })}
      />
      <Choices
        label={t`Rolled with`}
        options={ROLLED_WITH}
        value={move.stat ?? "none"}
        onChange={(stat) => onChange({ stat: stat === "none" ? null : stat })}
      />
      {move.stat &&
        RESULTS.map(([band, label, plain]) => (
          <TextField
            key={band}
            label={label}
            placeholder={plain}
            error={error(band)}
            value={move[band]}
            onInput={(text) => onChange({ [band]: text })}
          />
        ))}
    </>
  );
}
