import type { Device } from "./devices";
import { Emblem } from "./Emblem";
import { disc, star } from "./shapes";

const ROLES = {
  // A key, for the way into the Other World.
  heroine: {
    field: "murex",
    gold: `${disc(0, -14, 5.2)}${disc(-5.5, -7.5, 5.2)}${disc(5.5, -7.5, 5.2)}M-1.8-5h3.6V20h-3.6ZM1 10h8v3.2H6v2.6h3V19H1ZM-4 0h8v2.4h-8Z`,
    ivory: star(-13, 8, 5) + star(16, 2, 3.2),
    engraving: disc(0, -14, 1.4) + disc(-5.5, -7.5, 1.4) + disc(5.5, -7.5, 1.4),
  },
  // A quill and its inkwell.
  narrator: {
    field: "lapis",
    ivory: `M-5 4C-6-8 3-17 16-17q-1 7-5 11l-4 1 2 2Q3 3-5 4Z${star(-13, -9, 4)}`,
    gold: "M-12 8h9v3l4 2v6h-17v-6l4-2Z",
    stems: "M-8 9-4.5 3M5 15q4-4 6-1t6-3",
    engraving: "M-3 1Q2-7 10-12M-12 15.5h9",
  },
  // A lantern, carried at her side.
  companion: {
    field: "verdigris",
    stems: disc(0, -17, 3.4),
    gold: "M-10-7 0-15 10-7ZM-8-7H8l1.5 21h-19ZM-11 14h22v4h-22Z",
    ivory: `M-5.5-4.5h11l1 16h-13Z${star(-17, 0, 3.5)}${star(17, 0, 3.5)}`,
    engraving: "M0-1c5 6 3 9.5 0 9.5S-5 5 0-1Z",
  },
} satisfies Record<string, Device>;

export type Role = keyof typeof ROLES;

export function RoleEmblem({ role, size = 44 }: { role: Role; size?: number }) {
  return <Emblem of={role} among={ROLES} size={size} />;
}
