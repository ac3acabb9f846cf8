import type { Character, Npc, Row } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { capitalized } from "./stats";

function inBrief(condition: Row<"conditions">) {
  const name = capitalized(condition.name);
  if (condition.eased) return t`${name}, eased`;
  return { scene: t`${name}, this scene`, session: t`${name}, this session`, forever: name }[condition.lasts];
}

export function conditionsOf(holder: string) {
  return rows("conditions").filter(({ character, npc }) => (character ?? npc) === holder);
}

export function Troubles({ person }: { person: Character | Npc }) {
  const conditions = conditionsOf(person.id);
  const dead = "dead" in person && person.dead;
  const retired = "retired" in person && person.retired;
  if (!dead && !retired && !person.stunned && conditions.length === 0) return null;
  return (
    <div class="row tight wrap">
      {dead && <Badge tone="danger">{t`Dead`}</Badge>}
      {retired && <Badge tone="good">{t`Happily ever after`}</Badge>}
      {person.stunned && <Badge tone="danger">{t`Stunned`}</Badge>}
      {conditions.map((condition) => (
        <Badge key={condition.id} tone={condition.eased ? "plain" : "gilt"}>
          {inBrief(condition)}
        </Badge>
      ))}
    </div>
  );
}
