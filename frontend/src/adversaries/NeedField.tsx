import { t } from "../language";
import { Select } from "../ui/Select";
import type { Adversary } from "./prep";

type Need = Adversary["need"];

export const NEEDS: Record<Need, string> = {
  "": t`None yet`,
  envy: t`Envy`,
  desire: t`Desire`,
  pride: t`Pride`,
  cruelty: t`Cruelty`,
  hatred: t`Hatred`,
  hunger: t`Hunger`,
  conquest: t`Conquest`,
};
const OPTIONS = Object.entries(NEEDS).map(([value, label]) => ({ value: value as Need, label }));

export function NeedField({ value, onChange }: { value: Need; onChange: (need: Need) => void }) {
  return <Select label={t`Need`} options={OPTIONS} value={value} onChange={onChange} />;
}
