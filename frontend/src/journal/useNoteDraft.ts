import { ownSeat } from "../campaign/state";
import { useDraft } from "../ui/useDraft";
import type { Readers } from "./Readers";
import type { Note } from "./reading";

export type Words = Pick<Note, "title" | "body">;

export interface NoteDraft extends Words {
  /** The saved words that these were typed over. */
  was: Words;
  audience?: Readers;
}

/** By seat, since a device may change hands. Only one for the narrator leaves with the role. */
export function useNoteDraft(name: string, saved?: Note) {
  const noSecret = (draft?: NoteDraft) => (saved ?? draft)?.audience !== "narrator";
  return useDraft<NoteDraft | undefined>(`note:${ownSeat.value?.id}:${name}`, undefined, { noSecret });
}

const FIELDS = ["title", "body"] as const;

/** A field that was left alone follows the saved note. One that both have changed is a clash. */
export function compared(draft: NoteDraft | undefined, saved: Words) {
  const words = { title: saved.title, body: saved.body };
  const was = { ...words };
  const typed = FIELDS.filter((field) => draft && ![draft.was[field], saved[field]].includes(draft[field]));
  for (const field of typed) {
    words[field] = draft?.[field] ?? "";
    was[field] = draft?.was[field] ?? "";
  }
  return { words, was, typed, clashes: typed.filter((field) => was[field] !== saved[field]) };
}
