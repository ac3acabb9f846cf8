import { useState } from "preact/hooks";
import type { Character } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { ItemMarks } from "./ItemMarks";
import { Line } from "./Line";
import { mayEdit } from "./mayEdit";
import { summary } from "./tags";

const ItemDialog = lazy(() => import("./ItemDialog").then((m) => m.ItemDialog));
const RollDialog = lazy(() => import("../moves/RollDialog").then((m) => m.RollDialog));
const AddItemDialog = lazy(() => import("./AddItemDialog").then((m) => m.AddItemDialog));

export function Items({ character }: { character: Character }) {
  const [adding, setAdding] = useState(false);
  const [openId, open] = useState<string>();
  // Kept here, because the roll may take the item away, and its dialog with it.
  const [rolling, setRolling] = useState<{ move: string; item: string }>();
  const items = rows("items")
    .filter((item) => item.character === character.id)
    .sort((a, b) => Number(a.set_aside) - Number(b.set_aside));
  const opened = items.find(({ id }) => id === openId);
  const add = mayEdit(character) && (
    <Button variant="quiet" icon="plus" aria-label={t`Add an item`} onClick={() => setAdding(true)}>
      {t`Add`}
    </Button>
  );
  return (
    <Section title={t`Items`} action={add}>
      {items.length === 0 ? (
        <EmptyState title={t`Empty pockets`}>
          {t`Whatever is found, won or bargained for is kept here.`}
        </EmptyState>
      ) : (
        <ul class="list sheet-lines">
          {items.map((item) => (
            <Line
              key={item.id}
              title={item.name}
              note={summary(item)}
              marks={<ItemMarks item={item} />}
              onClick={() => open(item.id)}
            />
          ))}
        </ul>
      )}
      {opened && (
        <ItemDialog
          item={opened}
          holder={character}
          onRoll={(move) => {
            open(undefined);
            setRolling({ move, item: opened.id });
          }}
          onClose={() => open(undefined)}
        />
      )}
      {rolling && <RollDialog character={character} {...rolling} onClose={() => setRolling(undefined)} />}
      {adding && <AddItemDialog character={character} onClose={() => setAdding(false)} />}
    </Section>
  );
}
