import type { Row } from "../api/types";

export type Place = Row<"scenes">["places"][number];
export type PlaceDraft = Omit<Place, "id"> & { id?: string };

/** With this company at one place. Whoever cannot roam leaves the others to be there. */
export function withCompany<Each extends PlaceDraft>(
  places: Each[],
  at: Each,
  company: string[],
  roams: (character: string) => boolean,
): Each[] {
  return places.map((place) => ({
    ...place,
    characters: place === at ? company : place.characters.filter((id) => roams(id) || !company.includes(id)),
  }));
}

/** The draft's names and times, with each place's company as it now stands. */
export function rebased(draft: PlaceDraft[], standing: PlaceDraft[]): PlaceDraft[] {
  const kept = standing.map((place) => ({
    ...(draft.find(({ id }) => id === place.id) ?? place),
    characters: place.characters,
  }));
  const added = draft.slice(1).filter(({ id }) => !id);
  return [...kept, ...added.map((place) => ({ ...place, characters: [] }))];
}
