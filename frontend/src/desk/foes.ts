import type { Row } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";

type Npc = Row<"npcs">;

export const isSecret = ({ audience }: Npc) => audience !== "table";

/** The NPCs who could strike or be struck. The likeliest is first: the last one that the table has met. */
export function foesBesides(target?: string) {
  return rows("npcs")
    .filter(({ id, hearts, offstage }) => id !== target && hearts > 0 && !offstage)
    .reverse()
    .sort((a, b) => Number(isSecret(a)) - Number(isSecret(b)));
}

export function npcOption(npc: Npc) {
  return { value: npc.id, label: isSecret(npc) ? t`${npc.name} (secret)` : npc.name };
}
