import type { Character } from "../api/types";
import { narrating, party, plays, screen } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";

/** Offers a new character to a player whose last has left the tale, or who is to take an apprentice. */
export function NextChapter({ character }: { character: Character }) {
  const { seat, true_name, retired, active, seeks_apprentice } = character;
  const make = (label: string) =>
    seat &&
    plays(seat) && (
      <Button
        variant="primary"
        icon="quill"
        href={screen(`new-character${narrating.value ? `?seat=${seat}` : ""}`)}
      >
        {label}
      </Button>
    );
  const successor = !party.value.some((other) => other.seat === seat) && make(t`Make a new character`);
  if (retired) {
    return (
      <Card variant="gilded" class="stack centered">
        <h2>{t`And ${true_name} lived happily ever after`}</h2>
        <p class="aside">{t`Nothing can harm them now. Their sheet is kept just as they left it.`}</p>
        {successor}
      </Card>
    );
  }
  if (active && seeks_apprentice && plays(seat)) {
    return (
      <Card class="stack tight centered">
        <p class="aside">{t`Somebody is knocking, and wants to learn all that ${true_name} knows.`}</p>
        {make(t`Make the apprentice`)}
      </Card>
    );
  }
  return <>{successor}</>;
}
