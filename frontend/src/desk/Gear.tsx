import { useState } from "preact/hooks";
import { catalogItems } from "../api/catalog";
import type { Npc } from "../api/types";
import { party, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, create, type NewRow, remove } from "../campaign/writes";
import { t } from "../language";
import { GiveDialog } from "../sheet/GiveDialog";
import { summary } from "../sheet/tags";
import { Button } from "../ui/Button";
import { IconButton } from "../ui/IconButton";
import { Select } from "../ui/Select";
import { AddLine } from "./AddLine";

export function Gear({ npc }: { npc: Npc }) {
  const gear = rows("items").filter((item) => item.npc === npc.id);
  const give = (item: NewRow<"items">) => withUndo(create("items", { npc: npc.id, ...item }));
  const wonders = (catalogItems() ?? []).filter(({ retired }) => !retired);
  const [givingId, setGiving] = useState<string>();
  const giving = gear.find(({ id }) => id === givingId);
  const loot = party.value.flatMap(({ id, true_name }) =>
    rows("items")
      .filter(({ character, set_aside }) => character === id && !set_aside)
      .map((item) => ({ value: item.id, label: t`${true_name}: ${item.name}` })),
  );
  return (
    <details>
      <summary>{gear.length > 0 ? t`Gear to be stolen (${gear.length})` : t`Gear to be stolen`}</summary>
      <div class="stack tight">
        {gear.map((item) => (
          <div key={item.id} class="row">
            <p class="grow">
              {item.name} <span class="aside small">{summary(item)}</span>
            </p>
            <Button aria-label={t`Give ${item.name}`} onClick={() => setGiving(item.id)}>
              {t`Give`}
            </Button>
            <IconButton
              icon="trash"
              label={t`Remove ${item.name}`}
              onClick={() => withUndo(remove("items", item.id))}
            />
          </div>
        ))}
        <AddLine
          label={t`Something they carry`}
          placeholder={t`A ring of keys`}
          draft={`${npc.id}:new-item`}
          deeds={[{ label: t`Add`, make: (name) => give({ name }) }]}
        />
        <Select
          label={t`Or a magic item`}
          options={[
            { value: "", label: t`Choose one…` },
            ...wonders.map(({ key, name }) => ({ value: key, label: name })),
          ]}
          value=""
          onChange={(key) => key && give({ key })}
        />
        {loot.length > 0 && (
          <Select
            label={t`Or steal from the party`}
            options={[{ value: "", label: t`Choose one…` }, ...loot]}
            value=""
            onChange={(item) => item && withUndo(act("give-item", { item, to: npc.id }))}
          />
        )}
      </div>
      {giving && <GiveDialog item={giving} onClose={() => setGiving(undefined)} />}
    </details>
  );
}
