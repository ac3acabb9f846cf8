import type { VNode } from "preact";

/** What a saved sheet says, in either game. It may be passed around, so it holds no secret. */
export interface SavedSheet {
  name: string;
  rubric: string;
  subtitles: string[];
  emblem: VNode;
  portrait?: string | null;
  stats: { label: string; value: string; highlighted: boolean }[];
  tracks: Track[];
  parts: Part[];
}

export interface Track {
  label: string;
  count: number;
  /** The places that there are to fill. */
  of?: number;
  full: VNode;
  empty?: VNode;
}

export interface Part {
  title: string;
  entries: Entry[];
}

export interface Entry {
  name?: string;
  note?: string;
  text?: string;
  results?: [total: string, outcome: string][];
}

/** An entry for each of these that has something written in it. */
export function facts(...pairs: [name: string, text: string | undefined][]): Entry[] {
  return pairs.flatMap(([name, text]) => (text?.trim() ? [{ name, text }] : []));
}

export function dotted(...pieces: (string | false | null | undefined)[]) {
  return pieces.filter(Boolean).join(" · ");
}
