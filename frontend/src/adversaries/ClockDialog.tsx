import { useState } from "preact/hooks";
import { ClockFace, hourInWords, MIDNIGHT } from "../art/ClockFace";
import { withUndo } from "../campaign/undo";
import { create, remove, update } from "../campaign/writes";
import { AddLine } from "../desk/AddLine";
import { t } from "../language";
import { LiveText } from "../sheet/LiveText";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { IconButton } from "../ui/IconButton";
import { Select } from "../ui/Select";
import { Events } from "./ClockFigure";
import { type Clock, dialOf, eventsOf } from "./clocks";

const HOURS = Array.from({ length: MIDNIGHT + 1 }, (_, value) => ({ value, label: hourInWords(value) }));

export function ClockDialog({ clock, onClose }: { clock: Clock; onClose: () => void }) {
  const footer = (
    <Button variant="primary" onClick={onClose}>
      {t`Done`}
    </Button>
  );
  return (
    <Dialog title={clock.name} onClose={onClose} footer={footer}>
      <div class="row centered">
        <ClockFace {...dialOf(clock)} size={176} />
      </div>
      <Events
        events={eventsOf(clock)}
        links
        action={({ id, text }) => (
          <IconButton
            icon="trash"
            label={t`Remove: ${text}`}
            onClick={() => withUndo(remove("events", id))}
          />
        )}
      />
      <NewEvent clock={clock} />
      <details>
        <summary>{t`Change the clock`}</summary>
        <div class="stack">
          <LiveText
            label={t`Name`}
            draftKey={`${clock.id}:name`}
            saved={clock.name}
            save={(name, was) => update("clocks", clock.id, { name, was: { name: was } })}
          />
          <Select
            label={t`Set the hand`}
            hint={t`It waits for no other clock, and sets none off.`}
            options={HOURS}
            value={clock.hour}
            onChange={(hour) => withUndo(update("clocks", clock.id, { hour }))}
          />
          <Button variant="danger" icon="trash" onClick={() => withUndo(remove("clocks", clock.id))}>
            {t`Take the clock away`}
          </Button>
        </div>
      </details>
    </Dialog>
  );
}

function NewEvent({ clock }: { clock: Clock }) {
  const [picked, pick] = useState<number>();
  const taken = eventsOf(clock).map(({ hour }) => hour);
  const free = HOURS.filter(({ value }) => value > clock.hour && !taken.includes(value));
  const hour = (free.find(({ value }) => value === picked) ?? free.at(-1))?.value;
  if (!hour) return null;
  return (
    <div class="stack tight">
      <Select label={t`A new event, at`} options={free} value={hour} onChange={pick} />
      <AddLine
        label={t`What happens then`}
        placeholder={t`The bridge gives way`}
        draft={`${clock.id}:event`}
        deeds={[
          { label: t`Add`, make: (text) => withUndo(create("events", { clock: clock.id, hour, text })) },
        ]}
      />
    </div>
  );
}
