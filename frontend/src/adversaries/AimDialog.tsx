import { useState } from "preact/hooks";
import type { Prompt, Row } from "../api/types";
import { nameOf } from "../bargains/parties";
import { find, party, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, type Input } from "../campaign/writes";
import { foesBesides, isSecret, npcOption } from "../desk/foes";
import { QuickNpcDialog } from "../desk/QuickNpcDialog";
import { t } from "../language";
import { HarmPreview } from "../moves/HarmPreview";
import { useWounds } from "../moves/useWounds";
import { NewConditionDialog } from "../sheet/ConditionDialog";
import { conditionsOf } from "../sheet/Troubles";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Stepper } from "../ui/Stepper";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import type { Part, Ploy } from "./narrating";

export interface PartProps {
  ploy: Ploy;
  part: Part;
  miss?: Prompt;
  /** Answers the miss with this move, and leaves its part undone. */
  onSay?: () => unknown;
  onMade: () => unknown;
  onClose: () => void;
}

type Aim = Pick<Input<"make-narrator-move">, "target" | "npc" | "item" | "condition" | "weapon">;
type Option = { value: string; label: string };

/** For the parts that an NPC has a hand in: what to call them, and what to call nobody, where that will do. */
const DOERS: Partial<Record<Part["type"], [label: string, nobody?: string]>> = {
  harm: [t`From`, t`A peril`],
  "trade-blows": [t`With`],
  steal: [t`Taken by`, t`Nobody: it is lost`],
  entrance: [t`Who enters`],
};

/** For the parts that may lack something, which can be made on the spot. */
const MENDS: Partial<Record<Part["type"], string>> = {
  curse: t`Write one down`,
  entrance: t`Make an NPC`,
  "trade-blows": t`Make an NPC`,
};

/** Opens with everything filled in that the miss can tell, so that one more tap is enough. */
export function AimDialog({ ploy, part, miss, onSay, onMade, onClose }: PartProps) {
  const [picked, setPicked] = useState<Aim>({});
  const [detail, setDetail] = useDraft(`ploy:${ploy.key}`, "");
  const pick = (more: Aim) => setPicked({ ...picked, ...more });

  const [mending, mend] = useState(false);

  const foes = foesBesides().map(npcOption);
  const people = [...party.value.map(({ id, true_name }) => ({ value: id, label: true_name })), ...foes];
  // A death is never aimed at a player's character unasked while there is an NPC.
  const likely = part.type === "slay" ? [miss?.target_npc, foes[0]?.value] : [miss?.character];
  const target = among(people, picked.target, ...likely);
  const doers = doersOf(part, target);
  const npc = among(doers, picked.npc, miss?.target_npc) || null;
  const items = part.type === "steal" ? lootOf(target) : [];
  const curses = part.type === "curse" ? cursesOf(target) : [];
  const harms = part.type === "harm" || part.type === "trade-blows";
  const weapon = picked.weapon ?? rows("npcs").find(({ id }) => id === npc)?.weapon ?? part.weapon ?? 1;
  const input = {
    move: ploy.key,
    prompt: miss?.id,
    target,
    npc,
    item: among(items, picked.item),
    condition: among(curses, picked.condition),
    weapon: picked.weapon,
  };
  const lack = lackOf(part, input);
  const { wounds, problem } = useWounds("make-narrator-move", harms && !lack ? input : undefined);

  async function make() {
    if (!(await withUndo(act("make-narrator-move", { ...input, detail })))) return;
    setDetail(undefined);
    onMade();
  }

  if (mending && part.type === "curse" && target) {
    const holder = find("npcs", target) ? { npc: target } : { character: target };
    return <NewConditionDialog holder={holder} kind="curse" onClose={() => mend(false)} />;
  }
  if (mending) return <QuickNpcDialog onClose={() => mend(false)} />;

  return (
    <FormDialog
      title={ploy.label}
      submitLabel={t`Make it so`}
      disabled={Boolean(lack)}
      onSubmit={make}
      onClose={onClose}
    >
      {ploy.text && <p class="aside">{ploy.text}</p>}
      {part.type !== "entrance" && target && (
        <Select
          label={t`It befalls`}
          options={people}
          value={target}
          onChange={(target) => pick({ target })}
        />
      )}
      {items.length > 0 && (
        <Choices
          label={t`What is taken`}
          options={items}
          value={input.item}
          onChange={(item) => pick({ item })}
        />
      )}
      {doers.some(({ value }) => value) && (
        <Select
          label={DOERS[part.type]?.[0] ?? ""}
          options={doers}
          value={npc ?? ""}
          onChange={(npc) => pick({ npc, weapon: undefined })}
        />
      )}
      {curses.length > 0 && (
        <Choices
          label={t`Which curse`}
          options={curses}
          value={input.condition}
          onChange={(condition) => pick({ condition })}
        />
      )}
      {harms && !lack && <Stepper label={t`Weapon`} value={weapon} onChange={(weapon) => pick({ weapon })} />}
      {wounds.length > 0 && <HarmPreview wounds={wounds} />}
      {!lack && <Consequences part={part} name={nameOf(target)} npc={find("npcs", npc ?? undefined)} />}
      {part.condition && (
        <TextField
          label={t`What it does, or what ends it`}
          hint={t`You may leave this blank.`}
          value={detail}
          onInput={setDetail}
        />
      )}
      {(lack ?? problem) && <p class="field-error">{lack ?? problem}</p>}
      {lack && target && MENDS[part.type] && <Button onClick={() => mend(true)}>{MENDS[part.type]}</Button>}
      {onSay && (
        <Button variant="quiet" onClick={onSay}>
          {t`Only say it`}
        </Button>
      )}
    </FormDialog>
  );
}

function Consequences({ part, name, npc }: { part: Part; name: string; npc?: Row<"npcs"> }) {
  const lines = [
    part.type === "entrance" &&
      npc &&
      isSecret(npc) &&
      t`This reveals ${npc.name}, with their goal and gear.`,
    part.condition &&
      {
        scene: t`${name} gains the condition “${part.condition}” for this scene.`,
        session: t`${name} gains the condition “${part.condition}” for this session.`,
        forever: t`${name} gains the condition “${part.condition}” until it is lifted.`,
      }[part.lasts ?? "forever"],
    part.stuns && t`${name} is stunned.`,
    (part.separates || part.type === "separate") && t`${name} leaves the scene.`,
    part.type === "slay" && t`An NPC is taken out. A player's character must roll for their life.`,
  ].filter(Boolean);
  return lines.length > 0 ? <p>{lines.join(" ")}</p> : null;
}

/** The first of these that is on offer, or else the first on offer. */
function among(options: Option[], ...wanted: (string | null | undefined)[]) {
  return wanted.find((id) => options.some(({ value }) => value === id)) ?? options[0]?.value;
}

function doersOf({ type }: Part, target?: string): Option[] {
  const [label, nobody] = DOERS[type] ?? [];
  if (!label) return [];
  const inTheWings = rows("npcs").filter((npc) => npc.hearts > 0 && (npc.offstage || isSecret(npc)));
  const named = (type === "entrance" ? inTheWings.reverse() : foesBesides(target)).map(npcOption);
  return nobody ? [{ value: "", label: nobody }, ...named] : named;
}

function lootOf(target?: string): Option[] {
  return rows("items")
    .filter(({ character, npc, set_aside }) => (character ?? npc) === target && !set_aside)
    .sort((a, b) => Number(a.signature) - Number(b.signature))
    .map(({ id, name }) => ({ value: id, label: name }));
}

function cursesOf(target = ""): Option[] {
  return conditionsOf(target).flatMap(({ id, name, kind }) =>
    kind === "curse" ? [{ value: id, label: name }] : [],
  );
}

function lackOf({ type }: Part, { target, npc, item, condition }: Aim) {
  if (type === "entrance") return npc ? undefined : t`Nobody is waiting in the wings.`;
  if (!target) return t`There is nobody for it to befall.`;
  if (type === "trade-blows" && !npc) return t`There is no NPC here to trade blows with.`;
  if (type === "steal" && !item) return t`${nameOf(target)} carries nothing.`;
  if (type === "curse" && !condition) return t`${nameOf(target)} has no curse written down.`;
  return undefined;
}
