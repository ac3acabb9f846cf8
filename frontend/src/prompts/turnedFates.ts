import { signal } from "@preact/signals";
import type { Row } from "../api/types";

/** The state forgets a roll once it is turned over. These stay on screen until they are put away. */
export const turnedFates = signal<Row<"rolls">[]>([]);
