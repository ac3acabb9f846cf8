import { t } from "../language";

export type Rated = "weapon" | "armor";

export interface Rating {
  value: number;
  magical: boolean;
}

const pattern = (kind: Rated) => new RegExp(`^(magical )?${kind} (\\d)$`);

export function ratingOf(tags: readonly string[], kind: Rated): Rating | undefined {
  const found = tags.map((tag) => pattern(kind).exec(tag)).find(Boolean);
  return found ? { value: Number(found[2]), magical: Boolean(found[1]) } : undefined;
}

export function withRating(tags: readonly string[], kind: Rated, rating: Rating | undefined) {
  const others = tags.filter((tag) => !pattern(kind).test(tag));
  return rating ? [`${rating.magical ? "magical " : ""}${kind} ${rating.value}`, ...others] : others;
}

/** An item at a glance, as in "Wealth 2 · magical weapon 3 · close". */
export function summary({ wealth, tags = [] }: { wealth: number; tags?: readonly string[] }) {
  return [t`Wealth ${wealth}`, ...tags].join(" · ");
}
