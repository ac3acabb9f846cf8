import { useState } from "preact/hooks";
import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create, remove } from "../campaign/writes";
import { t } from "../language";
import { navigate, path, query } from "../router";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { moment } from "../ui/moment";
import { Section } from "../ui/Section";
import { InviteDialog } from "./InviteDialog";
import { liveInvites, spaced } from "./live";

const SPANS = [
  { value: 6, label: t`Six hours` },
  { value: 24 * 7, label: t`A week` },
  { value: 24 * 365, label: t`A year` },
];

export function Invites() {
  const [hours, setHours] = useState(24 * 7);
  const invites = liveInvites();
  return (
    <Section title={t`Invites`}>
      <Button variant="primary" icon="qr" onClick={() => navigate("?invite", { replace: true })}>
        {t`Show the invite`}
      </Button>
      {invites.length === 0 ? (
        <p class="aside">{t`No invite is open, so nobody new can come in.`}</p>
      ) : (
        <ul class="list">
          {invites.map(({ id, code, seat, expires_at }) => (
            <li key={id} class="row">
              <div class="grow">
                <strong>{spaced(code)}</strong>
                <p class="small muted">
                  {seat
                    ? t`For ${find("seats", seat)?.name}, until ${moment(expires_at)}`
                    : t`For anyone, until ${moment(expires_at)}`}
                </p>
              </div>
              <Button
                variant="quiet"
                aria-label={t`Revoke ${spaced(code)}`}
                onClick={() => withUndo(remove("invites", id))}
              >
                {t`Revoke`}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <details>
        <summary>{t`Make another invite`}</summary>
        <div class="stack">
          <Choices label={t`Good for`} options={SPANS} value={hours} onChange={setHours} />
          <Button onClick={() => withUndo(create("invites", { hours }))}>{t`Make the invite`}</Button>
        </div>
      </details>
      {query.value.has("invite") && <InviteDialog onClose={() => navigate(path.value, { replace: true })} />}
    </Section>
  );
}
