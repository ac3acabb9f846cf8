import { useState } from "preact/hooks";
import type { Entry, RollCard } from "../api/types";
import { Die } from "../art/Die";
import { isFaceDown } from "../campaign/rollNews";
import { find, plays } from "../campaign/state";
import { undo } from "../campaign/undo";
import { t } from "../language";
import { CorrectDialog } from "../moves/CorrectDialog";
import { Badge } from "../ui/Badge";
import { Confirm } from "../ui/Confirm";
import { classes } from "../ui/classes";
import { IconButton } from "../ui/IconButton";
import { type Line, type Passage as Props, unspoiled } from "./passages";

const UNSEATS = ["join", "approve-claim"];

export function Passage({ kind, entry, lines }: Props) {
  const [asking, setAsking] = useState(false);
  const told = unspoiled(lines, isFaceDown);
  const hidesFate = told.some(({ roll }) => roll && isFaceDown(roll.id));
  const roll = told.find((line) => line.roll)?.roll;
  return (
    <li
      class={classes(
        "passage",
        `passage-${kind}`,
        entry.undone && "undone",
        entry.verb === "undo" && "aside",
      )}
    >
      <div class="grow">
        {entry.undone && <span class="rubric">{t`Undone`}</span>}
        {kind === "text" ? (
          told.map((line, index) => <Told key={index} line={line} entry={entry} />)
        ) : (
          <h3>{told.map(({ text }) => text.replace(/\.$/, "")).join(". ")}</h3>
        )}
      </div>
      <div class="passage-tools">
        {roll && entry.actor && !entry.undone && <Correct roll={roll} />}
        {entry.can_undo && (
          <IconButton
            icon="undo"
            label={hidesFate ? t`Undo` : t`Undo: ${told[0]?.text}`}
            onClick={() => (UNSEATS.includes(entry.verb) ? setAsking(true) : undo(entry.id))}
          />
        )}
      </div>
      {asking && (
        <Confirm
          title={t`Undo this?`}
          confirmLabel={t`Take the seat back`}
          danger
          onConfirm={() => undo(entry.id)}
          onClose={() => setAsking(false)}
        >
          <p>{entry.text}</p>
          <p>{t`Undoing it cuts that phone off at once.`}</p>
        </Confirm>
      )}
    </li>
  );
}

function Told({ line: { text, roll, details, secret }, entry }: { line: Line; entry: Entry }) {
  if (roll && isFaceDown(roll.id)) {
    const name = find("characters", roll.character)?.true_name;
    return <p class="aside told">{t`${name}'s fate lies face down.`}</p>;
  }
  if (entry.verb === "remember") {
    return (
      <figure class="remembered">
        <blockquote class="told">{text}</blockquote>
        <figcaption class="rubric">{find("seats", entry.actor)?.name}</figcaption>
      </figure>
    );
  }
  const words = (
    <>
      <span class="told">{text}</span> {secret && <Badge tone="gilt">{t`Secret`}</Badge>}
    </>
  );
  if (roll) {
    return (
      <div class={`told-roll ${roll.band}`}>
        <p>{words}</p>
        <p class="row tight small muted">
          {roll.dice.length > 1
            ? roll.dice.map((face, index) => <Die key={index} face={face} size={24} />)
            : null}
          <span class="told grow">{roll.working}</span>
        </p>
      </div>
    );
  }
  if (details.length === 0) return <p>{words}</p>;
  return (
    <details>
      <summary>{words}</summary>
      <ul class="small muted">
        {details.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ul>
    </details>
  );
}

function Correct({ roll }: { roll: RollCard }) {
  const [open, setOpen] = useState(false);
  const character = find("characters", roll.character);
  if (!character || !plays(character.seat)) return null;
  return (
    <>
      <IconButton
        icon="quill"
        label={t`Fix ${character.true_name}'s ${roll.move_name}`}
        onClick={() => setOpen(true)}
      />
      {open && <CorrectDialog roll={roll} onClose={() => setOpen(false)} />}
    </>
  );
}
