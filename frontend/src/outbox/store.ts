import { batch, computed, effect, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { owner } from "../device/owner";
import type { Change, Outbox } from "./change";

type Edit = (outbox: Outbox) => Outbox;

const FORMAT = 1;
const STORE = "outbox";
const EMPTY: Outbox = { changes: [] };
// Safari sometimes never answers, and the table must not wait for it.
const DISK_PATIENCE_MS = 3000;

const otherTabs = new BroadcastChannel(STORE);
const onDisk = signal(EMPTY);
const unwritten = signal<Edit[]>([]);
let database: Promise<IDBPDatabase> | undefined;
let whose: string | undefined;
let lastTurn: Promise<void> = Promise.resolve();

export const outbox = computed(() => unwritten.value.reduce(applied, onDisk.value));
export const changes = computed(() => outbox.value.changes);
export const waiting = computed(() => changes.value.filter(({ refusal }) => !refusal));
/** Storage is full or forbidden, so the outbox will last only as long as this page. */
export const inMemoryOnly = signal(false);
export const opened = signal(false);

/**
 * Shows at once, and is then done to what is on disk, in one transaction. Another tab may have changed that
 * meanwhile, so an edit must be pure, and must look before it leaps.
 */
export function edit(how: Edit) {
  unwritten.value = [...unwritten.peek(), how];
  return takeTurn();
}

export function editChanges(how: (changes: Change[]) => Change[]) {
  return edit((outbox) => ({ ...outbox, changes: how(outbox.changes) }));
}

export function discard(...keys: string[]) {
  return editChanges((changes) => changes.filter(({ key }) => !keys.includes(key)));
}

/** Unless it has left the device meanwhile. */
export function takeBack(key: string) {
  return editChanges((changes) => changes.filter((change) => change.key !== key || change.tried));
}

/** Resolves when every change is on disk, or storage has refused it. */
export function stored() {
  return lastTurn;
}

export function clearOutbox() {
  return edit(() => EMPTY);
}

function applied(outbox: Outbox, how: Edit) {
  return how(outbox);
}

function takeTurn() {
  lastTurn = lastTurn.then(agreeWithDisk);
  return lastTurn;
}

async function agreeWithDisk() {
  const [account, edits] = [whose, unwritten.peek()];
  try {
    database ??= open(account);
    const { store, done } = (await database).transaction(STORE, "readwrite");
    const writing = store.get(STORE).then(async (found: Outbox = EMPTY) => {
      const next = edits.reduce(applied, found);
      if (next !== found) await store.put(next, STORE);
      return next;
    });
    const [next] = await Promise.all([writing, done]);
    if (account !== whose) return;
    batch(() => {
      onDisk.value = next;
      unwritten.value = unwritten.peek().filter((how) => !edits.includes(how));
      inMemoryOnly.value = false;
    });
    if (edits.length > 0) otherTabs.postMessage(null);
  } catch {
    // The edits stay in memory, and go with the next one.
    close();
    inMemoryOnly.value = true;
  }
  opened.value = true;
}

function open(account: string | undefined) {
  return new Promise<IDBPDatabase>((resolve, reject) => {
    if (!account) return reject();
    setTimeout(reject, DISK_PATIENCE_MS);
    const upgrade = (database: IDBPDatabase) => void database.createObjectStore(STORE);
    openDB(`outbox:${account}`, FORMAT, { upgrade, blocking: close }).then(resolve, reject);
  });
}

function close() {
  database?.then(
    (open) => open.close(),
    () => {},
  );
  database = undefined;
}

otherTabs.onmessage = takeTurn;

effect(() => {
  // What was done before the account was known is that account's.
  if (whose) unwritten.value = [];
  whose = owner.value;
  onDisk.value = EMPTY;
  close();
  takeTurn();
});

addEventListener("beforeunload", (event) => {
  if (inMemoryOnly.peek() && changes.peek().length > 0) event.preventDefault();
});
