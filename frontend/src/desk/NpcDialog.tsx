import { NeedField } from "../adversaries/NeedField";
import { figures } from "../api/catalog";
import { orExplain } from "../api/client";
import type { Npc } from "../api/types";
import { rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { type Changes, remove, update } from "../campaign/writes";
import { addressOf } from "../journal/address";
import { t } from "../language";
import { ConditionEditor } from "../sheet/ConditionEditor";
import { LiveText } from "../sheet/LiveText";
import { SIZES } from "../table/Figure";
import { npcText } from "../table/NpcControls";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { Stepper } from "../ui/Stepper";
import { Switch } from "../ui/Switch";
import { Gear } from "./Gear";
import { NATURES } from "./QuickNpcDialog";
import { Rating } from "./Rating";

const SIZE_CHOICES = Object.entries(SIZES).map(([value, label]) => ({ value: value as Npc["size"], label }));

export function NpcDialog({ npc, onClose }: { npc: Npc; onClose: () => void }) {
  const set = (changes: Changes<"npcs">) => orExplain(update("npcs", npc.id, changes));
  const band = npc.size !== "individual";
  const characters = [
    { value: "", label: t`Nobody` },
    ...rows("characters").map(({ id, true_name }) => ({ value: id, label: true_name })),
  ];
  const footer = (
    <Button variant="primary" onClick={onClose}>
      {t`Done`}
    </Button>
  );
  return (
    <Dialog title={npc.name} onClose={onClose} footer={footer}>
      <LiveText label={t`Name`} {...npcText(npc, "name")} />
      <LiveText
        label={t`Goal`}
        placeholder={t`The table reads it once they are revealed`}
        {...npcText(npc, "goal")}
      />
      <Choices
        label={t`What they are`}
        options={NATURES}
        value={npc.nature}
        onChange={(nature) => set({ nature })}
      />
      <NeedField value={npc.need} onChange={(need) => set({ need })} />
      <Choices
        label={t`How many`}
        options={SIZE_CHOICES}
        value={npc.size}
        onChange={(size) => set({ size })}
      />
      {band && (
        <Switch
          label={t`Has a leader`}
          checked={npc.has_leader}
          onChange={(has_leader) => set({ has_leader })}
        />
      )}
      <Stepper
        label={t`Hearts when whole`}
        value={npc.max_hearts}
        min={1}
        onChange={(max_hearts) =>
          set({ max_hearts, hearts: npc.hearts === npc.max_hearts ? max_hearts : undefined })
        }
      />
      <Rating
        of="weapon"
        presets={figures()?.weapons}
        rating={npc.weapon}
        magical={npc.weapon_magical}
        onRating={(weapon) => set({ weapon })}
        onMagical={(weapon_magical) => set({ weapon_magical })}
      />
      <Rating
        of="armor"
        presets={figures()?.armor}
        rating={npc.armor}
        magical={npc.armor_magical}
        onRating={(armor) => set({ armor })}
        onMagical={(armor_magical) => set({ armor_magical })}
      />
      <Select
        label={band ? t`Whose band` : t`Whose companion`}
        options={characters}
        value={npc.follows ?? ""}
        onChange={(id) => set({ follows: id || null })}
      />
      {(band || npc.casualties) && (
        <LiveText
          label={t`Casualties`}
          placeholder={t`Who has fallen or fled`}
          {...npcText(npc, "casualties")}
        />
      )}
      <Gear npc={npc} />
      <details>
        <summary>{t`Conditions and True Love`}</summary>
        <div class="stack">
          <ConditionEditor holder={{ npc: npc.id }} />
          <Select
            label={t`Whose True Love`}
            options={characters}
            value={npc.true_love ?? ""}
            onChange={(id) => set({ true_love: id || null })}
          />
        </div>
      </details>
      <Button href={addressOf("npcs", npc.id)}>{t`Their history`}</Button>
      <Button onClick={() => withUndo(update("npcs", npc.id, { offstage: true }))}>{t`Send offstage`}</Button>
      <Button variant="danger" icon="trash" onClick={() => withUndo(remove("npcs", npc.id))}>
        {t`Remove from the tale`}
      </Button>
    </Dialog>
  );
}
