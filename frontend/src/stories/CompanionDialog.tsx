import type { Row } from "../api/types";
import { ownSeat, rows } from "../campaign/state";
import { act, update } from "../campaign/writes";
import { readyCompanions } from "../ideas/catalog";
import { IdeaField } from "../ideas/Ideas";
import { t } from "../language";
import { actFor } from "../story/acting";
import { type Story, shortNameOf } from "../story/cast";
import { anyOf } from "./chance";
import { playersOf } from "./players";
import { Returning } from "./Returning";
import { useEdits } from "./useEdits";
import { WordsDialog } from "./WordsDialog";

const TRAITS = [
  { name: "look", kind: "companion-look", label: t`What do they look like?` },
  { name: "talent", kind: "talent", label: t`What are they good at?` },
  { name: "flaw", kind: "flaw", label: t`What is their flaw?` },
  { name: "reason", kind: "reason", label: t`Why do they like the heroine?` },
  { name: "trouble", kind: "trouble", label: t`What trouble are they in?` },
] as const;

interface Props {
  story: Story;
  seat: string;
  /** One to change. Without it, the seat introduces one. */
  companion?: Row<"companions">;
  onClose: () => void;
}

export function CompanionDialog({ story, seat, companion, onClose }: Props) {
  const key = `companion:${companion?.id ?? `${story.id}:${seat}`}`;
  const edits = useEdits<"name" | (typeof TRAITS)[number]["name"]>(key, companion);
  const own = seat === ownSeat.value?.id;
  const onStage = playersOf(story).map((player) => player.companion);
  const earlier = companion ? [] : rows("companions").filter(({ id }) => !onStage.includes(id));

  function surprise() {
    const taken = [edits.value("name"), ...rows("companions").map(({ name }) => name)];
    const ready =
      anyOf(readyCompanions().filter(({ name }) => !taken.includes(name))) ?? anyOf(readyCompanions());
    if (!ready) return;
    const { name, look, talent, flaw, reason, trouble } = ready;
    edits.surprise({ name, look, talent, flaw, reason, trouble });
  }
  const save = () =>
    edits.save((changes, was) =>
      companion
        ? update("companions", companion.id, { ...changes, was })
        : act("introduce-companion", { ...changes, acting_for: own ? undefined : seat }),
    );
  async function bringBack(returning: string) {
    if (await actFor(seat, "introduce-companion", { returning })) onClose();
  }
  return (
    <WordsDialog
      title={own ? t`Your companion` : t`${shortNameOf(seat)}'s companion`}
      submitLabel={companion ? t`Save` : t`Join the story`}
      name={edits.value("name")}
      ideas={readyCompanions()}
      onSurprise={surprise}
      onSave={save}
      onClose={onClose}
      returning={<Returning label={t`An old friend?`} earlier={earlier} onPick={bringBack} />}
    >
      <IdeaField kind="companion-name" label={t`Name`} {...edits.field("name")} />
      {TRAITS.map(({ name, ...field }) => (
        <IdeaField key={name} long {...field} {...edits.field(name)} />
      ))}
    </WordsDialog>
  );
}
