import type { Schemas } from "../api/types";
import { find, playingHeroine, screen } from "../campaign/state";
import { runningStory } from "../campaign/story";
import { addressOf } from "../journal/address";
import { t } from "../language";

export type Hit = Schemas["Hit"];

/** What one of each kind is called, and the screen that shows it if it has no page of its own. */
const KINDS: Record<string, [label: string, shownOn?: string]> = {
  seats: [t`At the table`],
  characters: [t`Character`],
  npcs: [t`NPC`],
  items: [t`Item`],
  conditions: [t`Condition`],
  homebrew: [t`Homebrew`, "lore/homebrew"],
  debts: [t`Debt`, "lore/ledger"],
  bargains: [t`Bargain`, "lore/ledger"],
  adversaries: [t`Adversary`],
  methods: [t`Method`],
  cast: [t`Adversary's cast`],
  stakes: [t`Stake`, "lore/diary"],
  clocks: [t`Clock`],
  events: [t`On a clock`],
  world: [t`Our world`, "lore/world"],
  agreements: [t`Ground rule`, "lore/world"],
  boundaries: [t`Line or veil`, "lore/safety"],
  relationships: [t`In the diary`, "lore/diary"],
  questions: [t`Question`, "lore/diary"],
  notes: [t`Note`],
  handouts: [t`Picture`],
  flashbacks: [t`Flashback`],
  roles: [t`Past life`],
  realms: [t`Realm`],
  features: [t`In a realm`],
  gateways: [t`Gateway`],
  growth: [t`In a realm`],
  heroines: [t`Heroine`],
  companions: [t`Companion`],
  antagonists: [t`Antagonist`],
  worlds: [t`World`],
  stories: [t`Story`],
  "story-secrets": [t`Narrator's plan`],
  chapters: [t`Chapter`],
  afflictions: [t`Affliction`],
  choices: [t`Choice`],
  passages: [t`In the tale`],
  recaps: [t`Recap`],
  chronicle: [t`Chronicle`],
};

const IN_THE_JOURNAL = [
  "characters",
  "npcs",
  "items",
  "notes",
  "handouts",
  "heroines",
  "companions",
  "antagonists",
  "worlds",
  "recaps",
];

export function labelOf({ kind }: Hit) {
  return KINDS[kind]?.[0] ?? t`In the campaign`;
}

/** Its own page, or its parent's, or its list. Failing those, the chronicle where it first appears. */
export function placeOf({ kind, id, parent_kind, parent, seq }: Hit, q: string) {
  if (kind === "story-secrets" && parent === runningStory.value?.id) return screen("story");
  const list = playingHeroine.value && kind === "agreements" ? "lore/ground-rules" : KINDS[kind]?.[1];
  return (
    pageOf(kind, id) ??
    (parent_kind && parent ? pageOf(parent_kind, parent) : undefined) ??
    screen(list ?? `lore/search/${seq}?${new URLSearchParams({ q })}`)
  );
}

function pageOf(kind: string, id: string): string | undefined {
  if (IN_THE_JOURNAL.includes(kind)) return addressOf(kind, id);
  if (kind === "realms") return screen(`lore/realms/${id}`);
  if (kind === "stories") return screen(`stories/${id}`);
  if (kind === "adversaries") return screen(`desk/adversaries/${id}`);
  if (kind !== "clocks") return undefined;
  const adversary = find("clocks", id)?.adversary;
  return find("adversaries", adversary) ? screen(`desk/adversaries/${adversary}`) : screen("table");
}
