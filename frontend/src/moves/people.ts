import { party, rows } from "../campaign/state";

/** Whoever is at hand to be aimed at or given to, as the options of a field. */
export function peopleBesides(id: string | null) {
  return [
    ...rows("npcs")
      .filter(({ hearts, offstage }) => hearts > 0 && !offstage)
      .map(({ id, name }) => ({ value: id, label: name })),
    ...party.value.map(({ id, true_name }) => ({ value: id, label: true_name })),
  ].filter(({ value }) => value !== id);
}
