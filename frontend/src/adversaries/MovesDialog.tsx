import { useState } from "preact/hooks";
import type { Prompt } from "../api/types";
import { isFaceDown } from "../campaign/rollNews";
import { find, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import type { Ploy } from "./narrating";
import { GroupedPloys, Ploys } from "./Ploys";

interface Props {
  title: string;
  ploys: Ploy[];
  grouped?: boolean;
  onClose: () => void;
}

/** Moves to make at any time. While a miss is waiting, they answer it unless told otherwise. */
export function MovesDialog({ title, ploys, grouped, onClose }: Props) {
  const offeredBy = ({ options }: Prompt) =>
    ploys.filter((ploy) => options.some(({ key }) => key === ploy.key));
  const waiting = rows("prompts").filter(
    ({ kind, outcome }) => kind === "narrator-move" && !(outcome && isFaceDown(outcome.id)),
  );
  const [picked, pick] = useState(waiting.at(-1)?.id);
  const misses = waiting.filter((miss) => offeredBy(miss).length > 0);
  const miss = misses.find(({ id }) => id === picked);
  const List = grouped ? GroupedPloys : Ploys;

  async function say(prompt: string, key: string) {
    if (await withUndo(act("answer", { prompt, picks: [key] }))) onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {misses.length > 0 && (
        <Select
          label={t`In answer to`}
          options={[...misses.map(asOption), { value: "", label: t`No miss: it is just my turn` }]}
          value={miss?.id ?? ""}
          onChange={pick}
        />
      )}
      <List
        ploys={miss ? offeredBy(miss) : ploys}
        miss={miss}
        say={miss && ((key) => say(miss.id, key))}
        onMade={onClose}
      />
    </Dialog>
  );
}

function asOption({ id, character, title }: Prompt) {
  return { value: id, label: t`${find("characters", character)?.true_name}'s miss on ${title}` };
}
