import type { Stat } from "../api/types";
import { t } from "../language";
import { STATS, statName } from "../sheet/stats";
import { type Choice, Choices } from "../ui/Choices";
import { Section } from "../ui/Section";
import { Stepper } from "../ui/Stepper";
import { signed } from "../ui/signed";
import type { PartProps } from "./draft";

const RENOWNS = (["popularity", "destiny", "obligation"] as const).map((value) => ({
  value,
  label: statName("popularity", value),
}));
const HEARTS: Choice<number | "all">[] = [
  { value: "all", label: t`All` },
  ...[4, 3, 2, 1, 0].map((value) => ({ value, label: String(value) })),
];

export function Stats({ draft, change }: PartProps) {
  const name = (stat: Stat) => statName(stat, draft.renown);
  return (
    <Section title={t`Stats`}>
      <p class="aside small">{t`As they stand now, with all that moves and improvements have added.`}</p>
      {STATS.map((stat) => (
        <Stepper
          key={stat}
          label={name(stat)}
          min={-3}
          max={3}
          format={signed}
          value={draft.stats[stat]}
          onChange={(value) => change({ stats: { ...draft.stats, [stat]: value } })}
        />
      ))}
      <Choices
        label={t`The fifth stat is`}
        options={RENOWNS}
        value={draft.renown}
        onChange={(renown) => change({ renown })}
      />
      <Choices
        multiple
        label={t`Highlights`}
        options={STATS.map((stat) => ({ value: stat, label: name(stat) }))}
        value={draft.highlights}
        onChange={(chosen) => change({ highlights: chosen.slice(-2) })}
      />
    </Section>
  );
}

export function Tracks({ draft, change, error }: PartProps) {
  return (
    <Section title={t`Tracks`}>
      <Choices
        label={t`Hearts left`}
        options={HEARTS}
        error={error("hearts")}
        value={draft.hearts ?? "all"}
        onChange={(hearts) => change({ hearts: typeof hearts === "number" ? hearts : null })}
      />
      <Stepper
        label={t`Experience`}
        max={4}
        value={draft.experience}
        onChange={(experience) => change({ experience })}
      />
      <Stepper label={t`Boons`} max={99} value={draft.boons} onChange={(boons) => change({ boons })} />
    </Section>
  );
}
