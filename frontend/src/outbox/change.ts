import type { Refusal } from "../api/client";
import type { Kind } from "../api/types";

// These are stored on phones. To alter one, see "The stored format" in docs/outbox.md.

export type Fields = Record<string, unknown>;

export interface Write {
  /** Its idempotency key. */
  key: string;
  campaign: string;
  method: "post" | "patch" | "delete";
  /** After the campaign's address. */
  path: string;
  body?: Fields & { was?: Fields };
}

/** How a row is drawn until the server has answered. */
export interface Guess {
  kind: Kind;
  id: string;
  fields: Fields;
}

export interface Change extends Write {
  /** When it was made, in milliseconds. */
  at: number;
  /** The name of what it concerns. */
  subject: string;
  /** Not for the whole table's eyes. */
  secret: boolean;
  /** If it makes or edits a row, the first is of that row. */
  guesses: Guess[];
  /** It has left the device, and so the server may have it. */
  tried?: boolean;
  refusal?: Pick<Refusal, "status" | "code" | "errors" | "current"> & { detail: string };
}

export interface Outbox {
  /** The oldest first. */
  changes: Change[];
  /** The tab that is sending, and when it last said so. */
  sender?: { tab: string; at: number };
}

export interface Answer {
  data: Fields;
  /** The state shows the write from this number on. */
  seq: number;
  entry: string | null;
}

/** The fields that hold what somebody typed. */
// biome-ignore format: a list of words
export const WORDS = [
  "alias", "answer", "body", "casualties", "deed", "deeds", "description", "detail", "flaw", "goal", "home",
  "hope", "label", "life", "look", "mundane_life", "name", "notes", "past_lives", "question", "reason",
  "struggle", "talent", "text", "title", "trouble", "true_name", "way_in", "wicked_plan",
] as const;

export function isWords(field: string): field is (typeof WORDS)[number] {
  return (WORDS as readonly string[]).includes(field);
}

export function fieldsOf({ body: { was, ...fields } = {} }: Pick<Write, "body">): Fields {
  return fields;
}

export function hasWords(write: Write) {
  return Object.keys(fieldsOf(write)).some(isWords);
}

/** The id of the row that it makes or edits. An action has none. */
export function rowOf({ path, guesses }: Change) {
  return path.startsWith("actions/") ? undefined : guesses[0]?.id;
}

/** As a PATCH merges them: a character's `stats` may be given in part. */
export function patched<Row extends object>(row: Row, fields: Fields): Row {
  const stats = fields.stats && { stats: { ...((row as Fields).stats as Fields), ...fields.stats } };
  return { ...row, ...fields, ...(stats as Fields) };
}

// crypto.randomUUID is missing on plain HTTP.
export function randomId() {
  const digit = () => ((crypto.getRandomValues(new Uint8Array(1))[0] as number) % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}
