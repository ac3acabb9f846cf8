import type { Character, Schemas, Stat } from "../api/types";
import { find, rows } from "../campaign/state";
import type { Input } from "../campaign/writes";
import { type QuickMove, toSend } from "../homebrew/MoveFields";
import type { Wording } from "../sheet/ConditionDialog";

export const NEW_SEAT = "new";

export type DraftItem = Schemas["PaperItem"] & {
  name: string;
  wealth: number;
  tags: string[];
  counts: boolean;
};

export interface Draft {
  /** Empty leaves a character who has no player without one. */
  seat: string;
  new_seat: string;
  true_name: string;
  alias: string;
  description: string;
  mundane_life: string;
  past_lives: string;
  deeds: string;
  storybook: string;
  stats: Record<Stat, number>;
  renown: Character["renown"];
  highlights: Stat[];
  hearts: number | null;
  experience: number;
  boons: number;
  banked_improvements: number;
  moves: string[];
  advanced_moves: string[];
  custom_moves: QuickMove[];
  improvements: { storybook: string; key: string }[];
  items: DraftItem[];
  conditions: (Wording & { id?: string })[];
}

export interface PartProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  error: (field: string) => string | undefined;
}

export function blank(seat: string): Draft {
  return {
    seat,
    new_seat: "",
    true_name: "",
    alias: "",
    description: "",
    mundane_life: "",
    past_lives: "",
    deeds: "",
    storybook: "",
    stats: { courage: 0, brawn: 0, cunning: 0, wisdom: 0, popularity: 0 },
    renown: "popularity",
    highlights: [],
    hearts: null,
    experience: 0,
    boons: find("seats", seat)?.boons ?? 0,
    banked_improvements: 0,
    moves: [],
    advanced_moves: [],
    custom_moves: [],
    improvements: [],
    items: [],
    conditions: [],
  };
}

export function asItStands(character: Character): Draft {
  const theirs = (row: { character: string | null }) => row.character === character.id;
  const empty = blank(character.seat ?? "");
  const sameFields = Object.entries(character).filter(([field]) => field in empty);
  return {
    ...empty,
    ...Object.fromEntries(sameFields),
    seat: empty.seat,
    hearts: character.hearts < character.max_hearts ? character.hearts : null,
    improvements: rows("improvements")
      .filter(theirs)
      .map(({ storybook, key }) => ({ storybook, key })),
    items: rows("items")
      .filter(theirs)
      .map(({ id, name, wealth, tags, signature, wishes, wishes_left }) => ({
        ...{ id, name, wealth, tags, signature, wishes_left },
        counts: wishes !== null && wishes !== "lesser",
      })),
    conditions: rows("conditions")
      .filter(theirs)
      .map(({ id, name, kind, detail, lasts }) => ({ id, name, kind, detail, lasts })),
  };
}

export function toInput({ seat, new_seat, items, custom_moves, ...rest }: Draft): Input<"copy-from-paper"> {
  return {
    ...rest,
    ...(seat === NEW_SEAT ? { new_seat } : { seat: seat || null }),
    items: items.map(({ counts: _, ...item }) => item),
    custom_moves: custom_moves.map(toSend),
  };
}
