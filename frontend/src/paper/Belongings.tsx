import { useState } from "preact/hooks";
import { catalogItems } from "../api/catalog";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { BLANK_CONDITION, ConditionFields } from "../sheet/ConditionDialog";
import { ItemFigures } from "../sheet/ItemFigures";
import { searchItems } from "../sheet/search";
import { summary } from "../sheet/tags";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Section } from "../ui/Section";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import type { DraftItem, PartProps } from "./draft";
import { Lines } from "./Lines";

const MOST_SUGGESTED = 4;
const WISHES = [3, 2, 1, 0].map((value) => ({ value, label: String(value) }));

function fromCatalog({ key, name, wealth, tags = [], wishes }: Schemas["CatalogItem"]): DraftItem {
  return { key, name, wealth, tags, counts: wishes ? wishes.kind !== "lesser" : tags.includes("wishes") };
}

export function Items({ draft, change, error }: PartProps) {
  const [search, setSearch] = useState("");
  const name = search.trim();
  function add(item: DraftItem) {
    change({ items: [...draft.items, item] });
    setSearch("");
  }
  return (
    <Section title={t`Items`}>
      <Lines
        lines={draft.items}
        unnamed={t`An item`}
        onChange={(items) => change({ items })}
        draw={(item, edit, place) => (
          <>
            <details open={Boolean(error(`items.${place}.name`))}>
              <summary>{summary(item)}</summary>
              <div class="stack">
                <TextField
                  label={t`Item name`}
                  error={error(`items.${place}.name`)}
                  value={item.name}
                  onInput={(name) => edit({ name })}
                />
                <ItemFigures wealth={item.wealth} tags={item.tags} onChange={edit} />
              </div>
            </details>
            <Switch
              label={t`Signature`}
              checked={!!item.signature}
              onChange={(signature) => edit({ signature })}
            />
            {item.counts && (
              <Choices
                label={t`Wishes left`}
                options={WISHES}
                value={item.wishes_left}
                onChange={(wishes_left) => edit({ wishes_left })}
              />
            )}
          </>
        )}
      />
      <TextField
        label={t`Add an item`}
        type="search"
        placeholder={t`A magic lamp, a bicycle…`}
        value={search}
        onInput={setSearch}
      />
      {name && (
        <div class="row wrap tight">
          {searchItems(catalogItems() ?? [], name)
            .slice(0, MOST_SUGGESTED)
            .map((item) => (
              <Button key={item.key} icon="sparkle" onClick={() => add(fromCatalog(item))}>
                {item.name}
              </Button>
            ))}
          <Button icon="plus" onClick={() => add({ name, wealth: 0, tags: [], counts: false })}>
            {t`Just “${name}”`}
          </Button>
        </div>
      )}
    </Section>
  );
}

export function Conditions({ draft, change, error }: PartProps) {
  return (
    <Section title={t`Conditions`}>
      <Lines
        lines={draft.conditions}
        unnamed={t`A condition`}
        onChange={(conditions) => change({ conditions })}
        draw={(condition, edit, place) => (
          <>
            <ConditionFields wording={condition} onChange={edit} />
            {error(`conditions.${place}.name`) && (
              <p class="field-error small" role="alert">
                {t`Give it a name, or strike it out.`}
              </p>
            )}
          </>
        )}
      />
      <Button icon="plus" onClick={() => change({ conditions: [...draft.conditions, BLANK_CONDITION] })}>
        {t`A curse, or the like`}
      </Button>
    </Section>
  );
}
