import { useEffect } from "preact/hooks";
import type { Character } from "../api/types";
import { find, ownSeat, screen } from "../campaign/state";
import { t } from "../language";
import { match } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { replying } from "./replying";

/** The picks about a character that are somebody else's to make. */
export function Awaited({ character }: { character: Character }) {
  const awaited = character.awaits.filter(({ seat }) => seat !== ownSeat.value?.id);
  const settled = awaited.length === 0;
  useEffect(() => {
    if (settled && replying.peek() === character.id) replying.value = null;
  }, [settled]);
  if (settled) return null;
  if (replying.value === character.id) {
    return (
      <Card class="stack tight">
        <div role="status">
          <p class="rubric">{t`${character.true_name} replies`}</p>
          <p>{t`Make your move now. The narrator then says what comes of ${awaited.at(-1)?.title}.`}</p>
        </div>
        {!match("/c/:id/moves/*") && (
          <Button variant="primary" icon="moves" href={screen(`moves/${character.id}`)}>
            {t`Choose a move`}
          </Button>
        )}
      </Card>
    );
  }
  return (
    <Card>
      <div role="status">
        <p class="rubric">{t`${character.true_name} waits`}</p>
        {awaited.map(({ seat, title }, place) => {
          const decider = find("seats", seat);
          return (
            <p key={`${place}:${title}`} class="aside">
              {decider && decider.role !== "narrator"
                ? t`${decider.name} is deciding what comes of ${title}.`
                : t`The narrator is deciding what comes of ${title}.`}
            </p>
          );
        })}
      </div>
    </Card>
  );
}
