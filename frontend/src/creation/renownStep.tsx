import { figures } from "../api/catalog";
import type { Seat } from "../api/types";
import { party, rows } from "../campaign/state";
import { t } from "../language";
import { DEEDS } from "../sheet/deeds";
import { type Renown, statName } from "../sheet/stats";
import { Choices } from "../ui/Choices";
import { Stepper } from "../ui/Stepper";
import { signed } from "../ui/signed";
import { TextArea } from "../ui/TextArea";
import { popularityOf, type Step, type StepProps } from "./draft";
import { budgetAt } from "./itemsStep";

const ASKING = {
  popularity: {
    about: t`Tell the table your True Name. Fame keeps a fairytale alive, but the forgotten keep more treasures.`,
    others: t`Other players`,
    question: t`How many of them can name one of your deeds?`,
  },
  destiny: {
    about: t`Your tale is still to come. Ask the table what you are fated to do.`,
    others: t`Other players`,
    question: t`How many of them can foretell a deed of yours?`,
  },
  obligation: {
    about: t`Duty holds you here, and not fame. When a duty makes trouble, you mark experience.`,
    others: t`Other characters`,
    question: t`To how many of them do you owe a duty?`,
  },
};

export const renownStep: Step = {
  slug: "renown",
  title: t`Who remembers you?`,
  fields: ["deeds", "named_by", "out_of"],
  Body,
  lacks: (draft) => popularityOf(draft) === undefined && t`Ask the table, then choose an answer.`,
};

/** Where the count starts. The table has the last word, since some may have yet to join. */
function seatedBeside(seat: Seat, renown: Renown) {
  const players = rows("seats").filter(({ id, role }) => role === "player" && id !== seat.id);
  if (renown !== "obligation") return players.length;
  return party.value.length + players.filter(({ id }) => !party.value.some((pc) => pc.seat === id)).length;
}

function howMany(count: number, others: number) {
  if (count === 0) return t`Nobody`;
  return count === others && count > 1 ? t`All of them` : t`${count} of them`;
}

function Body({ seat, draft, change }: StepProps) {
  const scales = figures()?.popularity_scales ?? [];
  const others = Math.min(draft.out_of ?? seatedBeside(seat, draft.renown), scales.length - 1);
  const words = ASKING[draft.renown];
  const { label, placeholder } = DEEDS[draft.renown];
  return (
    <>
      <Choices
        label={t`What keeps you in the world?`}
        options={(Object.keys(ASKING) as Renown[]).map((value) => ({
          value,
          label: statName("popularity", value),
        }))}
        value={draft.renown}
        onChange={(renown) => change({ renown })}
      />
      <p class="aside">{words.about}</p>
      <div>
        <Stepper
          label={words.others}
          value={others}
          max={scales.length - 1}
          onChange={(out_of) => change({ out_of, named_by: null })}
        />
        <p class="aside small">
          {others
            ? t`Count any who have yet to join, but not the narrator.`
            : t`Nobody else is here yet. Count those who are coming, but not the narrator.`}
        </p>
      </div>
      <Choices
        label={words.question}
        variant="cards"
        options={(scales[others] ?? []).map((fame, count) => ({
          value: count,
          label: howMany(count, others),
          description: t`${statName("popularity", draft.renown)} ${signed(fame)}, and items worth ${budgetAt(fame)}`,
        }))}
        value={draft.named_by}
        onChange={(named_by) => change({ named_by, out_of: others })}
      />
      <TextArea
        label={label}
        hint={t`If you like. It goes on your sheet.`}
        placeholder={placeholder}
        value={draft.deeds}
        onInput={(deeds) => change({ deeds })}
      />
    </>
  );
}
