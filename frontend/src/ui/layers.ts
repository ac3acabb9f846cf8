import { signal } from "@preact/signals";

/** The ids of the open dialogs, lowest first. Everything outside the last one is inert. */
export const layers = signal<string[]>([]);
