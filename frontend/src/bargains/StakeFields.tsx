import { t } from "../language";
import "./Bargains.css";
import { find } from "../campaign/state";
import { Select } from "../ui/Select";
import { BalanceNote } from "./Deal";
import { nameOf } from "./parties";
import { ANY_WORTH, catalogFor, type Range, type Stake, sourcesOf, worthsOf } from "./stakes";
import { WorthField, WorthFields } from "./WorthFields";

export interface Side {
  giver: string;
  stake: Stake;
  range?: Range;
}

interface Props {
  offer: Side;
  price: Side;
  onChange: (changes: { offer?: Stake; price?: Stake }) => void;
}

export function StakeFields({ offer, price, onChange }: Props) {
  const gain = price.stake.worth - offer.stake.worth;
  return (
    <>
      <StakeField title={t`The offer`} {...offer} onChange={(offer) => onChange({ offer })} />
      <StakeField title={t`The price`} {...price} onChange={(price) => onChange({ price })} />
      <div role="status">
        <BalanceNote balance={gain > 0 ? "unequal" : gain < 0 ? "easy" : "even"} offerer={offer.giver} />
      </div>
    </>
  );
}

interface FieldProps extends Side {
  title: string;
  onChange: (stake: Stake) => void;
}

function StakeField({ title, giver, stake, range = ANY_WORTH, onChange }: FieldProps) {
  const { source, name, worth, key } = stake;
  const change = (changes: Partial<Stake>) => onChange({ ...stake, ...changes });
  const worths = worthsOf(source, giver, range);
  const entries = source === "catalog" ? catalogFor(giver, range) : [];
  return (
    <fieldset class="stake stack tight">
      <legend class="rubric">{title}</legend>
      <Select
        label={t`${nameOf(giver)} gives`}
        hint={
          find("items", source)?.wishes_left === 0
            ? t`It has no wishes left for ${nameOf(giver)}, though it may for somebody else.`
            : undefined
        }
        options={sourcesOf(giver, range)}
        value={source}
        onChange={(source) => change({ source, name: "" })}
      />
      {(source === "deed" || source === "thing") && (
        <WorthFields kind={source} name={name} worth={worth} worths={worths} onChange={change} />
      )}
      {source === "cash" && (
        <WorthField worths={worths} worth={worth} onChange={(worth) => change({ worth })} />
      )}
      {source === "catalog" && (
        <Select
          label={t`Which item?`}
          hint={entries.find((entry) => entry.key === key)?.text}
          options={entries.map(({ key, name, wealth }) => ({
            value: key,
            label: t`${name} (worth ${wealth})`,
          }))}
          value={key}
          onChange={(key) => change({ key })}
        />
      )}
    </fieldset>
  );
}
