import { useState } from "preact/hooks";
import { t } from "../language";
import { lazy } from "../router";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { creditorOf, type Debt, debtorOf, nameOf, speaksFor } from "./parties";
import { Worth } from "./Worth";

const SettleDialog = lazy(() => import("./SettleDialog").then((m) => m.SettleDialog));

const SETTLED = {
  kept: <Badge tone="good">{t`Kept`}</Badge>,
  broken: <Badge tone="danger">{t`Broken`}</Badge>,
  forgiven: <Badge>{t`Forgiven`}</Badge>,
};

export function Debts({ debts }: { debts: Debt[] }) {
  return (
    <ul class="list">
      {debts.map((debt) => (
        <DebtLine key={debt.id} debt={debt} />
      ))}
    </ul>
  );
}

function DebtLine({ debt }: { debt: Debt }) {
  const [settling, setSettling] = useState(false);
  const owed = debt.status === "owed";
  const [debtor, creditor] = [nameOf(debtorOf(debt)), nameOf(creditorOf(debt), t`somebody`)];
  return (
    <li class="row" aria-label={debt.deed}>
      <Worth of={debt.worth} />
      <p class="grow deed">
        <span class="muted small">
          {owed ? t`${debtor} owes ${creditor}` : t`${debtor} owed ${creditor}`}
        </span>
        <strong>{debt.deed}</strong>
        {debt.bound && (
          <Badge tone="gilt" icon="sparkle">
            {t`Bound by a geas`}
          </Badge>
        )}{" "}
        {debt.audience !== "table" && <Badge>{t`Secret`}</Badge>}
      </p>
      {debt.status !== "owed" && SETTLED[debt.status]}
      {owed && [debtorOf(debt), creditorOf(debt)].some(speaksFor) && (
        <Button aria-label={t`Settle ${debt.deed}`} onClick={() => setSettling(true)}>
          {t`Settle`}
        </Button>
      )}
      {settling && <SettleDialog debt={debt} onClose={() => setSettling(false)} />}
    </li>
  );
}
