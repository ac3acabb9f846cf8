import type { Row } from "../api/types";
import { find } from "../campaign/state";
import { t } from "../language";

const LABELS: Record<string, string> = {
  characters: t`Character`,
  npcs: t`NPC`,
  heroines: t`Heroine`,
  companions: t`Companion`,
  antagonists: t`Antagonist`,
  realms: t`Realm`,
  worlds: t`World`,
  items: t`Item`,
  notes: t`Note`,
  handouts: t`Picture`,
  recaps: t`Recap`,
};

/** Given its id, an item is told from its namesakes by who holds it. */
export function labelOf({ kind, id, secret }: { kind: string; id?: string; secret?: boolean }) {
  const holder = kind === "items" && holderOf(find("items", id));
  const label = holder ? t`Held by ${holder}` : LABELS[kind];
  return secret ? t`${label}, secret` : label;
}

export function holderOf(item?: Row<"items">) {
  return find("characters", item?.character)?.true_name ?? find("npcs", item?.npc)?.name;
}
