import { t } from "../language";
import { STATS, statName } from "../sheet/stats";
import { Choices } from "../ui/Choices";
import { signed } from "../ui/signed";
import { lineOf, type Step, type StepProps } from "./draft";

export const statsStep: Step = {
  slug: "stats",
  title: t`What are you made of?`,
  Body,
  lacks: (draft, book) => !lineOf(draft, book) && t`Choose a stat line to go on.`,
};

function Body({ draft, book, change }: StepProps) {
  const options = (book?.stat_lines ?? []).map((line) => ({
    value: line.name,
    label: line.name,
    description: (
      <span class="creation-line">
        {STATS.filter((stat) => stat !== "popularity").map((stat) => (
          <span key={stat}>
            {statName(stat)} <strong>{signed(line[stat])}</strong>{" "}
          </span>
        ))}
      </span>
    ),
  }));
  return (
    <>
      <p class="aside">
        {t`Courage dares, Brawn fights, Cunning fibs, and Wisdom sees what is really there.`}
      </p>
      <Choices
        label={t`Stat line`}
        hideLabel
        variant="cards"
        options={options}
        value={draft.stat_line}
        onChange={(stat_line) => change({ stat_line })}
      />
    </>
  );
}
