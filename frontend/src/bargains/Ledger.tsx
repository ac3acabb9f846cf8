import { useEffect, useState } from "preact/hooks";
import { api, orExplain, reply } from "../api/client";
import { campaign, rows } from "../campaign/state";
import { t } from "../language";
import { Button } from "../ui/Button";
import { EmptyState } from "../ui/EmptyState";
import { Section } from "../ui/Section";
import { Debts } from "./Debts";
import { NewDebtDialog } from "./NewDebtDialog";
import { OfferButton } from "./OfferButton";
import { Proposals } from "./Proposals";
import { type Debt, everybody, speaksFor } from "./parties";

export function Ledger() {
  const [writing, setWriting] = useState(false);
  const [bargains, owed, settled] = [rows("bargains"), rows("debts"), useSettled()];
  const write = everybody().some(({ value }) => speaksFor(value)) && (
    <Button variant="quiet" onClick={() => setWriting(true)}>
      {t`Write one in`}
    </Button>
  );
  return (
    <div class="grid">
      <Section title={t`Bargains`}>
        {bargains.length === 0 && (
          <p class="aside">
            {t`One offer for one price, each worth 0 to 3. Two small things never make a great one.`}
          </p>
        )}
        <Proposals bargains={bargains} />
        <OfferButton variant="primary" />
      </Section>
      <div class="stack loose">
        <Section title={t`Deeds owed`} action={write}>
          {owed.length === 0 ? (
            <EmptyState title={t`Nobody owes a thing`}>
              {t`A promised deed stays here until it is kept, broken or forgiven.`}
            </EmptyState>
          ) : (
            <Debts debts={owed} />
          )}
        </Section>
        {settled.length > 0 && (
          <Section title={t`Settled`}>
            <Debts debts={settled} />
          </Section>
        )}
      </div>
      {writing && <NewDebtDialog onClose={() => setWriting(false)} />}
    </div>
  );
}

/** The state holds only the deeds still owed, so the rest are fetched whenever those change. */
function useSettled() {
  const [debts, setDebts] = useState<Debt[]>([]);
  const owed = rows("debts").map(({ id }) => id);
  const id = campaign.value?.id ?? "";
  useEffect(() => {
    const params = { path: { campaign: id }, query: { limit: 500 } };
    orExplain(reply(api.GET("/api/v1/campaigns/{campaign}/debts/", { params }))).then(
      (page) => page && setDebts(page.results),
    );
  }, [id, owed.join()]);
  return debts
    .filter((debt) => debt.status !== "owed" && !owed.includes(debt.id))
    .sort((a, b) => b.position - a.position);
}
