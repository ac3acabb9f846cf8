import { listed, t } from "../language";
import "./WhoIsWhere.css";
import type { Character } from "../api/types";
import { find, narrating, ownCharacters, party, scene } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import type { Place } from "./places";

/** A scene's places and their company. The narrator moves anybody with a tap, and a roamer moves themselves. */
export function WhoIsWhere() {
  const roamers = ownCharacters.value.filter(({ active, roams }) => active && roams);
  const leftOut = roamers.some(({ id }) => !scene.value?.characters.includes(id));
  const places = scene.value?.places ?? [];
  if (places.length < (leftOut ? 1 : 2)) return null;

  function toggle(character: Character, place: Place) {
    const now = places.filter(({ characters }) => characters.includes(character.id));
    const kept = character.roams ? now.filter((each) => each !== place) : [];
    const next = now.includes(place) ? kept : [...kept, place];
    return withUndo(act("place-character", { character: character.id, places: next.map(({ id }) => id) }));
  }

  function deedOf({ id, true_name }: Character, { characters }: Place) {
    if (roamers.length === 1) return characters.includes(id) ? t`Slip away` : t`Turn up`;
    return characters.includes(id) ? t`${true_name} slips away` : t`${true_name} turns up`;
  }

  return (
    <ul class="who-is-where grid even" aria-label={t`Who is where`}>
      {places.map((place, index) => {
        const name = place.name || t`Place ${index + 1}`;
        const there = place.characters;
        return (
          <li key={place.id} class="stack tight" aria-label={name}>
            <h3>
              {name} {place.time && <span class="aside small">{place.time}</span>}
            </h3>
            {narrating.value ? (
              <Choices
                multiple
                hideLabel
                label={t`Who is at ${name}?`}
                options={party.value.map(({ id, true_name }) => ({ value: id, label: true_name }))}
                value={there}
                onChange={(ids) => {
                  const tapped = party.value.find(({ id }) => ids.includes(id) !== there.includes(id));
                  if (tapped) toggle(tapped, place);
                }}
              />
            ) : (
              <div class="row tight wrap">
                <p class="grow">
                  {listed(there.flatMap((id) => find("characters", id)?.true_name ?? [])) ||
                    t`None of the party`}
                </p>
                {roamers.map((roamer) => (
                  <Button key={roamer.id} onClick={() => toggle(roamer, place)}>
                    {deedOf(roamer, place)}
                  </Button>
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
