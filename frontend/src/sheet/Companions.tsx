import { useState } from "preact/hooks";
import type { Character, Npc } from "../api/types";
import { narrating, rows } from "../campaign/state";
import { t } from "../language";
import { NpcFigure } from "../table/Figure";
import { NpcHearts, npcText } from "../table/NpcControls";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { HeartTrack } from "../ui/HeartTrack";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { LiveText } from "./LiveText";
import { mayEdit } from "./mayEdit";

/** Followers, bands and True Loves. */
export function Companions({ character }: { character: Character }) {
  const companions = rows("npcs").filter(({ follows, true_love }) =>
    [follows, true_love].includes(character.id),
  );
  if (companions.length === 0) return null;
  return (
    <Section title={t`Companions`}>
      <ul class="figures">
        {companions.map((npc) => (
          <Companion key={npc.id} npc={npc} editable={npc.follows === character.id && mayEdit(character)} />
        ))}
      </ul>
    </Section>
  );
}

function Companion({ npc, editable }: { npc: Npc; editable: boolean }) {
  const [naming, setNaming] = useState(false);
  const close = () => setNaming(false);
  const rename = editable && (
    <IconButton icon="quill" label={t`Rename ${npc.name}`} onClick={() => setNaming(true)} />
  );
  const done = (
    <Button variant="primary" onClick={close}>
      {t`Done`}
    </Button>
  );
  return (
    <NpcFigure npc={npc} action={rename}>
      {narrating.value ? <NpcHearts npc={npc} /> : <HeartTrack value={npc.hearts} max={npc.max_hearts} />}
      {naming && (
        <Dialog title={npc.name} onClose={close} footer={done}>
          <LiveText label={t`Name`} {...npcText(npc, "name")} />
          <LiveText label={t`Goal`} placeholder={t`What are they after?`} {...npcText(npc, "goal")} />
        </Dialog>
      )}
    </NpcFigure>
  );
}
