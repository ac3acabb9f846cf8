import { effect } from "@preact/signals";
import { Refusal } from "../api/client";
import { connection } from "../campaign/sync";
import { reachable } from "../device/reach";
import { t } from "../language";
import type { Answer, Change, Write } from "./change";
import { awaited } from "./guesses";
import { listeners, type Outcome } from "./outcomes";
import { post } from "./post";
import { joined } from "./queue";
import { behind, PATIENCE_MS, sendNow, trouble } from "./sender";
import { discard, editChanges, opened, stored, waiting } from "./store";

const ROLLS = ["actions/roll/", "actions/face-challenge/", "actions/get-in-trouble/"];
const RETRIES_MS = [300, 1500];

let unqueued: Promise<unknown> = Promise.resolve();

function adrift() {
  return (
    !reachable.value || trouble.value !== undefined || !["live", "connecting"].includes(connection.value)
  );
}

/** Gives the answer or throws the refusal, if either comes soon. If not, gives nothing, and the change waits. */
export async function enqueue(change: Change): Promise<Answer | undefined> {
  const { key } = change;
  behind.set(key, unqueued);
  if (adrift()) {
    await editChanges((changes) => joined(changes, change));
    sendNow();
    return undefined;
  }
  awaited.value = [...awaited.peek(), key];
  editChanges((changes) => [...changes, change]);
  const heard = new Promise<Outcome>((resolve) => listeners.set(key, resolve));
  const outcome = await until(adrift, heard);
  listeners.delete(key);
  // The screen that made it still has its words, and shows the reason itself.
  if (outcome?.refusal) discard(key);
  awaited.value = awaited.peek().filter((other) => other !== key);
  if (outcome?.refusal) throw new Refusal(outcome.refusal);
  if (!outcome) await stored();
  return outcome?.answer;
}

/** For a write that cannot wait. It goes after the campaign's earlier changes, and before its later ones. */
export async function sendInTurn(write: Write) {
  if (!opened.peek()) await stored();
  const earlier = waiting.peek().filter(({ campaign }) => campaign === write.campaign);
  const sending = afterThese(
    earlier.map(({ key }) => key),
    write,
  ).then(() => sendAtOnce(write));
  unqueued = Promise.allSettled([unqueued, sending]).then(() => {});
  return sending;
}

async function afterThese(keys: string[], write: Write) {
  if (keys.length === 0) return;
  const sent = () => !waiting.value.some(({ key }) => keys.includes(key));
  const before = trouble.peek();
  if (!reachable.peek()) throw needsTheTable(write);
  sendNow();
  await until(() => sent() || (trouble.value !== undefined && trouble.value !== before));
  if (sent()) return;
  if (trouble.peek()?.with === "network") throw needsTheTable(write);
  throw new Refusal({
    detail: t`Your earlier changes have to reach the table first. Try again when they have.`,
  });
}

// The key makes it safe to try again: if only the reply was lost, the server gives that reply again.
export async function sendAtOnce(write: Write) {
  const wasInReach = reachable.peek();
  for (const wait of [...RETRIES_MS, undefined]) {
    try {
      return await post(write, 3 * PATIENCE_MS);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "unreachable")) throw error;
    }
    if (!wait || !reachable.peek()) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  if (!wasInReach) throw needsTheTable(write);
  // It may be only the reply that was lost, and doing it again would then do it twice.
  throw new Refusal({
    detail: t`The table did not answer. When you are back, see whether that happened before you try again.`,
  });
}

function needsTheTable({ path }: Write) {
  if (ROLLS.includes(path)) {
    return new Refusal({
      detail: t`The app's dice need the table, which cannot be reached. Use real dice, and the roll is kept.`,
    });
  }
  return new Refusal({
    detail: t`That needs the table, which cannot be reached. Try again when you are back.`,
  });
}

/** Waits for the condition or the result, but no longer than a player would. */
async function until<Result>(condition: () => boolean, result?: Promise<Result>) {
  let [timer, stop] = [0, () => {}];
  const first = await new Promise<Result | undefined>((resolve) => {
    result?.then(resolve);
    timer = window.setTimeout(() => resolve(undefined), PATIENCE_MS);
    stop = effect(() => {
      if (condition()) resolve(undefined);
    });
  });
  clearTimeout(timer);
  stop();
  return first;
}
