import { effect, untracked } from "@preact/signals";
import { addressOf } from "../journal/address";
import { t } from "../language";
import { navigate } from "../router";
import { toast } from "../ui/Toasts";
import { entries, ownSeat, rows } from "./state";

/** Tells of pictures that others show to the table, until the function that it returns is called. */
export function tellOfHandouts() {
  let known: string[] | undefined;
  return effect(() => {
    const shown = rows("handouts").filter(({ audience }) => audience === "table");
    const fresh = shown.filter(({ id }) => known?.includes(id) === false).at(-1);
    known = shown.map(({ id }) => id);
    if (!fresh || entries.value[0]?.actor === ownSeat.value?.id) return;
    const action = { label: t`Look`, run: () => navigate(addressOf("handouts", fresh.id)) };
    untracked(() => toast(t`A picture for the table: ${fresh.title}.`, { action }));
  });
}
