import { useState } from "preact/hooks";
import type { Npc, Schemas } from "../api/types";
import { ownSeat } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { t } from "../language";
import { armorOf, weaponOf } from "../table/arms";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { useDesk } from "./useDesk";

export const NATURES: { value: Npc["nature"]; label: string }[] = [
  { value: "fairytale", label: t`A fairytale` },
  { value: "mundane", label: t`A mundane` },
];

export function QuickNpcDialog({ onClose }: { onClose: () => void }) {
  const desk = useDesk();
  const [words, setWords] = useDraft<{ name?: string; goal?: string }>(`quick-npc:${ownSeat.value?.id}`, {});
  const [nature, setNature] = useState<Npc["nature"]>("fairytale");
  const [turn, setTurn] = useState(0);
  const [picked, pick] = useState<string>();
  const names = desk?.[`${nature}_names`] ?? [];
  const name = words.name ?? names[turn % names.length] ?? "";
  const kinds = desk?.npc_kinds ?? [];
  const kind = kinds.find(({ key }) => key === picked) ?? kinds[0];

  function suggestAnother() {
    setWords({ goal: words.goal });
    setTurn(turn + 1);
  }
  async function make(audience: Npc["audience"]) {
    const npc = { ...(kind && figuresOf(kind)), name: name.trim(), goal: words.goal, nature, audience };
    if (!(await withUndo(create("npcs", npc)))) return;
    setWords(undefined);
    onClose();
  }

  const footer = (
    <>
      <Button disabled={!name.trim()} onClick={() => make("narrator")}>
        {t`Keep secret`}
      </Button>
      <Button variant="primary" disabled={!name.trim()} onClick={() => make("table")}>
        {t`Bring on`}
      </Button>
    </>
  );
  return (
    <Dialog title={t`A quick NPC`} onClose={onClose} footer={footer}>
      <div class="add-line row tight">
        <TextField
          label={t`Name`}
          autocomplete="off"
          value={name}
          // A suggestion that arrived now would land under the narrator's fingers.
          onFocus={() => !name && setWords({ ...words, name })}
          onInput={(name) => setWords({ ...words, name })}
        />
        <Button aria-label={t`Another name`} disabled={names.length === 0} onClick={suggestAnother}>
          {t`Another`}
        </Button>
      </div>
      <Choices hideLabel label={t`What they are`} options={NATURES} value={nature} onChange={setNature} />
      {kind && (
        <Select
          label={t`One, a band or a monster`}
          hint={`${kind.text} ${armsOf(kind)}`}
          options={kinds.map(({ key, name }) => ({ value: key, label: name }))}
          value={kind.key}
          onChange={pick}
        />
      )}
      <TextField
        label={t`Goal`}
        hint={t`You may leave this blank. The table reads it once they are revealed.`}
        autocomplete="off"
        value={words.goal ?? ""}
        onInput={(goal) => setWords({ ...words, goal })}
      />
    </Dialog>
  );
}

function figuresOf({ key: _key, name: _name, text: _text, ...figures }: Schemas["NpcKind"]) {
  return figures;
}

function armsOf(kind: Schemas["NpcKind"]) {
  return kind.armor ? `${weaponOf(kind)} · ${armorOf(kind)}` : weaponOf(kind);
}
