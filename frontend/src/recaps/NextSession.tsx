import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Row } from "../api/types";
import { Icon } from "../art/Icon";
import { campaign, hosting, narrating, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { language, t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { Place } from "./Place";
import { calendarFile, when } from "./when";

type Gathering = Row<"gatherings">;

const LENGTHS = [30, 60, 90, 120, 180, 240, 300, 360, 480];

export function NextSession() {
  const [planning, plan] = useState(false);
  const [last] = rows("gatherings");
  const planned = last && Date.parse(last.ends_at) > Date.now() ? last : undefined;
  const leads = narrating.value || hosting.value;
  if (!planned && !leads) return null;
  return (
    <Card class="next-session row wrap">
      <div class="row">
        <Icon name="hourglass" size={28} />
        <div class="recap-head grow">
          <h2>{planned ? when(planned.starts_at) : t`When do you meet next?`}</h2>
          <p class="aside small">
            {planned ? t`The next session` : t`Everybody sees it on Home, in their own time zone.`}
            {planned?.place && (
              <>
                {" · "}
                <Place place={planned.place} />
              </>
            )}
          </p>
        </div>
      </div>
      <div class="next-session-tools row tight wrap">
        {planned && <Button href={calendarFile(campaign.value?.id ?? "")}>{t`Add to my calendar`}</Button>}
        {leads && <Button onClick={() => plan(true)}>{planned ? t`Change the date` : t`Set a date`}</Button>}
      </div>
      {planning && <PlanDialog planned={planned} last={last} onClose={() => plan(false)} />}
    </Card>
  );
}

function PlanDialog({
  planned,
  last,
  onClose,
}: {
  planned?: Gathering;
  last?: Gathering;
  onClose: () => void;
}) {
  const [starts, setStarts] = useState(planned ? onThisClock(planned.starts_at) : "");
  const [minutes, setMinutes] = useState(last?.minutes ?? 180);
  const [place, setPlace] = useState(last?.place ?? "");
  const time = new Date(starts);
  async function save() {
    if (await orExplain(act("plan-next-session", { starts_at: time.toISOString(), minutes, place })))
      onClose();
  }
  async function callOff() {
    if (await withUndo(act("call-off-next-session", {}))) onClose();
  }
  return (
    <FormDialog
      title={t`The next session`}
      submitLabel={t`Set the date`}
      disabled={Number.isNaN(time.getTime())}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={t`When`}
        hint={t`By your own clock. Everybody else sees it by theirs.`}
        type="datetime-local"
        value={starts}
        onInput={setStarts}
      />
      <Select
        label={t`For about`}
        options={[...new Set([...LENGTHS, minutes])].map((value) => ({ value, label: length(value) }))}
        value={minutes}
        onChange={setMinutes}
      />
      <TextField
        label={t`Where`}
        hint={t`A kitchen, or a link to a call.`}
        value={place}
        onInput={setPlace}
      />
      {planned && (
        <Button variant="quiet" onClick={callOff}>
          {t`Call it off`}
        </Button>
      )}
    </FormDialog>
  );
}

function length(minutes: number) {
  const [amount, unit] = minutes >= 60 && minutes % 30 === 0 ? [minutes / 60, "hour"] : [minutes, "minute"];
  return amount.toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

function onThisClock(iso: string) {
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
