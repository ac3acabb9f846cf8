import type { Npc } from "../api/types";
import { narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { NpcFigure } from "./Figure";

/** Those of these NPCs who have been sent out of the scene, folded away. */
export function Offstage({ npcs }: { npcs: Npc[] }) {
  const away = npcs.filter(({ offstage }) => offstage);
  if (away.length === 0) return null;
  const recall = ({ id, name }: Npc) => (
    <Button
      aria-label={t`Bring back ${name}`}
      onClick={() => withUndo(update("npcs", id, { offstage: false }))}
    >
      {t`Bring back`}
    </Button>
  );
  return (
    <details>
      <summary>{t`Offstage (${away.length})`}</summary>
      <ul class="figures">
        {away.map((npc) => (
          <NpcFigure key={npc.id} npc={npc} action={narrating.value && recall(npc)} />
        ))}
      </ul>
    </details>
  );
}
