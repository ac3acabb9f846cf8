import type { Device } from "../art/devices";
import { crescent, disc, star } from "../art/shapes";

export const REALM_DEVICES: Record<string, Device> = {
  "fairy-court": {
    field: "murex",
    stems: "M-15 17Q0 13 15 17",
    ivory: "M-3.5 3h7q0 7 2 12h-11q2-5 2-12Z",
    gold: `M-16 3Q-14-11 0-11T16 3Q0 6-16 3Z${crescent(-11, -15, 3.5)}${star(9, -17, 4)}`,
    engraving: disc(-7, -2, 1.4) + disc(1, -6, 1.4) + disc(8, -1, 1.4),
  },
  "land-of-oz": {
    field: "verdigris",
    ivory: "M-16 5V-6l3.5-6 3.5 6v4h4v-11l5-9 5 9v11h4v-4l3.5-6L16-6V5Z",
    gold: "M-2 6h4q0 4 5 7t3 8q-9 4-17 2 8-5 5-9t0-8Z",
    engraving: "M-2.5 5V1a2.5 2.5 0 0 1 5 0v4M0-12v4M-12.5-4v3M12.5-4v3M-2 11h6M0 15h8M-1 19h10",
  },
  "the-wild": {
    field: "sap",
    stems: "M-3-3Q-12-7-12-18M-8-6q-6 0-10-5M-11-11q5-2 6-8M3-3Q12-7 12-18M8-6q6 0 10-5M11-11Q6-13 5-19",
    ivory: "M-5-3H5l2 2 8-1q-2 6-8 6L3 18q-3 2-6 0L-7 4q-6 0-8-6l8 1Z",
    gold: star(0, -11, 4),
    engraving: "M-4.5 4.5l2 1.5M4.5 4.5l-2 1.5M-1.5 15.5h3",
  },
  neverland: {
    field: "lapis",
    stems: "M-4-17V7M-15 18q4-3 7.5 0T0 18t7.5 0 7.5 0",
    ivory: "M-2-16Q10-7 10 4H-2ZM-6-11Q-15-4-16 4H-6Z",
    gold: `M-18 7H16q-2 6-7 7h-20q-5-1-7-7Z${star(8, -17, 3)}${star(16, -10, 5)}`,
  },
  wonderland: {
    field: "madder",
    stems: "M-6-13q-3-4 0-8M2-13q-3-4 0-8",
    ivory: "M-17-9H11v2q8-1 8 5T8 7Q5 12-3 12-17 11-17-9ZM11-4q0 5-1.5 7.5Q16 2 16-2q0-3-5-2Z",
    gold: "M-19 14H14q-4 5-16.5 5T-19 14ZM-3 7Q-11 1-9-3q3-3 6 1 3-4 6-1 2 4-6 10Z",
  },
};
