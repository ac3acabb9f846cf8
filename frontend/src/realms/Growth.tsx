import { Icon } from "../art/Icon";
import { find, narrating, plays, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, update } from "../campaign/writes";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { ExperienceTrack } from "../ui/ExperienceTrack";
import { Section } from "../ui/Section";
import { toast } from "../ui/Toasts";
import { bookOf, MARKS_TO_IMPROVE, type Realm, visitorsTo } from "./realms";

export function Growth({ realm }: { realm: Realm }) {
  const taken = rows("growth").filter((each) => each.realm === realm.id);
  const left = (bookOf(realm)?.improvements ?? []).filter(
    ({ key }) => !taken.some((each) => each.key === key),
  );
  const marker = visitorsTo(realm).find(({ seat }) => plays(seat));
  function step(by: 1 | -1) {
    const { id, experience } = realm;
    const fifth = by > 0 && experience === MARKS_TO_IMPROVE - 1;
    if (fifth && !marker) return toast(t`The fifth mark needs somebody here, to pick the improvement.`);
    return withUndo<object>(
      fifth && marker
        ? act("mark-realm-experience", { character: marker.id })
        : update("realms", id, { experience: experience + by, was: { experience } }),
    );
  }
  return (
    <Section title={t`How it grows`}>
      <ExperienceTrack
        value={realm.experience}
        max={MARKS_TO_IMPROVE}
        onStep={narrating.value ? step : undefined}
        size={36}
      />
      <p class="aside small">
        {t`Each of its moves that you make marks one. Whoever marks the fifth picks from these.`}
      </p>
      <ul class="list realm-growth">
        {taken.map(({ id, name, character, personal }) => (
          <li key={id} class="row tight">
            <Icon name="check" />
            <strong class="grow">{name}</strong>
            <Badge tone="good">
              {personal ? (find("characters", character)?.true_name ?? t`Taken`) : t`Everybody`}
            </Badge>
          </li>
        ))}
        {left.map(({ key, label, personal }) => (
          <li key={key} class="row tight muted">
            <span class="grow">{label}</span>
            {personal && <Badge>{t`Personal`}</Badge>}
          </li>
        ))}
      </ul>
    </Section>
  );
}
