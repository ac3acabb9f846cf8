import { signal } from "@preact/signals";

const DOUBT_MS = 1500;
const LEAST_PATIENCE_MS = 4000;
const MOST_PATIENCE_MS = 12_000;
const RETRY_MS = 2000;

/** Whether the server answers. The browser's own word is no guide: café Wi-Fi is "online" and carries nothing. */
export const reachable = signal(true);
/** Counts the times that the server has come back within reach. */
export const reunions = signal(0);
/** Counts the times that this page has come back into view, or on to a network. */
export const wakings = signal(0);

const waiting = new Set<AbortController>();
let patience = LEAST_PATIENCE_MS;
let answers = 0;
let probing: Promise<boolean> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

export function watchNetwork() {
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("offline", probe);
}

function wake() {
  if (document.hidden) return;
  wakings.value++;
  // One that is under way may be stuck on the old network.
  probing = undefined;
  if (!reachable.peek()) probe();
}

export function heardFromServer() {
  answers++;
  if (reachable.peek()) return;
  reachable.value = true;
  reunions.value++;
}

/** Asks the server for next to nothing, which tells a slow page from a dead network. */
export function probe() {
  probing ??= knock().finally(() => {
    probing = undefined;
  });
  return probing;
}

async function knock() {
  const [before, began] = [answers, Date.now()];
  try {
    const signal = AbortSignal.timeout(reachable.peek() ? patience : MOST_PATIENCE_MS);
    // A Wi-Fi's sign-in page answers too, but not in JSON.
    const { status } = await (await fetch("/healthz", { cache: "no-store", signal })).json();
    if (status === "ok") {
      patience = Math.min(LEAST_PATIENCE_MS + 2 * (Date.now() - began), MOST_PATIENCE_MS);
      heardFromServer();
    }
  } catch {
    // Silence is the answer.
  }
  if (answers > before) return true;
  reachable.value = false;
  for (const attempt of waiting) attempt.abort();
  clearTimeout(retry);
  retry = setTimeout(() => document.hidden || reachable.peek() || probe(), RETRY_MS);
  return false;
}

/** Runs a request, and aborts it if it is slow and the server turns out to be out of reach. */
export async function whileInReach<Data>(send: (attempt: AbortController) => Promise<Data>) {
  const attempt = new AbortController();
  const doubt = setTimeout(probe, DOUBT_MS);
  waiting.add(attempt);
  try {
    return await send(attempt);
  } finally {
    clearTimeout(doubt);
    waiting.delete(attempt);
  }
}
