import type { Character, Stat } from "../api/types";
import { t } from "../language";

export const STATS: readonly Stat[] = ["courage", "brawn", "cunning", "wisdom", "popularity"];

export type Renown = Character["renown"];

export function capitalized(words: string) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const NAMES: Record<Stat | Renown, string> = {
  courage: t`Courage`,
  brawn: t`Brawn`,
  cunning: t`Cunning`,
  wisdom: t`Wisdom`,
  popularity: t`Popularity`,
  destiny: t`Destiny`,
  obligation: t`Obligation`,
};

export function statName(stat: Stat, renown: Renown = "popularity") {
  return NAMES[stat === "popularity" ? renown : stat];
}

export function statFaces(values: Record<Stat, number>, highlights: readonly Stat[], renown?: Renown) {
  return STATS.map((key) => ({
    key,
    label: statName(key, renown),
    value: values[key],
    highlighted: highlights.includes(key),
  }));
}
