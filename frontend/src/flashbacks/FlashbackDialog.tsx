import { useState } from "preact/hooks";
import type { Row, Schemas } from "../api/types";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { type Choice, Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";

export type Setting = Pick<Row<"flashbacks">, "world" | "place" | "time">;
export const LONG_AGO: Setting = { world: "fairytale", place: "", time: "" };

const WORLDS: Choice<Schemas["FlashbackWorld"]>[] = [
  { value: "fairytale", label: t`The fairytale world` },
  { value: "mundane", label: t`The mundane world` },
];

/** Changes the flashback that it is given, or else starts one. */
export function FlashbackDialog({
  flashback,
  onClose,
}: {
  flashback?: Row<"flashbacks">;
  onClose: () => void;
}) {
  const { world, place, time } = flashback ?? LONG_AGO;
  const [setting, setSetting] = useState({ world, place, time });
  async function send() {
    const writing = flashback ? update("flashbacks", flashback.id, setting) : act("start-flashback", setting);
    if (await withUndo<object>(writing)) onClose();
  }
  return (
    <FormDialog
      title={flashback ? t`Where and when` : t`A flashback`}
      submitLabel={flashback ? t`So it was` : t`Slip back in time`}
      onSubmit={send}
      onClose={onClose}
    >
      <SettingFields value={setting} onChange={setSetting} />
    </FormDialog>
  );
}

export function SettingFields({ value, onChange }: { value: Setting; onChange: (value: Setting) => void }) {
  const change = (changes: Partial<Setting>) => onChange({ ...value, ...changes });
  return (
    <>
      <Choices
        label={t`In which world?`}
        options={WORLDS}
        value={value.world}
        onChange={(world) => change({ world })}
      />
      <TextField
        label={t`Where was it?`}
        hint={t`You may leave these blank, and say later.`}
        value={value.place}
        onInput={(place) => change({ place })}
      />
      <TextField label={t`When was it?`} value={value.time} onInput={(time) => change({ time })} />
    </>
  );
}
