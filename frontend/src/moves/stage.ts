import { signal } from "@preact/signals";
import type { Prompt, RollCard } from "../api/types";

/** The roll that a prompt has opened. It is kept here, because rolling takes that prompt's card away. */
export const calledRoll = signal<{ character: string; move: string }>();

export interface Showing {
  roll: RollCard;
  /** The ids of the prompts that were open before it. */
  earlier: string[];
}

/** The roll whose result is open. Its picks are made there, and not at the top of the page. */
export const rollOnShow = signal<Showing>();

/** A move that the roll sets off asks its own picks, and those name no roll. */
export function followsFrom({ roll, earlier }: Showing, { id, kind, character, outcome }: Prompt) {
  if (outcome) return outcome.id === roll.id;
  return character === roll.character && !earlier.includes(id) && kind !== "roll" && kind !== "improvement";
}
