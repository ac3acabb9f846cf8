import { computed } from "@preact/signals";
import type { Row } from "../api/types";
import { campaign, find, narrating, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { update } from "../campaign/writes";
import { t } from "../language";

export type Adversary = Row<"adversaries">;
export type Method = Row<"methods">;

export const STATUSES: Record<Adversary["status"], string> = {
  "in-play": t`In play`,
  waiting: t`Waiting in the wings`,
  thwarted: t`Thwarted`,
  "set-aside": t`Set aside`,
};

/** Only Midsummer has adversaries, and only its narrators know of them. */
export const preps = computed(() => narrating.value && campaign.value?.game === "midsummer");

export function isAtLarge({ status }: Adversary) {
  return status === "in-play" || status === "waiting";
}

export function methodsOf(adversary: Adversary) {
  return rows("methods").filter((method) => method.adversary === adversary.id);
}

/** Whether a method, clock or stake matters tonight. One that belongs to no adversary always does. */
export function isInPlay(row: { adversary: string | null; method?: string | null; thwarted?: boolean }) {
  const status = find("adversaries", row.adversary)?.status ?? "in-play";
  return status === "in-play" && !row.thwarted && !find("methods", row.method)?.thwarted;
}

export function toggleSecrecy(kind: "clocks" | "stakes", { id, audience }: Row<"clocks" | "stakes">) {
  return withUndo(update(kind, id, { audience: audience === "table" ? "narrator" : "table" }));
}

/** The admin's address, at this campaign or at one adversary's sheet. */
export function prepUrl(adversary?: Adversary) {
  return adversary
    ? `/admin/campaigns/adversary/${adversary.id}/change/`
    : `/admin/?campaign=${campaign.value?.id}`;
}
