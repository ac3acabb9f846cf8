import type { Character, Item, Move } from "../api/types";
import { listed, plural, t } from "../language";
import { ruleOf } from "../moves/Rule";
import { statName } from "../sheet/stats";
import { summary } from "../sheet/tags";
import { signed } from "../ui/signed";

const BANDS = [
  ["strong", "10+"],
  ["weak", "7–9"],
  ["miss", "6−"],
] as const;

export function movesOf({ moves, offers, uses, passive_moves }: Character) {
  const keys = new Set([...moves, ...[...offers, ...uses].map(({ move }) => move), ...passive_moves]);
  return [...keys].flatMap((key) => ruleOf(key) ?? []);
}

/** What they add to the dice for this move, or nothing if it is not rolled. */
export function addedTo(character: Character, move: string) {
  const offer = character.offers.find((offer) => offer.move === move);
  if (!offer) return "";
  const { subtracts } = ruleOf(move)?.roll ?? {};
  const stats = offer.stats.map(({ stat, modifier }) => {
    const name = statName(stat, character.renown);
    return `${subtracts ? t`${name} (reversed)` : name} ${signed(modifier)}`;
  });
  const adds = listed([...stats, ...(offer.adds_wealth ? [t`Wealth`] : [])], "or");
  return offer.advanced ? t`${adds}, advanced` : adds;
}

/** Options that two results share are given once, with the later. */
export function resultsOf(move: Move) {
  const results = BANDS.map(([band]) => move.roll?.[band]);
  const options = results.map((result) => result?.pick?.options?.map(({ label }) => label).join("; "));
  return BANDS.flatMap(([, range], place) => {
    const [result, own] = [results[place], options.lastIndexOf(options[place]) === place];
    return result ? [{ range, text: result.text ?? "", options: own ? options[place] : undefined }] : [];
  });
}

export function itemNote(item: Item) {
  const wishes = item.wishes_left !== null && plural(item.wishes_left, "{0} wish left", "{0} wishes left");
  return [summary(item), item.signature && t`signature`, wishes, item.set_aside && t`set aside`]
    .filter(Boolean)
    .join(" · ");
}
