import { signal } from "@preact/signals";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { reopen } from "./edition";
import { reachable } from "./reach";

const putOff = signal(false);

export function NewEdition() {
  // With no service worker, a reload out of reach would lose the app.
  if (putOff.value || !(reachable.value || navigator.serviceWorker?.controller)) return null;
  const later = () => {
    putOff.value = true;
  };
  return (
    <Card class="row tight wrap spread">
      <div role="status">
        <p>{t`A new edition of Fablekeep is ready.`}</p>
        <p class="aside small">{t`Your drafts and unsent changes come along.`}</p>
      </div>
      <div class="row tight">
        <Button onClick={reopen}>{t`Update now`}</Button>
        <Button variant="quiet" onClick={later}>
          {t`Later`}
        </Button>
      </div>
    </Card>
  );
}
