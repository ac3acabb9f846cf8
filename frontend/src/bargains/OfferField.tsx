import type { Item } from "../api/types";
import { t } from "../language";
import type { Terms } from "../moves/terms";
import { Choices } from "../ui/Choices";

const WORTHS = [t`Trifling: an errand`, t`Fair: a day's toil`, t`Dear: a wedding`, t`Dearest: a firstborn`];

interface Props {
  items: Item[];
  terms: Terms;
  onChange: (changes: Terms) => void;
}

/** What is held out for a roll that adds the wealth of an offer. */
export function OfferField({ items, terms, onChange }: Props) {
  const wealth = terms.wealth ?? 0;
  const held = items.find((item) => item.id === terms.items?.[0] && item.wealth === wealth);
  const others = terms.items?.filter((id) => id !== held?.id) ?? [];
  function holdOut(id: string) {
    const item = items.find((each) => each.id === id);
    const rest = others.filter((other) => other !== id);
    onChange(item ? { items: [id, ...rest], wealth: item.wealth, stat: null } : { items: rest });
  }
  return (
    <>
      {items.length > 0 && (
        <Choices
          label={t`What do you hold out?`}
          options={[
            ...items.map(({ id, name, wealth }) => ({ value: id, label: `${name} +${wealth}` })),
            { value: "", label: t`Something else` },
          ]}
          value={held?.id ?? ""}
          onChange={holdOut}
        />
      )}
      {!held && (
        <Choices
          label={t`Wealth of your offer`}
          hint={t`${WORTHS[wealth]}, say.`}
          options={WORTHS.map((_, value) => ({ value, label: String(value) }))}
          value={wealth}
          onChange={(wealth) => onChange({ wealth, stat: null })}
        />
      )}
    </>
  );
}
