import { t } from "../language";
import { Badge } from "../ui/Badge";
import { type Bargain, nameOf, offererOf, takerOf } from "./parties";
import { Worth } from "./Worth";

const BALANCES = {
  easy: { tone: "good", label: t`Easy`, means: (name: string) => t`${name} gives more than they get.` },
  even: { tone: "plain", label: t`Even`, means: (name: string) => t`${name} gives as good as they get.` },
  unequal: {
    tone: "danger",
    label: t`Unequal`,
    means: (name: string) => t`${name} gets more than they give.`,
  },
} as const;

export function BalanceNote({ balance, offerer }: { balance: Bargain["balance"]; offerer: string | null }) {
  const { tone, label, means } = BALANCES[balance];
  return (
    <p class="small">
      <Badge tone={tone}>{label}</Badge> <span class="aside">{means(nameOf(offerer))}</span>
    </p>
  );
}

export function Deal({ bargain }: { bargain: Bargain }) {
  const givers = { offer: offererOf(bargain), price: takerOf(bargain) };
  return (
    <div class="stack tight">
      {(["offer", "price"] as const).map((side) => (
        <div key={side} class="row">
          <Worth of={bargain[`${side}_worth`]} />
          <p class="grow deed">
            <span class="muted small">
              {bargain[`${side}_kind`] === "deed"
                ? t`${nameOf(givers[side])} promises`
                : t`${nameOf(givers[side])} gives`}
            </span>
            <strong>{bargain[`${side}_name`]}</strong>
          </p>
        </div>
      ))}
      <BalanceNote balance={bargain.balance} offerer={givers.offer} />
    </div>
  );
}
