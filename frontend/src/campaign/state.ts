import { batch, computed, signal } from "@preact/signals";
import type { Entry, Kind, Row, Rows, State } from "../api/types";
import { t } from "../language";
import { laidOver, landedSince, pendingIn } from "../outbox/guesses";

const held = signal<Omit<State, "full" | "removed" | "entries">>();

const fetched = signal<Entry[]>([]);

const accepted = computed(() => {
  const state = held.value;
  return state ? laidOver(state.rows, landedSince(state.campaign.id, state.seq)) : {};
});
const shown = computed(() => laidOver(accepted.value, held.value ? pendingIn(held.value.campaign.id) : []));

/** All that the server has said, with no pending change in it, as `receive` takes it. */
export const snapshot = computed(
  (): State | undefined => held.value && { ...held.value, full: true, removed: {}, entries: fetched.value },
);

/** Whether the whole table is looking at this device, whatever its seat may know. */
export const inPlainView = signal(false);
/** The chronicle as far back as it has been fetched, the latest first. In plain view it has no secret lines. */
export const entries = computed(() => (inPlainView.value ? fetched.value.map(forAllEyes) : fetched.value));
export const seq = computed(() => held.value?.seq);
export const campaign = computed(() => held.value?.campaign);
export const playingHeroine = computed(() => campaign.value?.game === "heroine");
export const ownSeat = computed(() => find("seats", held.value?.seat));
export const narrating = computed(() => ownSeat.value?.role === "narrator");
export const hosting = computed(() => ownSeat.value?.host === true);
export const session = computed(() => rows("sessions")[0]);
export const scene = computed(() => rows("scenes").find(({ open }) => open));
export const flashback = computed(() => rows("flashbacks")[0]);
export const party = computed(() => rows("characters").filter((character) => character.active));
export const ownCharacters = computed(() =>
  rows("characters").filter(({ seat }) => seat === held.value?.seat),
);

/** With this device's pending changes laid over them. */
export function rows<K extends Kind>(kind: K) {
  return (shown.value[kind] ?? []) as Row<K>[];
}

export function find<K extends Kind>(kind: K, id: string | null | undefined): Row<K> | undefined {
  return rows(kind).find((row) => row.id === id);
}

/** As the server has it, whatever is pending. */
export function serversRow(kind: Kind, id: string): Record<string, unknown> | undefined {
  return accepted.value[kind]?.find((row) => row.id === id);
}

/** Who a character was, in the flashback that is being played. */
export function roleOf(character: string) {
  return rows("roles").find((role) => role.character === character);
}

/** Whether this phone may act for a seat: its own, or any if it narrates. */
export function plays(seat: string | null) {
  return narrating.value || seat === held.value?.seat;
}

/** Whether a prompt is this phone's to answer. What the narrator owes, every narrator owes. */
export function owes({ seat, for_narrator }: Row<"prompts">) {
  return for_narrator || seat === held.value?.seat;
}

/** The address of one of the campaign's screens. */
export function screen(name: string) {
  return `/c/${campaign.value?.id}/${name}`;
}

export function receive(state: State) {
  const before = state.full ? {} : (held.peek()?.rows ?? {});
  batch(() => {
    held.value = { ...state, rows: merge(before, state) };
    if (state.full) fetched.value = [];
    addEntries(state.entries);
  });
}

export function addEntries(more: Entry[]) {
  const byId = new Map([...fetched.peek(), ...more].map((entry) => [entry.id, entry]));
  fetched.value = [...byId.values()].sort((a, b) => b.seq - a.seq);
}

export function forget() {
  held.value = undefined;
  fetched.value = [];
}

/** An entry that is all secret keeps its place, so that it can still be undone. */
function forAllEyes(entry: Entry): Entry {
  const open = entry.lines.filter(({ secret }) => !secret);
  const lines =
    open.length > 0 ? open : [{ text: t`Something secret.`, secret: true, details: [], roll: null }];
  return { ...entry, lines, text: lines.map(({ text }) => text).join(" ") };
}

function merge(before: Partial<Rows>, { rows: changed, removed }: State) {
  const merged: Partial<Record<Kind, Row<Kind>[]>> = { ...before };
  for (const kind of Object.keys({ ...changed, ...removed }) as Kind[]) {
    const byId = new Map([...(merged[kind] ?? []), ...(changed[kind] ?? [])].map((row) => [row.id, row]));
    for (const id of removed[kind] ?? []) byId.delete(id);
    merged[kind] = [...byId.values()].sort((a, b) => a.position - b.position);
  }
  return merged as Partial<Rows>;
}
