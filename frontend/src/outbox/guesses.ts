import { signal } from "@preact/signals";
import type { Kind, Rows } from "../api/types";
import { type Change, type Guess, hasWords, patched } from "./change";
import { waiting } from "./store";

/** The keys of the changes whose answers this tab's screens are still waiting for. */
export const awaited = signal<string[]>([]);

/** What the server has accepted. It stays drawn until the pull that shows it. */
export const landed = signal<(Pick<Change, "campaign" | "guesses"> & { seq: number })[]>([]);

export function landedSince(campaign: string, seq: number) {
  return landed.value.filter((each) => each.campaign === campaign && each.seq > seq).flatMap(guessesOf);
}

/** Words that are still in their form are not drawn, since it must stay open to show a refusal. */
export function pendingIn(campaign: string) {
  const drawn = (change: Change) => !(hasWords(change) && awaited.value.includes(change.key));
  return waiting.value.filter((change) => change.campaign === campaign && drawn(change)).flatMap(guessesOf);
}

/** A guess holds values and not steps, so it is right whether or not the rows have the change already. */
export function laidOver(rows: Partial<Rows>, guesses: Guess[]) {
  const laid: Partial<Record<Kind, { id: string }[]>> = { ...rows };
  for (const { kind, id, fields } of guesses) {
    laid[kind] = laid[kind]?.map((row) => (row.id === id ? patched(row, fields) : row));
  }
  return laid as Partial<Rows>;
}

function guessesOf({ guesses }: Pick<Change, "guesses">) {
  return guesses;
}
