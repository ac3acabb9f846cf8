import type { Character } from "../api/types";
import { rows, screen } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Section } from "../ui/Section";
import { Debts } from "./Debts";
import { Proposals } from "./Proposals";
import { creditorOf, debtorOf } from "./parties";

/** A character's part of the ledger, for their Sheet. */
export function Dealings({ character: { id } }: { character: Character }) {
  const debts = rows("debts").filter((debt) => [debtorOf(debt), creditorOf(debt)].includes(id));
  const offers = rows("bargains").filter(({ offerer_character }) => offerer_character === id);
  if (debts.length + offers.length === 0) return null;
  const ledger = (
    <Button variant="quiet" href={screen("lore/ledger")}>
      {t`Ledger`}
    </Button>
  );
  return (
    <Section title={t`Debts and dues`} action={ledger}>
      <Proposals bargains={offers} />
      {debts.length > 0 && <Debts debts={debts} />}
    </Section>
  );
}
