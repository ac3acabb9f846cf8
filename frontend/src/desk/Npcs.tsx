import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Npc } from "../api/types";
import { ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { type Changes, create, update } from "../campaign/writes";
import { t } from "../language";
import { NpcFigure } from "../table/Figure";
import { NpcHearts } from "../table/NpcControls";
import { Offstage } from "../table/Offstage";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { AddLine } from "./AddLine";
import { HarmDialog } from "./HarmDialog";
import { NpcDialog } from "./NpcDialog";

export function Npcs() {
  const newestFirst = rows("npcs")
    .filter(({ offstage }) => !offstage)
    .reverse();
  return (
    <Section id="npcs" title={t`NPCs and bands`}>
      <AddLine
        label={t`A new NPC`}
        placeholder={t`Just a name will do`}
        draft={`npc:${ownSeat.value?.id}`}
        deeds={[
          { label: t`Keep secret`, make: (name) => withUndo(create("npcs", { name, audience: "narrator" })) },
          { label: t`Bring on`, make: (name) => withUndo(create("npcs", { name, audience: "table" })) },
        ]}
      />
      {newestFirst.length === 0 ? (
        <EmptyState title={t`The wings are empty`}>
          {t`A secret NPC is yours alone until you reveal them.`}
        </EmptyState>
      ) : (
        <ul class="figures">
          {newestFirst.map((npc) => (
            <NpcCard key={npc.id} npc={npc} />
          ))}
        </ul>
      )}
      <Offstage npcs={rows("npcs")} />
    </Section>
  );
}

export function NpcCard({ npc, children }: { npc: Npc; children?: ComponentChildren }) {
  const [opened, open] = useState<"edit" | "harm">();
  const close = () => open(undefined);
  const change = (changes: Changes<"npcs">) => withUndo(update("npcs", npc.id, changes));
  const secret = npc.audience !== "table";
  return (
    <NpcFigure
      npc={npc}
      action={<IconButton icon="quill" label={t`Edit ${npc.name}`} onClick={() => open("edit")} />}
    >
      {children}
      <NpcHearts npc={npc} />
      <div class="desk-actions">
        <Button variant="quiet" onClick={() => change({ audience: secret ? "table" : "narrator" })}>
          {secret ? t`Reveal` : t`Hide`}
        </Button>
        <Button variant="quiet" icon="sword" onClick={() => open("harm")}>
          {t`Harm`}
        </Button>
        <Button variant="quiet" onClick={() => change({ stunned: !npc.stunned })}>
          {npc.stunned ? t`Rouse` : t`Stun`}
        </Button>
        <Button variant="quiet" onClick={() => change({ hearts: npc.hearts ? 0 : npc.max_hearts })}>
          {npc.hearts ? t`Take out` : t`Restore`}
        </Button>
      </div>
      {opened === "edit" && <NpcDialog npc={npc} onClose={close} />}
      {opened === "harm" && <HarmDialog target={npc.id} name={npc.name} onClose={close} />}
    </NpcFigure>
  );
}
