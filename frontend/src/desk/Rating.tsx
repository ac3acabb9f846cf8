import type { Schemas } from "../api/types";
import { t } from "../language";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";

const WORDS = {
  weapon: { plain: t`Weapon`, magical: t`Magical weapon` },
  armor: { plain: t`Armor`, magical: t`Magical armor` },
};

interface Props {
  of: keyof typeof WORDS;
  presets?: Schemas["Preset"][];
  rating: number;
  magical: boolean;
  onRating: (rating: number) => void;
  onMagical: (magical: boolean) => void;
}

export function Rating({ of, presets = [], rating, magical, onRating, onMagical }: Props) {
  const options = presets.map((preset) => ({
    value: preset.rating,
    label: `${preset.rating} · ${preset.examples}`,
  }));
  if (!options.some(({ value }) => value === rating)) options.push({ value: rating, label: String(rating) });
  return (
    <div class="stack tight">
      <Select label={WORDS[of].plain} options={options} value={rating} onChange={onRating} />
      <Switch label={WORDS[of].magical} checked={magical} onChange={onMagical} />
    </div>
  );
}
