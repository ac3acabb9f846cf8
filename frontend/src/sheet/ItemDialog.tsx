import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Character, Item } from "../api/types";
import { narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, type Changes, remove, update } from "../campaign/writes";
import { addressOf } from "../journal/address";
import { t } from "../language";
import { MoveList } from "../moves/MoveList";
import { peopleBesides } from "../moves/people";
import { ruleOf } from "../moves/Rule";
import { Badge, OriginBadge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { GiveDialog } from "./GiveDialog";
import { ItemFigures } from "./ItemFigures";
import { ItemMarks } from "./ItemMarks";
import { LiveText } from "./LiveText";
import { mayEdit } from "./mayEdit";
import { Wishes } from "./Wishes";

interface Props {
  item: Item;
  holder: Character;
  onRoll: (move: string) => void;
  onClose: () => void;
}

export function ItemDialog({ item, holder, onRoll, onClose }: Props) {
  const [target, setTarget] = useState("");
  const [giving, setGiving] = useState(false);
  const editable = mayEdit(holder) && !item.set_aside;
  const usable = editable && item.usable;
  const targets = [{ value: "", label: t`${holder.true_name}, or nobody` }, ...peopleBesides(holder.id)];
  const offers = [...holder.offers, ...holder.uses].filter(({ move }) => move === item.move);

  async function closeAfter(writing: Promise<unknown>) {
    if (await withUndo(writing)) onClose();
  }

  const footer = editable && (
    <>
      <Button onClick={() => closeAfter(remove("items", item.id))}>{t`Part with it`}</Button>
      <Button onClick={() => setGiving(true)}>{t`Give`}</Button>
      <Button
        variant={item.wishes || offers.length > 0 ? "secondary" : "primary"}
        disabled={!usable}
        onClick={() => closeAfter(act("use-item", { item: item.id, target: target || null }))}
      >
        {t`Use it`}
      </Button>
    </>
  );
  return (
    <Dialog title={item.name} onClose={onClose} footer={footer}>
      <div class="row tight wrap">
        <Badge tone="gilt">{t`Wealth ${item.wealth}`}</Badge>
        {item.tags.map((tag) => (
          <Badge key={tag} tone="accent">
            {tag}
          </Badge>
        ))}
        <ItemMarks item={item} />
        {item.origin && <OriginBadge origin={item.origin} />}
      </div>
      {item.description && <p class="prose sheet-words">{item.description}</p>}
      {item.move && <ItemMove move={item.move} />}
      {usable && offers.length > 0 && <MoveList character={holder} offers={offers} onRoll={onRoll} />}
      {usable && <Wishes {...{ item, holder, onRoll }} onWished={onClose} />}
      {usable && !item.wishes && targets.length > 1 && (
        <Select label={t`Use it on`} options={targets} value={target} onChange={setTarget} />
      )}
      {editable && <ItemEditor item={item} />}
      <Button variant="quiet" icon="hourglass" href={addressOf("items", item.id)}>
        {t`Its history`}
      </Button>
      {giving && <GiveDialog item={item} onClose={() => setGiving(false)} />}
    </Dialog>
  );
}

function ItemMove({ move }: { move: string }) {
  const rule = ruleOf(move);
  if (!rule) return null;
  return (
    <div>
      <h3 class="rubric">{t`Its move: ${rule.name}`}</h3>
      <p>{rule.text}</p>
    </div>
  );
}

function ItemEditor({ item }: { item: Item }) {
  const change = (changes: Changes<"items">) => orExplain(update("items", item.id, changes));
  const text = (field: "name" | "description") => ({
    draftKey: `${item.id}:${field}`,
    saved: item[field],
    save: (text: string, was: string) => update("items", item.id, { [field]: text, was: { [field]: was } }),
  });
  return (
    <>
      <Switch
        label={t`Signature item`}
        hint={t`Fate never takes it.`}
        checked={item.signature}
        onChange={(signature) => change({ signature })}
      />
      {item.maker && narrating.value && (
        <Button onClick={() => withUndo(update("items", item.id, { maker: null }))}>
          {t`Let anybody use it`}
        </Button>
      )}
      <details>
        <summary>{t`Edit this item`}</summary>
        <div class="stack">
          <LiveText label={t`Item name`} {...text("name")} />
          <LiveText label={t`Item description`} long {...text("description")} />
          <ItemFigures wealth={item.wealth} tags={item.tags} onChange={change} />
        </div>
      </details>
    </>
  );
}
