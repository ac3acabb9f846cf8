import type { Row } from "../api/types";
import { find, narrating, party, plays, rows } from "../campaign/state";
import { t } from "../language";

export type Bargain = Row<"bargains">;
export type Debt = Row<"debts">;

export const offererOf = (bargain: Bargain) => bargain.offerer_character ?? bargain.offerer_npc;
export const takerOf = (bargain: Bargain) => bargain.taker_character ?? bargain.taker_npc;
export const debtorOf = (debt: Debt) => debt.debtor_character ?? debt.debtor_npc;
export const creditorOf = (debt: Debt) => debt.creditor_character ?? debt.creditor_npc;

export function nameOf(id: string | null | undefined, unnamed = t`Somebody`) {
  return find("characters", id)?.true_name ?? find("npcs", id)?.name ?? unnamed;
}

export function speaksFor(id: string | null) {
  const character = find("characters", id);
  return narrating.value || Boolean(character && !character.retired && plays(character.seat));
}

/** The PCs and then the NPCs, as a field's options. */
export function everybody({ secretToo = false } = {}) {
  const npcs = rows("npcs").filter(({ audience }) => secretToo || audience === "table");
  return [...party.value, ...npcs].map(({ id }) => ({ value: id, label: nameOf(id) }));
}

/** Whoever could be the other side: one of the two is always a PC. */
export function counterparts(id: string) {
  return everybody().filter(({ value }) => value !== id && !(find("npcs", id) && find("npcs", value)));
}
