import type { Character } from "../api/types";
import { update } from "../campaign/writes";
import { t } from "../language";
import { Section } from "../ui/Section";
import { DEEDS } from "./deeds";
import { LiveText } from "./LiveText";

const NAMES = [
  { field: "true_name", label: t`True Name`, placeholder: t`The name in the tale`, long: false },
  { field: "alias", label: t`Alias`, placeholder: t`The name on the doorbell`, long: false },
] as const;
const PASSAGES = [
  { field: "description", label: t`Description`, placeholder: t`What do people notice first?`, long: true },
  { field: "mundane_life", label: t`Mundane life`, placeholder: t`How do the days go by?`, long: true },
] as const;

export function Story({ character, editable }: { character: Character; editable: boolean }) {
  const history = [
    { field: "past_lives", label: t`Past lives`, placeholder: t`Who else have you been?`, long: true },
    { field: "deeds", ...DEEDS[character.renown], long: true },
  ] as const;
  return (
    <Section title={t`Story`}>
      {editable
        ? [...PASSAGES, ...history, ...NAMES].map(({ field, ...look }) => (
            <LiveText
              key={field}
              {...look}
              draftKey={`${character.id}:${field}`}
              saved={character[field]}
              save={(text, was) =>
                update("characters", character.id, { [field]: text, was: { [field]: was } })
              }
            />
          ))
        : [...PASSAGES, ...history.filter(({ field }) => character[field])].map(({ field, label }) => (
            <div key={field}>
              <h3 class="rubric">{label}</h3>
              <p class="sheet-words">{character[field] || <span class="aside">{t`Not yet told.`}</span>}</p>
            </div>
          ))}
    </Section>
  );
}
