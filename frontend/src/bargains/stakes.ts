import { catalogItems } from "../api/catalog";
import type { Schemas } from "../api/types";
import { find, rows } from "../campaign/state";
import { t } from "../language";

/** One side of a bargain while it is being thought over. `source` is an item's id, or a kind of thing. */
export interface Stake {
  source: string;
  name: string;
  worth: number;
  key: string;
}

/** The least and the most that a stake may be worth. */
export type Range = readonly [number, number];

export const ANY_WORTH: Range = [0, 3];
export const A_FAVOUR: Stake = { source: "deed", name: "", worth: 1, key: "" };
export const UNNAMED = { deed: t`A favour`, thing: t`A keepsake` };

const DEAREST_TRINKET = 2;

export function within([least, most]: Range) {
  return [0, 1, 2, 3].filter((worth) => least <= worth && worth <= most);
}

/** An NPC's means have no limit. */
const wealthOf = (giver: string) => find("characters", giver)?.wealth ?? Infinity;

export function worthsOf(source: string, giver: string, range: Range) {
  return within(range).filter((worth) => source !== "cash" || (worth > 0 && worth <= wealthOf(giver)));
}

export function catalogFor(giver: string, range: Range) {
  const isNpc = Boolean(find("npcs", giver));
  const most = isNpc ? Infinity : Math.min(wealthOf(giver), DEAREST_TRINKET);
  return (catalogItems() ?? [])
    .filter(({ retired, wealth }) => !retired && wealth <= most && within(range).includes(wealth))
    .filter(({ tags, wishes }) => isNpc || !(tags?.includes("wishes") || (wishes && wishes.kind !== "order")))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function sourcesOf(giver: string, range: Range) {
  const isNpc = Boolean(find("npcs", giver));
  const held = rows("items")
    .filter((item) => (item.character ?? item.npc) === giver && !item.set_aside)
    .filter(({ wealth }) => within(range).includes(wealth))
    .map(({ id, name, wealth }) => ({ value: id, label: t`${name} (worth ${wealth})` }));
  const others = [
    { value: "deed", label: t`A deed`, open: true },
    { value: "thing", label: t`Something else of theirs`, open: isNpc },
    { value: "cash", label: t`Cash`, open: worthsOf("cash", giver, range).length > 0 },
    {
      value: "catalog",
      label: isNpc ? t`A magic item` : t`A trinket, out of wealth`,
      open: wealthOf(giver) > 0 && catalogFor(giver, range).length > 0,
    },
  ];
  return [...held, ...others.filter(({ open }) => open)];
}

/** The nearest that this giver can really give, since a draft outlives changes of mind and of fortune. */
export function fitted(stake: Stake, giver: string, range = ANY_WORTH): Stake {
  const open = sourcesOf(giver, range).some(({ value }) => value === stake.source);
  const source = open ? stake.source : "deed";
  const item = find("items", source);
  if (item) return { ...stake, worth: item.wealth };
  if (source === "catalog") {
    const entries = catalogFor(giver, range);
    const entry = entries.find(({ key }) => key === stake.key) ?? entries[0];
    if (entry) return { ...stake, key: entry.key, worth: entry.wealth };
  }
  const worths = worthsOf(source, giver, range);
  const worth = Math.max(Math.min(stake.worth, ...worths.slice(-1)), ...worths.slice(0, 1));
  return { ...stake, source, worth };
}

export function asInput({ source, name, worth, key }: Stake): Schemas["StakeInput"] {
  if (source === "deed") return { deed: name.trim() || UNNAMED.deed, worth };
  if (source === "thing") return { name: name.trim() || UNNAMED.thing, worth };
  if (source === "cash") return { cash: worth };
  return source === "catalog" ? { key } : { item: source };
}
