import { catalogMoves } from "../api/catalog";
import type { Character, Offer, Stat } from "../api/types";
import { OfferField } from "../bargains/OfferField";
import { find, rows } from "../campaign/state";
import { plural, t } from "../language";
import { statName } from "../sheet/stats";
import { Choices } from "../ui/Choices";
import { Stepper } from "../ui/Stepper";
import { signed } from "../ui/signed";
import { peopleBesides } from "./people";
import { bonusFor, statRolled, type Terms } from "./terms";

export interface TermProps {
  character: Character;
  offer: Offer;
  terms: Terms;
  onChange: (changes: Terms) => void;
}

export function itemsOf(character: Character) {
  return rows("items").filter((item) => item.character === character.id && item.usable);
}

export function waitingBoons(character: Character, offer: Offer) {
  return rows("boons")
    .filter((boon) => offer.takes_boons && boon.character === character.id)
    .map(({ seat, amount }) => ({
      label: plural(Math.abs(amount), "{1}'s boon", "{1}'s boons", find("seats", seat)?.name),
      value: amount,
    }));
}

export function TargetField({ character, offer, terms, onChange }: TermProps) {
  const people = peopleBesides(character.id).filter(
    ({ value }) => !(offer.harms && find("npcs", value)?.follows === character.id),
  );
  // A roll that is being corrected may have felled its target.
  const named = find("npcs", terms.target);
  if (named && !people.some(({ value }) => value === named.id))
    people.unshift({ value: named.id, label: named.name });
  if (people.length === 0) return null;
  return (
    <Choices
      label={offer.harms ? t`Against whom?` : t`Aimed at whom?`}
      options={[...people, { value: "", label: t`Nobody named` }]}
      value={terms.target ?? ""}
      onChange={(target) => onChange({ target: target || null })}
    />
  );
}

/** The name of the character's move that lets this one be rolled with that stat. */
function swappedBy(character: Character, offer: Offer, stat: Stat) {
  return catalogMoves()?.find(
    ({ key, swaps }) =>
      character.moves.includes(key) && swaps?.some((swap) => swap.move === offer.move && swap.stat === stat),
  )?.name;
}

export function StatField({ character, offer, terms, onChange }: TermProps) {
  if (offer.stats.length < 2) return null;
  return (
    <Choices
      label={t`Roll with`}
      options={offer.stats.map(({ stat, modifier }) => ({
        value: stat,
        label: `${statName(stat, character.renown)} ${signed(modifier)}`,
        description: swappedBy(character, offer, stat),
      }))}
      value={statRolled(offer, terms)?.stat}
      onChange={(stat) => onChange({ stat })}
    />
  );
}

export function WealthField({ character, offer, terms, onChange }: TermProps) {
  return offer.adds_wealth ? (
    <OfferField items={itemsOf(character)} terms={terms} onChange={onChange} />
  ) : null;
}

export function ItemsField({ character, offer, terms, onChange }: TermProps) {
  const stat = statRolled(offer, terms)?.stat;
  const helpful = itemsOf(character).filter((item) => bonusFor(item, stat) !== 0);
  if (!stat || helpful.length === 0) return null;
  return (
    <Choices
      multiple
      label={t`Use an item`}
      options={helpful.map((item) => ({
        value: item.id,
        label: `${item.name} ${signed(bonusFor(item, stat))}`,
        description: item.tags.includes("consumed") && t`This uses it up.`,
      }))}
      value={terms.items ?? []}
      onChange={(items) => onChange({ items })}
    />
  );
}

/** `paid` is what the roll has cost already, and would be given back if it were corrected. */
export function BoonsField({ character, offer, terms, onChange, paid = 0 }: TermProps & { paid?: number }) {
  const purse = (find("seats", character.seat)?.boons ?? 0) + Math.abs(paid);
  const boons = terms.boons ?? 0;
  const left = purse - Math.abs(boons);
  if (!offer.takes_boons || (purse === 0 && boons === 0)) return null;
  return (
    <div>
      <Stepper
        label={t`Boons`}
        value={boons}
        min={-purse}
        max={purse}
        format={signed}
        onChange={(spent) => onChange({ boons: spent })}
      />
      <p class="aside small">{left > 0 ? t`${left} left to spend` : t`None left to spend`}</p>
    </div>
  );
}

export function BandField({ character, offer, terms, onChange }: TermProps) {
  const bands = rows("npcs").filter(
    ({ follows, hearts, offstage }) => follows === character.id && hearts > 0 && !offstage,
  );
  if (!offer.harms || bands.length === 0) return null;
  return (
    <Choices
      label={t`Who attacks?`}
      options={[
        { value: "", label: character.true_name },
        ...bands.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      value={terms.band ?? ""}
      onChange={(band) => onChange({ band: band || null })}
    />
  );
}
