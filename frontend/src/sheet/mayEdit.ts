import type { Character } from "../api/types";
import { plays } from "../campaign/state";

/** A retired character's sheet is only to be read. */
export function mayEdit({ seat, retired }: Character) {
  return plays(seat) && !retired;
}
