import { screen } from "../campaign/state";

/** The page of anything that can be linked to, by its kind's name in the API. The server's links agree. */
export function addressOf(kind: string, id: string) {
  return screen(kind === "recaps" ? `lore/recaps/${id}` : `lore/journal/${kind}/${id}`);
}
