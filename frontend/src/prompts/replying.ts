import { signal } from "@preact/signals";

export const MAKE_A_MOVE_IN_REPLY = "resist";

/** The character whose player has just chosen, on this phone, to answer a move with one of their own. */
export const replying = signal<string | null>(null);
