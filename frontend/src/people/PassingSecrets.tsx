import { useEffect, useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Schemas, Seat } from "../api/types";
import { narrating } from "../campaign/state";
import { act } from "../campaign/writes";
import { t } from "../language";

interface Props {
  seat: Seat;
  verb: "appoint-narrator" | "hand-over-campaign";
}

export function PassingSecrets({ seat, verb }: Props) {
  const [secrets, setSecrets] = useState<Schemas["SecretsOfAKind"][] | null>();
  useEffect(() => {
    if (!narrating.value) return;
    orExplain(act(verb, { seat: seat.id, preview: true })).then((reply) => setSecrets(reply?.result.secrets));
  }, [seat.id, verb]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with nothing to focus, a keyboard could not scroll the dialog
    <section class="stack tight" aria-label={t`The secrets that pass`} tabIndex={0}>
      <h3>{t`The secrets that pass`}</h3>
      {!narrating.value && (
        <p>
          {t`All that the narrator keeps: adversaries, clocks, hidden NPCs, the diary, and notes written for the narrator. You are not told what there is, or how much, since you play.`}
        </p>
      )}
      {secrets?.length === 0 && <p>{t`There are none that ${seat.name} cannot read already.`}</p>}
      {secrets && secrets.length > 0 && (
        <ul class="list">
          {secrets.map(({ kind, label, count, names }) => (
            <li key={kind}>
              <strong>{t`${label}: ${count}`}</strong>
              {names.length > 0 && (
                <p class="aside small">
                  {names.join(" · ")}
                  {count > names.length && " · …"}
                </p>
              )}
            </li>
          ))}
        </ul>
      )}
      <p class="aside small">{t`Private notes stay with whoever wrote them.`}</p>
    </section>
  );
}
