import { signal } from "@preact/signals";

const LINGER_MS = 3000;
let count = 0;

export const announcements = signal<{ id: number; text: string }[]>([]);

/** Says something to screen readers only. */
export function announce(text: string) {
  announcements.value = [...announcements.peek(), { id: count++, text }];
  setTimeout(() => {
    announcements.value = announcements.value.slice(1);
  }, LINGER_MS);
}
