import type { Npc } from "../api/types";
import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { update } from "../campaign/writes";
import type { TextSource } from "../sheet/useLiveText";
import { HeartTrack } from "../ui/HeartTrack";

export function NpcHearts({ npc }: { npc: Npc }) {
  function stepHearts(step: number) {
    const { hearts, max_hearts } = find("npcs", npc.id) ?? npc;
    withUndo(update("npcs", npc.id, { hearts: Math.min(Math.max(hearts + step, 0), max_hearts) }));
  }
  return <HeartTrack value={npc.hearts} max={npc.max_hearts} size={30} onStep={stepHearts} />;
}

export function npcText(npc: Npc, field: "name" | "goal" | "casualties"): TextSource {
  return {
    draftKey: `${npc.id}:${field}`,
    saved: npc[field],
    save: (text, was) => update("npcs", npc.id, { [field]: text, was: { [field]: was } }),
  };
}
