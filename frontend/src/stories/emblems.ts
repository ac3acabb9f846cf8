import type { Device } from "../art/devices";
import { star } from "../art/shapes";

export const EMBLEMS = {
  // A door, with a star on it.
  world: {
    field: "sap",
    gold: "M-13 15V-3Q-12-14 0-19 12-14 13-3V15h4v3h-34v-3Z",
    ivory: star(-19, -6, 3.2) + star(19, 2, 3.2),
    engraving: `M-9 15V-2Q-8-10 0-14 8-10 9-2V15Z${star(0, 1, 5.5)}`,
  },
} satisfies Record<string, Device>;
