import type { Npc } from "../api/types";
import { t } from "../language";

export function weaponOf({ weapon, weapon_magical }: Pick<Npc, "weapon" | "weapon_magical">) {
  return weapon_magical ? t`Magical weapon ${weapon}` : t`Weapon ${weapon}`;
}

export function armorOf({ armor, armor_magical }: Pick<Npc, "armor" | "armor_magical">) {
  return armor_magical ? t`Magical armor ${armor}` : t`Armor ${armor}`;
}
