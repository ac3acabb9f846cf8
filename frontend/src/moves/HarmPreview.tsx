import { rich, t } from "../language";
import "./HarmPreview.css";
import type { Schemas } from "../api/types";
import { Heart } from "../art/Heart";

/** `brief` leaves the steps out. */
export function HarmPreview({ wounds, brief }: { wounds: Schemas["Hurt"][]; brief?: boolean }) {
  return (
    <div class="harm-preview" role="status" aria-label={t`Harm`}>
      {wounds.map(({ victim, name, harm, stuns, steps }, place) => (
        <div key={`${place}:${victim}`} class={harm > 0 || stuns ? "wound hurts" : "wound"}>
          <p class="row tight">
            <Heart full={harm > 0} size={24} />
            <strong class="grow">
              {stuns
                ? t`${name} is stunned`
                : harm
                  ? t`${name} takes ${harm} harm`
                  : t`${name} takes no harm`}
            </strong>
          </p>
          {!brief && (
            <ol class="small muted">
              {steps.map((step, order) => (
                <li key={`${order}:${step}`}>{step}</li>
              ))}
            </ol>
          )}
        </div>
      ))}
    </div>
  );
}

export function HarmSteps({ wounds }: { wounds: Schemas["Hurt"][] }) {
  return (
    <>
      {wounds.map(({ victim, name, steps }, place) => (
        <p key={`${place}:${victim}`} class="small muted">
          {rich`${<strong>{t`Harm to ${name}:`}</strong>} ${steps.join("; ")}.`}
        </p>
      ))}
    </>
  );
}
