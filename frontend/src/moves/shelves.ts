import type { Character, Offer, UseOffer } from "../api/types";

type Shelf = "realm" | "own" | "basic" | "fairytale" | "barred" | "called";

/** A character's own moves stay where they are once spent, so that nothing shifts under a thumb. */
function shelfOf(offer: Offer | UseOffer): Shelf {
  if ("called_for" in offer && offer.called_for) return "called";
  if (offer.kind === "fairytale") return "fairytale";
  if (offer.kind !== "basic" && offer.kind !== "optional") return "own";
  return offer.available ? "basic" : "barred";
}

/** `lent` are the keys of the moves that they have by being in a realm. */
export function shelve({ offers, uses }: Pick<Character, "offers" | "uses">, lent: string[] = []) {
  const shelves: Record<Shelf, (Offer | UseOffer)[]> = {
    realm: [],
    own: [],
    basic: [],
    fairytale: [],
    barred: [],
    called: [],
  };
  for (const offer of [...offers, ...uses])
    shelves[lent.includes(offer.move) ? "realm" : shelfOf(offer)].push(offer);
  return shelves;
}
