import "./UnsentDialog.css";
import { inPlainView } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import type { Change } from "./change";
import { deedOf, wordsOf } from "./describing";
import { Refused } from "./Refused";
import { sendNow, trouble } from "./sender";
import { changes, discard, inMemoryOnly, takeBack, waiting } from "./store";

const TROUBLES = {
  network: t`The table cannot be reached. These will go by themselves, in order, as soon as it can.`,
  "sign-in": t`You are no longer signed in. Sign in again as yourself, and these will go by themselves.`,
  server: t`The host's computer cannot take the first of these just now. Fablekeep will keep trying.`,
};

export function UnsentDialog({ onClose }: { onClose: () => void }) {
  const refusals = changes.value.filter(({ refusal }) => refusal);
  const cause = trouble.value?.with;
  const footer = cause && <Button onClick={sendNow}>{t`Try now`}</Button>;
  return (
    <Dialog title={t`Unsent changes`} onClose={onClose} footer={footer}>
      {changes.value.length === 0 ? (
        <EmptyState title={t`Nothing is waiting`}>{t`The table has every change that you kept.`}</EmptyState>
      ) : (
        inMemoryOnly.value && (
          <p class="field-error">{t`This browser cannot store them, so keep this page open until they have gone.`}</p>
        )
      )}
      {refusals.map((change) => (
        <Card key={change.key} variant="prompt" class="stack tight">
          <Heading change={change} />
          {veiled(change) ? (
            <p>{t`It was refused. Look again when the table cannot see.`}</p>
          ) : (
            <Refused change={change} />
          )}
        </Card>
      ))}
      {waiting.value.length > 0 && (
        <>
          <p class="aside">{cause ? TROUBLES[cause] : t`These are on their way to the table.`}</p>
          <ol class="list" aria-label={t`Waiting`}>
            {waiting.value.map((change) => (
              <Waiting key={change.key} change={change} />
            ))}
          </ol>
        </>
      )}
    </Dialog>
  );
}

function Waiting({ change }: { change: Change }) {
  const stuck = change === waiting.value[0] && trouble.value?.with === "server";
  // Later changes may be built on it, so only the last can be taken back.
  const last = change === waiting.value.at(-1) && !change.tried;
  return (
    <li class="stack tight">
      <Heading change={change} />
      {!veiled(change) &&
        wordsOf(change).map(({ field, text }) =>
          text && text !== change.subject ? (
            <blockquote key={field} class="unsent-words">
              {text}
            </blockquote>
          ) : null,
        )}
      {(stuck || last) && (
        <div class="row small">
          <Button icon={stuck ? "trash" : "undo"} onClick={() => (stuck ? discard : takeBack)(change.key)}>
            {stuck ? t`Give up on it` : t`Take it back`}
          </Button>
        </div>
      )}
    </li>
  );
}

function Heading({ change }: { change: Change }) {
  const made = new Date(change.at);
  const today = made.toDateString() === new Date().toDateString();
  return (
    <div>
      <p class="row tight">
        <strong class="grow">{veiled(change) ? t`Something secret.` : deedOf(change)}</strong>
        <time class="unsent-when aside small" dateTime={made.toISOString()}>
          {made.toLocaleString(
            undefined,
            today ? { timeStyle: "short" } : { day: "numeric", month: "short" },
          )}
        </time>
      </p>
      {change.subject && !veiled(change) && <p class="unsent-subject muted small">{change.subject}</p>}
    </div>
  );
}

function veiled({ secret }: Change) {
  return secret && inPlainView.value;
}
