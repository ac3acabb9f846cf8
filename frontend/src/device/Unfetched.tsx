import { useEffect, useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/Button";
import { reopen } from "./edition";
import { probe, reachable } from "./reach";

let missedWhileAway = false;

/** Stands in for a screen whose code did not come. Browsers remember a failed import, so only a reload mends it. */
export function Unfetched() {
  const [asked, setAsked] = useState(false);
  const away = !reachable.value;
  useEffect(() => {
    probe().then(() => setAsked(true));
  }, []);
  useEffect(() => {
    missedWhileAway ||= away;
    const busy = document.querySelector("dialog[open], input:focus, textarea:focus");
    if (missedWhileAway && asked && !away && !busy) reopen();
  }, [away, asked]);
  return (
    <div class="stack centered" role="alert">
      <p>{t`This page could not be fetched.`}</p>
      {away ? (
        <p class="aside small">{t`It will open when the table is back within reach.`}</p>
      ) : (
        <Button onClick={async () => (await probe()) && reopen()}>{t`Try again`}</Button>
      )}
    </div>
  );
}
