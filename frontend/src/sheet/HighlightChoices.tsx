import type { Stat } from "../api/types";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { signed } from "../ui/signed";
import { type Renown, STATS, statName } from "./stats";

interface Props {
  stats: Record<Stat, number>;
  renown?: Renown;
  value: Stat[];
  onChange: (highlights: Stat[]) => void;
}

/** A third choice takes the place of the oldest. */
export function HighlightChoices({ stats, renown, value, onChange }: Props) {
  return (
    <>
      <p>
        {t`Rolling a highlighted stat marks experience, hit or miss. The most popular player picks one for you, and the narrator picks the other.`}
      </p>
      <Choices
        multiple
        label={t`Two highlights`}
        options={STATS.map((stat) => ({
          value: stat,
          label: `${statName(stat, renown)} ${signed(stats[stat])}`,
        }))}
        value={value}
        onChange={(chosen) => onChange(chosen.slice(-2))}
      />
    </>
  );
}
