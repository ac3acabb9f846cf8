import type { Character } from "../api/types";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { itemsOf } from "./TermFields";

export interface Arms {
  weapon?: string;
  unarmed?: boolean;
}

interface Props {
  character: Character;
  /** What to call leaving it to the server. */
  usual: string;
  arms: Arms;
  onChange: (arms: Arms) => void;
}

export function WeaponField({ character, usual, arms, onChange }: Props) {
  const weapons = itemsOf(character).filter(({ wieldable }) => wieldable);
  if (weapons.length === 0) return null;
  return (
    <Choices
      label={t`Weapon`}
      options={[
        { value: "", label: usual },
        ...weapons.map(({ id, name }) => ({ value: id, label: name })),
        { value: "unarmed", label: t`Bare hands` },
      ]}
      value={arms.unarmed ? "unarmed" : (arms.weapon ?? "")}
      onChange={(weapon) => onChange(weapon === "unarmed" ? { unarmed: true } : weapon ? { weapon } : {})}
    />
  );
}
