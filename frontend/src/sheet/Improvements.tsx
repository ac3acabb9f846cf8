import type { Character } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Section } from "../ui/Section";

export function Improvements({ character }: { character: Character }) {
  const taken = rows("improvements").filter((improvement) => improvement.character === character.id);
  const banked = character.banked_improvements;
  return (
    <Section title={t`Improvements`}>
      {taken.length + banked === 0 ? (
        <p class="aside">{t`None yet. A full track of experience earns the first.`}</p>
      ) : (
        <div class="row tight wrap">
          {taken.map(({ id, name }) => (
            <Badge key={id} tone="good" icon="check">
              {name}
            </Badge>
          ))}
          {banked > 0 && (
            <Badge tone="gilt" icon="sparkle">
              {t`${banked} earned, and still to choose`}
            </Badge>
          )}
        </div>
      )}
    </Section>
  );
}
