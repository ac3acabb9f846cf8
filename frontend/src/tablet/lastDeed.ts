import type { Entry } from "../api/types";

// Sitting down is no part of the story. Undoing it cuts a phone off, so that is left to the chronicle.
const PASSED_OVER = ["undo", "join", "approve-claim"];

/** The latest thing that somebody did and that still stands, so that one Undo after another walks back. */
export function lastDeed(entries: readonly Entry[]) {
  return entries.find(({ actor, undone, verb }) => actor !== null && !undone && !PASSED_OVER.includes(verb));
}
