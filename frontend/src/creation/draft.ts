import type { ComponentChildren } from "preact";
import { figures } from "../api/catalog";
import type { Row, Schemas, Seat } from "../api/types";
import { campaign } from "../campaign/state";

export type Storybook = Schemas["CatalogStorybook"];
export type Draft = Omit<Row<"drafts">, "id" | "position" | "seat" | "portrait_url">;

export const BLANK: Draft = {
  step: "",
  storybook: "",
  true_name: "",
  alias: "",
  description: "",
  mundane_life: "",
  past_lives: "",
  stat_line: "",
  moves: [],
  renown: "popularity",
  named_by: null,
  out_of: null,
  deeds: "",
  items: [],
  highlights: [],
};

export interface StepProps {
  seat: Seat;
  draft: Draft;
  /** The server's copy, once there is one. */
  saved: Row<"drafts"> | undefined;
  /** Undefined until one is chosen. */
  book: Storybook | undefined;
  change: (changes: Partial<Draft>) => void;
}

export interface Step {
  slug: string;
  title: string;
  Body: (props: StepProps) => ComponentChildren;
  /** The typed fields that it fills, so that a refusal can lead back to it. */
  fields?: string[];
  /** A few words beside the Next button. */
  status?: (draft: Draft, book: Storybook | undefined) => string;
  /** What is still needed before going on, if anything. */
  lacks?: (draft: Draft, book: Storybook | undefined) => string | false;
}

export function lineOf(draft: Draft, book: Storybook | undefined) {
  return book?.stat_lines.find(({ name }) => name === draft.stat_line);
}

export function popularityOf({ named_by, out_of }: Draft) {
  return named_by === null || out_of === null ? undefined : figures()?.popularity_scales[out_of]?.[named_by];
}

export function statsOf(draft: Draft, book: Storybook | undefined) {
  const { courage = 0, brawn = 0, cunning = 0, wisdom = 0 } = lineOf(draft, book) ?? {};
  return { courage, brawn, cunning, wisdom, popularity: popularityOf(draft) ?? 0 };
}

/** Picks from another storybook stay in the draft, for whoever turns back to it, and do not count. */
export function itemsOf(draft: Draft, book: Storybook | undefined) {
  return draft.items.filter((key) => book?.starting_items?.includes(key));
}

export function signatureOf(book: Storybook | undefined) {
  return book?.signature_move ? [book.signature_move] : [];
}

/** Those that were picked. A borrowed one counts only while the campaign allows it. */
export function movesOf(draft: Draft, book: Storybook | undefined) {
  const allowed = (key: string) => book?.moves?.includes(key) || campaign.value?.options.borrowed_moves;
  return draft.moves.filter((key) => key !== book?.signature_move && allowed(key));
}

export function characterOf(draft: Draft, book: Storybook) {
  const { step, stat_line, ...told } = draft;
  return {
    ...told,
    stats: statsOf(draft, book),
    moves: [...signatureOf(book), ...movesOf(draft, book)],
    items: itemsOf(draft, book),
  };
}
