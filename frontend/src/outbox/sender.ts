import { effect, signal, untracked } from "@preact/signals";
import { api, Refusal, reply } from "../api/client";
import { connection } from "../campaign/sync";
import { owner } from "../device/owner";
import { reachable, reunions, wakings } from "../device/reach";
import { type Change, type Outbox, randomId } from "./change";
import { tell } from "./outcomes";
import { isFinal, post } from "./post";
import { accepted, alreadySo, refused } from "./queue";
import { edit, editChanges, outbox, waiting } from "./store";

export const PATIENCE_MS = 10_000;
const HEARTBEAT_MS = 1000;
const ABANDONED_MS = 4000;
const RETRIES_MS = [300, 1000, 2000, 5000];
const SLOWEST_RETRY_MS = 10_000;

const tab = randomId();

/** Why the last attempt failed. With `server`, the table can be reached, but cannot take the first change. */
export const trouble = signal<{ with: "network" | "sign-in" | "server"; times: number }>();

/** For a change's key, the writes that this tab began before it, and that could not be queued. */
export const behind = new Map<string, Promise<unknown>>();

let sending = false;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Sends what waits, in order, unless another tab is doing so. */
export async function sendNow() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  retry = undefined;
  try {
    while (waiting.peek().length > 0 && (await sendFirst()));
    trouble.value = undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  } finally {
    sending = false;
    const times = trouble.peek()?.times ?? 1;
    if (waiting.peek().length > 0) retry = setTimeout(sendNow, RETRIES_MS[times - 1] ?? SLOWEST_RETRY_MS);
  }
}

/** False if it is another tab's turn. */
async function sendFirst() {
  const { key } = waiting.peek()[0] as Change;
  if (!isFree(outbox.peek(), Date.now())) return false;
  await behind.get(key);
  const hasWaited =
    trouble.peek() !== undefined || !behind.has(key) || connection.peek() !== "live" || !reachable.peek();
  if (hasWaited) await checkAccount();
  await claim(key);
  const change = waiting.peek()[0];
  if (change?.key !== key) return true;
  if (outbox.peek().sender?.tab !== tab) return false;
  const heartbeat = setInterval(() => claim(key), HEARTBEAT_MS);
  try {
    await deliver(change, hasWaited);
  } finally {
    clearInterval(heartbeat);
    edit((outbox) => (outbox.sender?.tab === tab ? { changes: outbox.changes } : outbox));
  }
  behind.delete(key);
  trouble.value = undefined;
  return true;
}

async function deliver(change: Change, justReached: boolean) {
  try {
    const answer = await post(change, PATIENCE_MS * Math.min(1 + (trouble.peek()?.times ?? 0), 3));
    tell({ change, answer });
    editChanges((changes) => accepted(changes, change, answer.data));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!isFinal(error)) throw stall(error, error.status || justReached ? "server" : "network");
    const { status, code, errors, current, message: detail } = error;
    const refusal = { status, code, errors, current, detail };
    editChanges((changes) =>
      alreadySo(change, current) ? accepted(changes, change, {}) : refused(changes, change, refusal),
    );
    tell({ change, refusal });
  }
}

/** A change that has waited must not go out under whoever has signed in since. */
async function checkAccount() {
  const asking = api.GET("/api/v1/me/", { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS) });
  const { account } = await reply(asking).catch((refusal: Refusal) => {
    throw stall(refusal, "network");
  });
  if (!account || account.public_id !== (owner.peek() ?? account.public_id))
    throw stall(new Refusal(), "sign-in");
}

function stall(refusal: Refusal, cause: "network" | "sign-in" | "server") {
  trouble.value = {
    with: refusal.status === 401 ? "sign-in" : cause,
    times: (trouble.peek()?.times ?? 0) + 1,
  };
  return refusal;
}

// Plain HTTP has no Web Locks, but a transaction is a lock too.
function claim(key: string) {
  const at = Date.now();
  return edit((outbox) => {
    if (!isFree(outbox, at) || outbox.changes.find(({ refusal }) => !refusal)?.key !== key) return outbox;
    const changes = outbox.changes.map((change) =>
      change.key === key ? { ...change, tried: true } : change,
    );
    return { changes, sender: { tab, at } };
  });
}

function isFree({ sender }: Outbox, now: number) {
  return !sender || sender.tab === tab || Math.abs(now - sender.at) > ABANDONED_MS;
}

function sendUnlessResting() {
  if (!retry || !trouble.peek()) sendNow();
}

effect(() => {
  if (waiting.value.length === 0) trouble.value = undefined;
  else queueMicrotask(sendUnlessResting);
});
effect(() => {
  void [reunions.value, wakings.value, connection.value];
  if (reachable.peek()) untracked(sendNow);
});
