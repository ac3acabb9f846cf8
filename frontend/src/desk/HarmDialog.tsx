import { useState } from "preact/hooks";
import { figures } from "../api/catalog";
import { find } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { HarmPreview } from "../moves/HarmPreview";
import { useWounds } from "../moves/useWounds";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Stepper } from "../ui/Stepper";
import { foesBesides, npcOption } from "./foes";
import { Rating } from "./Rating";

export function HarmDialog({ target, name, onClose }: { target: string; name: string; onClose: () => void }) {
  const foes = foesBesides(target);
  const [source, setSource] = useState<"foe" | "weapon" | "fixed">(foes.length > 0 ? "foe" : "weapon");
  const [attacker, setAttacker] = useState(foes[0]?.id ?? "");
  const [weapon, setWeapon] = useState(1);
  const [weapon_magical, setMagical] = useState(false);
  const [fixed, setFixed] = useState(1);
  const avoids = find("characters", target)?.avoids ?? [];
  const [peril, setPeril] = useState("");
  const blow = {
    target,
    source: peril,
    ...{ foe: { attacker }, weapon: { weapon, weapon_magical }, fixed: { fixed } }[source],
  };
  const { wounds, problem } = useWounds("deal-harm", blow);

  async function deal() {
    if (await withUndo(act("deal-harm", blow))) onClose();
  }

  return (
    <FormDialog title={t`Harm ${name}`} submitLabel={t`Deal the harm`} onSubmit={deal} onClose={onClose}>
      <Choices
        label={t`From`}
        options={[
          { value: "foe", label: t`An NPC`, disabled: foes.length === 0 },
          { value: "weapon", label: t`A weapon or peril` },
          { value: "fixed", label: t`A fixed amount` },
        ]}
        value={source}
        onChange={setSource}
      />
      {source === "foe" && (
        <Select label={t`Attacker`} options={foes.map(npcOption)} value={attacker} onChange={setAttacker} />
      )}
      {source === "weapon" && (
        <Rating
          of="weapon"
          presets={figures()?.weapons}
          rating={weapon}
          magical={weapon_magical}
          onRating={setWeapon}
          onMagical={setMagical}
        />
      )}
      {source === "fixed" && (
        <Stepper label={t`Harm, whatever the armor`} value={fixed} min={1} onChange={setFixed} />
      )}
      {source !== "fixed" && avoids.length > 0 && (
        <Choices
          label={t`What is it?`}
          hint={t`${name} avoids serious harm from some things.`}
          options={[
            ...avoids.map((value) => ({ value, label: value })),
            { value: "", label: t`Anything else` },
          ]}
          value={peril}
          onChange={setPeril}
        />
      )}
      <HarmPreview wounds={wounds} />
      {problem && <p class="field-error">{problem}</p>}
    </FormDialog>
  );
}
