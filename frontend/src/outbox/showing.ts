import { signal } from "@preact/signals";

/** Whether the list of unsent changes is open. */
export const showing = signal(false);

export function showUnsent() {
  showing.value = true;
}

export function hideUnsent() {
  showing.value = false;
}
