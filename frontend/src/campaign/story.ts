import { computed } from "@preact/signals";
import { rows } from "./state";

export const latestStory = computed(() => rows("stories").at(-1));
export const runningStory = computed(() => rows("stories").find(({ phase }) => phase !== "ended"));
