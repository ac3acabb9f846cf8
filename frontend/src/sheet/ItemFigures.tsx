import { figures } from "../api/catalog";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { TagsField } from "./TagsField";
import { type Rated, ratingOf, withRating } from "./tags";

const WEALTHS = [0, 1, 2, 3].map((value) => ({ value, label: String(value) }));
const UNRATED = -1;

interface Props {
  wealth: number;
  tags: string[];
  onChange: (changes: { wealth?: number; tags?: string[] }) => unknown;
}

export function ItemFigures({ wealth, tags, onChange }: Props) {
  const rated = { tags, onChange };
  return (
    <>
      <Choices
        label={t`Wealth`}
        options={WEALTHS}
        value={wealth}
        onChange={(wealth) => onChange({ wealth })}
      />
      <RatingField kind="weapon" label={t`As a weapon`} presets={figures()?.weapons} {...rated} />
      <RatingField kind="armor" label={t`As armor`} presets={figures()?.armor} {...rated} />
      <TagsField tags={tags} onChange={(tags) => onChange({ tags })} />
    </>
  );
}

interface RatingProps extends Omit<Props, "wealth"> {
  kind: Rated;
  label: string;
  presets?: Schemas["Preset"][];
}

function RatingField({ kind, label, presets = [], tags, onChange }: RatingProps) {
  const rating = ratingOf(tags, kind);
  const options = [
    { value: UNRATED, label: t`No rating` },
    ...presets.map(({ rating, examples }) => ({ value: rating, label: `${rating}: ${examples}` })),
  ];
  if (rating && !options.some(({ value }) => value === rating.value)) {
    options.push({ value: rating.value, label: String(rating.value) });
  }
  const rate = (value: number, magical = false) =>
    onChange({ tags: withRating(tags, kind, value === UNRATED ? undefined : { value, magical }) });
  return (
    <>
      <Select
        label={label}
        options={options}
        value={rating?.value ?? UNRATED}
        onChange={(value) => rate(value, rating?.magical)}
      />
      {rating && (
        <Switch
          label={kind === "weapon" ? t`Magical weapon` : t`Magical armor`}
          checked={rating.magical}
          onChange={(magical) => rate(rating.value, magical)}
        />
      )}
    </>
  );
}
