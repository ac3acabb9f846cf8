import { computed } from "@preact/signals";
import { party, rows, session } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";

export const highlighting = computed(() => rows("highlightings")[0]);
export const picking = computed(() => highlighting.value && highlighting.value.stage !== "asked");

export function present(away = rows("seats").flatMap((seat) => (seat.away ? [seat.id] : []))) {
  return party.value.filter(({ seat }) => seat && !away.includes(seat));
}

/** Why to offer it as a session starts. */
export function reasonToHighlight(away?: string[]) {
  if (highlighting.value?.stage === "asked") return t`Somebody has asked for new ones.`;
  const characters = present(away);
  const lacking = characters.find(({ highlights }) => highlights.length < 2);
  if (lacking) return t`${lacking.true_name} still needs them.`;
  const newcomer = characters.find(({ position }) => session.value && position > session.value.position);
  return newcomer && t`${newcomer.true_name} is new to the tale.`;
}

export function startHighlighting() {
  return withUndo(act("start-highlighting", {}));
}

export function abandonHighlighting() {
  return withUndo(act("abandon-highlighting", {}));
}
