import type { Item, Offer, Schemas, Stat } from "../api/types";
import { plural, t } from "../language";
import { type Renown, statName } from "../sheet/stats";

export type Terms = Omit<Schemas["Correction"], "roll" | "together">;
type Modifier = Schemas["Modifier"];

/** The stat that the roll would add, unless it adds an offer's wealth or nothing at all. */
export function statRolled(offer: Offer, { stat, wealth = 0 }: Terms) {
  const chosen = offer.stats.find((each) => each.stat === stat);
  const [best] = offer.stats;
  return chosen ?? (offer.adds_wealth && best && (wealth ?? 0) > best.modifier ? undefined : best);
}

export function bonusFor(item: Item, stat: Stat | undefined) {
  return item.bonuses.reduce((sum, bonus) => sum + (bonus.stat === stat ? bonus.value : 0), 0);
}

/** What the player has put on the roll so far. It is only for the odds: the server does the real sum. */
export function ownModifiers(
  offer: Offer,
  terms: Terms,
  items: Item[],
  subtracts = false,
  renown?: Renown,
): Modifier[] {
  const rolled = statRolled(offer, terms);
  const base = rolled
    ? [
        {
          label: subtracts ? t`${statName(rolled.stat, renown)} (reversed)` : statName(rolled.stat, renown),
          value: rolled.modifier,
        },
      ]
    : offer.adds_wealth
      ? [{ label: t`wealth of the offer`, value: terms.wealth ?? 0 }]
      : [];
  const extras = [
    ...offer.edges,
    ...items
      .filter(({ id }) => terms.items?.includes(id))
      .map((item) => ({ label: item.name, value: bonusFor(item, rolled?.stat) * (subtracts ? -1 : 1) })),
    { label: plural(Math.abs(terms.boons ?? 0), "boon", "boons"), value: terms.boons ?? 0 },
  ];
  return [...base, ...extras.filter(({ value }) => value !== 0)];
}
