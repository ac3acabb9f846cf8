import { useState } from "preact/hooks";
import { IdeaField } from "../ideas/Ideas";
import { plural, t } from "../language";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { useDraft } from "../ui/useDraft";
import { actFor } from "./acting";
import { calledIn, partyOf } from "./cast";
import { victims } from "./turns";
import type { Turn } from "./useTurn";

export const WORDING = {
  injury: { label: t`What is the Injury?`, hint: t`One thing that they cannot do, such as “Cannot swim”.` },
  division: { label: t`What parts them?` },
};
const DEEDS = {
  injure: { kind: "injury", title: t`Give an Injury`, submit: t`Injure`, who: t`Who is hurt?` },
  divide: { kind: "division", title: t`Make a Division`, submit: t`Divide`, who: t`Who is cut off?` },
} as const;

interface Props {
  turn: Turn;
  verb: keyof typeof DEEDS;
  onClose: () => void;
}

export function AfflictDialog({ turn, verb, onClose }: Props) {
  const { story } = turn;
  const { kind, title, submit, who } = DEEDS[verb];
  const [text, setText] = useDraft(`${kind}:${story.id}`, "");
  const [picked, pick] = useState<string>();
  const [pickedOther, pickOther] = useState<string>();
  const everybody = victims(story, verb);
  const open = everybody.filter(({ whyNot }) => !whyNot);
  const reasons = [...new Set(everybody.flatMap(({ whyNot }) => whyNot ?? []))];
  const seat = (open.find((each) => each.seat === picked) ?? open[0])?.seat;
  const others = partyOf(story).filter((other) => other !== seat);
  const from_seat = others.find((other) => other === pickedOther) ?? others[0];
  const costsHerRoll = verb === "injure" && seat === story.heroine_player && story.phase !== "aftermath";

  async function inflict() {
    if (!seat) return;
    const doing =
      verb === "divide" && from_seat
        ? actFor(turn.seat, "divide", { seat, from_seat, text })
        : actFor(turn.seat, "injure", { seat, text });
    if (!(await doing)) return;
    setText(undefined);
    onClose();
  }

  return (
    <FormDialog title={title} submitLabel={submit} disabled={!seat} onSubmit={inflict} onClose={onClose}>
      <Choices
        label={who}
        variant="cards"
        hint={reasons.join(" ") || undefined}
        options={open.map(({ seat, cost }) => ({
          value: seat,
          label: calledIn(story, seat),
          description: cost > 0 ? plural(cost, "Costs {0} drama point", "Costs {0} drama points") : t`Free`,
        }))}
        value={seat}
        onChange={pick}
      />
      {verb === "divide" && (
        <Choices
          label={t`From whom?`}
          hint={t`Everybody else then picks a side.`}
          options={others.map((value) => ({ value, label: calledIn(story, value) }))}
          value={from_seat}
          onChange={pickOther}
        />
      )}
      <IdeaField kind={kind} {...WORDING[kind]} value={text} onInput={setText} />
      <p class="aside small">
        {t`It lasts until the next chapter ends.`}{" "}
        {costsHerRoll && t`She also gets −1 on this chapter's roll.`}
      </p>
    </FormDialog>
  );
}
