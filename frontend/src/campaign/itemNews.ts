import { effect, untracked } from "@preact/signals";
import { listed, t } from "../language";
import { toast } from "../ui/Toasts";
import { entries, ownCharacters, ownSeat, rows } from "./state";

/** Tells of what others hand to this seat's characters, until the function that it returns is called. */
export function tellOfItems() {
  let held = new Map<string, string[]>();
  const itemsOf = (id: string) => rows("items").filter(({ character }) => character === id);
  return effect(() => {
    const byAnother = entries.value[0]?.actor !== ownSeat.value?.id;
    for (const { id, true_name } of ownCharacters.value) {
      const gained = itemsOf(id).filter((item) => held.get(id)?.includes(item.id) === false);
      const names = listed(gained.map(({ name }) => name));
      if (byAnother && names) untracked(() => toast(t`${true_name} now has: ${names}.`, { tone: "good" }));
    }
    held = new Map(ownCharacters.value.map(({ id }) => [id, itemsOf(id).map((item) => item.id)]));
  });
}
