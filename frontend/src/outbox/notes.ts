import { computed } from "@preact/signals";
import type { Row, Schemas } from "../api/types";
import { ownSeat } from "../campaign/state";
import { campaignId } from "../campaign/sync";
import { pendingIn } from "./guesses";
import { titles } from "./queueable";

type Note = Row<"notes">;

// Notes are read from the server and not from the state, so their unsent words are laid over each reading.

const OPENING_LETTERS = 160;

/** Changes whenever the unsent words do. */
export const unsentNotes = computed(() => JSON.stringify(guessed()));

function guessed() {
  return pendingIn(campaignId()).filter(({ kind }) => kind === "notes");
}

/** One that the server has never had comes with its `id`. */
function unsentOf(id: string): Partial<Note> {
  return Object.assign({}, ...guessed().flatMap((guess) => (guess.id === id ? [guess.fields] : [])));
}

export async function noteAsWritten(id: string, load: () => Promise<Note>): Promise<Note> {
  const unsent = unsentOf(id);
  const saved = unsent.id ? { author: ownSeat.peek()?.id, audience: "table", body: "" } : await load();
  const note = { ...saved, ...unsent } as Note;
  titles.set(id, note.title);
  return note;
}

/** Markdown is the server's work, so unsent words are shown as they were typed. */
export async function pageAsWritten(id: string, load: () => Promise<Schemas["JournalPage"]>) {
  const { id: isNew, title, body } = unsentOf(id);
  const page = isNew ? { name: "", html: "", backlinks: [] } : await load();
  return { ...page, name: title ?? page.name, html: body === undefined ? page.html : asTyped(body) };
}

export function openingsAsWritten(saved: Schemas["NoteOpening"][], firstPage: boolean) {
  const fresh = guessed().filter(({ id, fields }) => fields.id && !saved.some((note) => note.id === id));
  const blanks = fresh.map(({ id }) => ({ id, title: "", audience: "table" as const, opening: "" }));
  return [...(firstPage ? blanks.reverse() : []), ...saved].map((note) => {
    const { body, ...unsent } = unsentOf(note.id);
    return { ...note, ...unsent, opening: body?.slice(0, OPENING_LETTERS) ?? note.opening };
  });
}

function asTyped(body: string) {
  const words = Object.assign(document.createElement("p"), { className: "as-written", textContent: body });
  return body && words.outerHTML;
}
