import { Emblem } from "../art/Emblem";
import { Icon } from "../art/Icon";
import { ownSeat, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { AddLine } from "../desk/AddLine";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Section } from "../ui/Section";
import { NEEDS } from "./NeedField";
import { type Adversary, isAtLarge, methodsOf, STATUSES } from "./prep";

export function Adversaries() {
  const atLarge = rows("adversaries").filter(isAtLarge);
  const past = rows("adversaries").filter((adversary) => !isAtLarge(adversary));
  return (
    <Section id="adversaries" title={t`Adversaries`}>
      {atLarge.length === 0 ? (
        <p class="aside small">
          {t`Nobody is plotting. Start with a name, and fill in the rest under Prep.`}
        </p>
      ) : (
        <Gallery adversaries={atLarge} />
      )}
      <AddLine
        label={t`A new adversary`}
        placeholder={t`Just a name will do`}
        draft={`adversary:${ownSeat.value?.id}`}
        deeds={[
          { label: t`Start a sheet`, make: (fairytale) => withUndo(create("adversaries", { fairytale })) },
        ]}
      />
      {past.length > 0 && (
        <details>
          <summary>{t`Thwarted or set aside (${past.length})`}</summary>
          <Gallery adversaries={past} />
        </details>
      )}
    </Section>
  );
}

function Gallery({ adversaries }: { adversaries: Adversary[] }) {
  return (
    <ul class="figures">
      {adversaries.map((adversary) => {
        const { id, fairytale, need } = adversary;
        const methods = methodsOf(adversary).flatMap(({ name, thwarted }) => (thwarted ? [] : [name]));
        const about = [need && NEEDS[need], ...methods].filter(Boolean).join(" · ");
        return (
          <li key={id} class="card figure stack tight" aria-label={fairytale}>
            <a class="figure-name row" href={screen(`desk/adversaries/${id}`)}>
              <Emblem of="adversary" size={48} />
              <h3 class="grow abridged">
                {fairytale} <Icon name="chevron" size={16} />
              </h3>
            </a>
            {about && <p class="aside small">{about}</p>}
            <Standing adversary={adversary} />
          </li>
        );
      })}
    </ul>
  );
}

export function Standing({ adversary }: { adversary: Adversary }) {
  const { status, lacks } = adversary;
  return (
    <div class="figure-marks row tight wrap">
      {status !== "in-play" && (
        <Badge tone={status === "thwarted" ? "good" : "plain"}>{STATUSES[status]}</Badge>
      )}
      {lacks.length > 0 && isAtLarge(adversary) && (
        <Badge tone="gilt" icon="quill">
          {t`Draft`}
        </Badge>
      )}
    </div>
  );
}
