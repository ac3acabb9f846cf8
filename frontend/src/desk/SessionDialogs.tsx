import { useState } from "preact/hooks";
import { preps } from "../adversaries/prep";
import type { Schemas } from "../api/types";
import { campaign, ownSeat, rows, session } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { LONG_AGO, type Setting, SettingFields } from "../flashbacks/FlashbackDialog";
import { picking, present, reasonToHighlight, startHighlighting } from "../highlights/highlighting";
import { t } from "../language";
import { Button } from "../ui/Button";
import { type Choice, Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { Checklist } from "./Checklist";
import { useEnding } from "./useEnding";

const FATES: Choice<Schemas["FateMode"]>[] = [
  { value: "auto", label: t`Roll for everybody`, description: t`Each player gets a card to turn over.` },
  { value: "ask", label: t`Ask each player`, description: t`They roll for themselves.` },
  { value: "off", label: t`Not this time`, description: t`Fate leaves them be.` },
];

export function StartSessionDialog({ fromPaper, onClose }: { fromPaper?: boolean; onClose: () => void }) {
  const others = rows("seats").filter(({ id, role }) => role === "player" || id !== ownSeat.value?.id);
  const [away, setAway] = useState(others.flatMap((seat) => (seat.away ? [seat.id] : [])));
  const next = (session.value?.number ?? 0) + 1;
  const [typed, setTyped] = useState("");
  const number = Number(typed) || next;
  const reason = reasonToHighlight(away);
  const [wanted, setWanted] = useState<boolean>();
  const mayHighlight = present(away).length > 0 && !picking.value;
  const highlight = mayHighlight && (wanted ?? Boolean(reason));
  const [flashback, setFlashback] = useState<Setting>();
  async function start() {
    if (!(await withUndo(act("start-session", { away, number, flashback })))) return;
    if (highlight) await startHighlighting();
    onClose();
  }
  const footer = (
    <Button variant="primary" onClick={start}>
      {t`Begin`}
    </Button>
  );
  return (
    <Dialog title={t`Session ${number}`} onClose={onClose} footer={footer}>
      {others.length === 0 ? (
        <p>{t`Nobody else is seated yet. They can join once you have begun.`}</p>
      ) : (
        <Choices
          multiple
          label={t`Is anybody away?`}
          hint={t`Their characters sit out the scenes, and do not Test Fate.`}
          options={others.map(({ id, name }) => ({ value: id, label: name }))}
          value={away}
          onChange={setAway}
        />
      )}
      {fromPaper && (
        <TextField
          label={t`Session number`}
          hint={t`The one that you are about to play.`}
          type="number"
          inputMode="numeric"
          placeholder={String(next)}
          value={typed}
          onInput={setTyped}
        />
      )}
      {mayHighlight && (
        <Switch label={t`Pick highlights`} hint={reason} checked={highlight} onChange={setWanted} />
      )}
      {campaign.value?.game === "midsummer" && (
        <Switch
          label={t`The whole session is a flashback`}
          checked={Boolean(flashback)}
          onChange={(on) => setFlashback(on ? LONG_AGO : undefined)}
        />
      )}
      {flashback && <SettingFields value={flashback} onChange={setFlashback} />}
      {preps.value && <Checklist open />}
    </Dialog>
  );
}

export function EndSessionDialog({ onClose }: { onClose: () => void }) {
  const [test_fate, setFate] = useState(campaign.value?.options.test_fate);
  const [end, waiver] = useEnding(onClose);
  const footer = (
    <Button variant="primary" onClick={() => end((waive) => act("end-session", { test_fate, waive }))}>
      {t`End the session`}
    </Button>
  );
  return (
    <>
      <Dialog title={t`End session ${session.value?.number}`} onClose={onClose} footer={footer}>
        <p>{t`Wounds mend, and unspent boons fade.`}</p>
        <Choices label={t`Test Fate`} variant="cards" options={FATES} value={test_fate} onChange={setFate} />
      </Dialog>
      {waiver}
    </>
  );
}
