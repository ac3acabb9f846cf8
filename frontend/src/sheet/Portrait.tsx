import type { Character } from "../api/types";
import { find, ownSeat, roleOf } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { rich, t } from "../language";
import { Frame } from "../portraits/Frame";
import { BoonPurse } from "../ui/BoonPurse";
import { Card } from "../ui/Card";
import { classes } from "../ui/classes";
import { ExperienceTrack } from "../ui/ExperienceTrack";
import { HeartTrack } from "../ui/HeartTrack";
import { mayEdit } from "./mayEdit";
import { Troubles } from "./Troubles";
import { WaitingBoons } from "./WaitingBoons";

export const MARKS_DRAWN = 5;
const LONG_NAME = 24;
const ENDLESS_NAME = 48;

export function Portrait({ character }: { character: Character }) {
  const seat = find("seats", character.seat);
  const { alias } = roleOf(character.id) ?? character;
  const { length } = character.true_name;
  const mentor = find("characters", character.mentor);

  function stepper(counter: "hearts" | "boons" | "experience") {
    if (!mayEdit(character)) return undefined;
    // It returns nothing, since a button ignores taps while it waits for a promise.
    return (step: number) => void withUndo(act("adjust", { character: character.id, [counter]: step }));
  }

  return (
    <Card variant="gilded" class="sheet-portrait stack tight">
      <div class="row">
        <Frame character={character} />
        <div class="grow">
          <p class="rubric">{t`The ${character.storybook_name}`}</p>
          <h2
            class={classes(length < LONG_NAME && "sheet-name", length > ENDLESS_NAME && "sheet-name-endless")}
          >
            {character.true_name}
          </h2>
          {alias && <p class="aside small">{t`known as ${alias}`}</p>}
          {mentor && <p class="aside small">{t`apprentice to ${mentor.true_name}`}</p>}
          {seat !== ownSeat.value && (
            <p class="muted small">{seat ? t`Played by ${seat.name}` : t`Played by nobody just now`}</p>
          )}
        </div>
      </div>
      <Troubles person={character} />
      <hr />
      <HeartTrack value={character.hearts} max={character.max_hearts} onStep={stepper("hearts")} />
      <ExperienceTrack value={character.experience} max={MARKS_DRAWN} onStep={stepper("experience")} />
      {seat && <BoonPurse value={seat.boons} onStep={stepper("boons")} />}
      {character.wealth > 0 && (
        <p class="small">
          {rich`${<strong>{t`Wealth ${character.wealth}`}</strong>} to bargain with, until the session ends`}
        </p>
      )}
      <WaitingBoons character={character} />
    </Card>
  );
}
