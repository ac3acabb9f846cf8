import type { Character } from "../api/types";
import { narrating } from "../campaign/state";
import { t } from "../language";
import { Section } from "../ui/Section";
import { ConditionEditor } from "./ConditionEditor";
import { mayEdit } from "./mayEdit";
import { conditionsOf } from "./Troubles";

export function Conditions({ character }: { character: Character }) {
  if (!narrating.value && conditionsOf(character.id).length === 0) return null;
  return (
    <Section title={t`Conditions`}>
      <ConditionEditor holder={{ character: character.id }} readOnly={!mayEdit(character)} />
    </Section>
  );
}
