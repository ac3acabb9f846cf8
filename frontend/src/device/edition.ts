import { signal } from "@preact/signals";
import { stored } from "../outbox/store";

/** Whether a newer build of the app waits for the player to take it up. */
export const newEdition = signal(false);

/** Loads the page again, in the newest edition, once every unsent change is on disk. */
export async function reopen() {
  await stored();
  const waiting = (await navigator.serviceWorker?.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activating" || location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}
