import { useState } from "preact/hooks";
import { catalogItems } from "../api/catalog";
import type { Schemas } from "../api/types";
import { narrating, party, plays, rows, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { create } from "../campaign/writes";
import { ChangeThis } from "../homebrew/ChangeThis";
import { listed, plural, t } from "../language";
import { Rule, ruleOf } from "../moves/Rule";
import { searchItems } from "../sheet/search";
import { summary } from "../sheet/tags";
import { BackLink } from "../ui/BackLink";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Dialog } from "../ui/Dialog";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Select } from "../ui/Select";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { Entry, Provenance } from "./Entry";

type Item = Schemas["CatalogItem"];

const EVERYTHING = { search: "", type: "", wealth: "", tag: "" };
const FACETS = [
  ["type", t`Type`, (item: Item) => item.types ?? []],
  ["wealth", t`Wealth`, (item: Item) => [String(item.wealth)]],
  ["tag", t`Tag`, (item: Item) => (item.tags ?? []).flatMap(families)],
] as const;

/** "magical weapon 2" is found under "magical weapon" and under "weapon". */
function families(tag: string) {
  const unrated = tag.replace(/ \+?\d$/, "").toLowerCase();
  return [unrated, unrated.replace("magical ", "")];
}

export function ItemCatalog() {
  const [wanted, want] = useDraft("lore:items", EVERYTHING);
  const catalog = catalogItems();
  const found = searchItems(catalog ?? [], wanted.search).filter((item) =>
    FACETS.every(([facet, , valuesOf]) => !wanted[facet] || valuesOf(item).includes(wanted[facet])),
  );
  const showAll = <Button onClick={() => want(undefined)}>{t`Show them all`}</Button>;
  return (
    <>
      <BackLink to={screen("lore")}>{t`Lore`}</BackLink>
      <Section title={t`Magic items`}>
        <TextField
          label={t`Search the items`}
          hideLabel
          type="search"
          placeholder={t`Boots, healing, a giant's harp…`}
          value={wanted.search}
          onInput={(search) => want({ ...wanted, search })}
        />
        <div class="item-filters">
          {FACETS.map(([facet, label, valuesOf]) => (
            <Select
              key={facet}
              label={label}
              options={["", ...new Set(catalog?.flatMap(valuesOf).sort())].map((value) => ({
                value,
                label: value || t`Any`,
              }))}
              value={wanted[facet]}
              onChange={(value) => want({ ...wanted, [facet]: value })}
            />
          ))}
        </div>
        <p class="aside small" role="status">
          {catalog && plural(catalog.length, "{1} of {0} item", "{1} of {0} items", found.length)}
        </p>
        {catalog && found.length === 0 && <EmptyState title={t`No such wonder is known`} action={showAll} />}
        <div class="list">
          {found.map((item) => (
            <Entry key={item.key} name={item.name} note={summary(item)} open={found.length === 1}>
              <About item={item} />
            </Entry>
          ))}
        </div>
      </Section>
    </>
  );
}

function About({ item }: { item: Item }) {
  const { also_called = [], types = [], move } = item;
  return (
    <>
      <p>{item.text}</p>
      <p class="aside small">
        {[...types, also_called.length > 0 && t`Also called ${listed(also_called, "or")}`]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {move && (
        <Card class="stack tight">
          <h3>{ruleOf(move)?.name}</h3>
          <Rule move={move} />
        </Card>
      )}
      <div class="row wrap spread">
        <Provenance of={item} />
        <Giving item={item} />
      </div>
      <ChangeThis section="items" entry={item.key} />
    </>
  );
}

function Giving({ item }: { item: Item }) {
  const [asking, ask] = useState(false);
  const takers = [
    ...party.value
      .filter(({ seat }) => plays(seat))
      .map(({ id, true_name }) => ({ id, name: true_name, holder: { character: id } })),
    ...(narrating.value ? rows("npcs") : []).map(({ id, name }) => ({ id, name, holder: { npc: id } })),
  ];
  async function give({ holder }: (typeof takers)[number]) {
    if (await withUndo(create("items", { key: item.key, ...holder }))) ask(false);
  }
  const [first, ...others] = takers;
  if (!first) return null;
  if (others.length === 0) return <Button onClick={() => give(first)}>{t`Give to ${first.name}`}</Button>;
  return (
    <>
      <Button onClick={() => ask(true)}>{t`Give to…`}</Button>
      {asking && (
        <Dialog title={t`Who gets ${item.name}?`} onClose={() => ask(false)}>
          {takers.map((taker) => (
            <Button key={taker.id} onClick={() => give(taker)}>
              {taker.name}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
