import { t } from "../language";
import "./Roll.css";
import { useState } from "preact/hooks";
import { orExplain } from "../api/client";
import type { Character, RollCard, Stat } from "../api/types";
import { find, narrating, rows } from "../campaign/state";
import { act } from "../campaign/writes";
import { reachable } from "../device/reach";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { term } from "../ui/DiceResult";
import { DiceTotals } from "../ui/DiceTotals";
import { Switch } from "../ui/Switch";
import { signed } from "../ui/signed";
import { useDraft } from "../ui/useDraft";
import { DetailField } from "./DetailField";
import { Odds } from "./Odds";
import { ResultDialog } from "./ResultDialog";
import { Rule, ruleOf } from "./Rule";
import {
  BandField,
  BoonsField,
  ItemsField,
  itemsOf,
  StatField,
  TargetField,
  type TermProps,
  WealthField,
  waitingBoons,
} from "./TermFields";
import { ownModifiers, statRolled, type Terms } from "./terms";
import { type Arms, WeaponField } from "./WeaponField";

interface Props {
  character: Character;
  move: string;
  /** The best on offer, unless given. */
  stat?: Stat;
  /** The item that it is made with. */
  item?: string;
  onClose: () => void;
}

export function RollDialog({ character, move, stat, item, onClose }: Props) {
  const [terms, setTerms] = useState<Terms>(() => ({
    stat,
    wealth: 0,
    target: onlyFoe(character, move),
    items: item ? [item] : [],
  }));
  const [earlier] = useState(() => rows("prompts").map(({ id }) => id));
  const [arms, setArms] = useState<Arms>({});
  const [result, setResult] = useState<RollCard>();
  if (result)
    return (
      <ResultDialog
        key={result.id}
        roll={result}
        earlier={earlier}
        onCorrected={setResult}
        onClose={onClose}
      />
    );

  // The narrator may call for a move that is not on the sheet, such as a secret one. Its prompt has the offer.
  const owed = rows("prompts").find(
    (prompt) => prompt.kind === "roll" && prompt.character === character.id && prompt.move === move,
  );
  const offer = character.offers.find((each) => each.move === move) ?? owed?.offer;
  const barred = offer?.available === false && !owed;
  const allow = barred && narrating.value;
  const onChange = (changes: Terms) => setTerms({ ...terms, ...changes });
  const fields = offer && { character, offer, terms, onChange };

  async function roll(dice_total?: number) {
    // The first weapon among the items is the one that is wielded.
    const items = [...new Set([...(arms.weapon ? [arms.weapon] : []), ...(terms.items ?? [])])];
    const input = {
      ...terms,
      items,
      unarmed: arms.unarmed,
      allow,
      character: character.id,
      move,
      dice_total,
    };
    const rolled = await orExplain(act("roll", input));
    // With no result it waits in the outbox, which tells of it later.
    if (rolled && !rolled.result) onClose();
    else setResult(rolled?.result);
  }

  return (
    <Dialog
      title={offer?.name ?? ruleOf(move)?.name ?? t`A roll`}
      onClose={onClose}
      footer={<Throw label={allow ? t`Allow and roll` : t`Roll`} onRoll={roll} />}
    >
      {barred && (
        <p class="field-error">
          {offer.why_not} {allow && t`You may allow it anyway.`}
        </p>
      )}
      {fields && (
        <>
          <Prospects {...fields} />
          {offer.aimed && <TargetField {...fields} />}
          <DetailField asks={offer.asks} value={terms.detail} onInput={(detail) => onChange({ detail })} />
          <BandField {...fields} />
          <StatField {...fields} />
          <WealthField {...fields} />
          <ItemsField {...fields} />
          <BoonsField {...fields} />
        </>
      )}
      <div>
        {fields && !offer.called_for && (offer.harms || !offer.aimed) && (
          <details>
            <summary>
              {offer.harms ? t`Weapon: ${wielded(character, arms, terms)}` : t`Name a target`}
            </summary>
            {offer.harms ? (
              <div class="stack">
                <WeaponField character={character} usual={t`The best`} arms={arms} onChange={setArms} />
                <Switch
                  label={t`Only words`}
                  hint={t`A threat to their name or purse deals no harm.`}
                  checked={terms.physical === false}
                  onChange={(words) => onChange({ physical: !words })}
                />
              </div>
            ) : (
              <TargetField {...fields} />
            )}
          </details>
        )}
        <details>
          <summary>{t`Read the rule`}</summary>
          {ruleOf(move) ? (
            <Rule move={move} />
          ) : (
            <p>{t`Only the narrator knows how this one can turn out.`}</p>
          )}
        </details>
      </div>
    </Dialog>
  );
}

function wielded(character: Character, { weapon, unarmed }: Arms, { band, physical }: Terms) {
  if (physical === false) return t`only words`;
  const chosen = find("npcs", band) ?? find("items", weapon);
  return chosen?.name ?? (unarmed ? t`bare hands` : character.weapon);
}

function onlyFoe(character: Character, move: string) {
  const foes = rows("npcs").filter(
    ({ audience, hearts, follows, offstage }) => audience === "table" && hearts > 0 && !follows && !offstage,
  );
  const harms = character.offers.some((offer) => offer.move === move && offer.harms);
  return harms && foes.length === 1 ? foes[0]?.id : undefined;
}

function Prospects({ character, offer, terms }: TermProps) {
  const modifiers = [
    ...ownModifiers(offer, terms, itemsOf(character), ruleOf(offer.move)?.roll?.subtracts, character.renown),
    ...waitingBoons(character, offer),
  ];
  const sum = modifiers.reduce((total, { value }) => total + value, 0);
  const stat = statRolled(offer, terms)?.stat;
  return (
    <div class="stack tight">
      <div class="row">
        <output class="roll-sum" aria-label={t`Modifier`}>
          {signed(sum)}
        </output>
        <div class="grow">
          <p class="roll-roller rubric">{character.true_name}</p>
          <p>{modifiers.map(term).join(", ") || t`The dice alone`}</p>
          {stat && character.highlights.includes(stat) && (
            <p class="aside small">{t`Marks experience, hit or miss.`}</p>
          )}
        </div>
      </div>
      <Odds modifier={sum} assuredBy={offer.assured_by} />
    </div>
  );
}

/** A table that throws real dice does so all evening, so the phone remembers. */
function Throw({ label, onRoll }: { label: string; onRoll: (total?: number) => Promise<void> }) {
  const [real, setReal] = useDraft("real-dice", false);
  // The button that was pressed goes away, and a keyboard would lose its place.
  function swap() {
    const foot = document.activeElement?.closest(".dialog-foot");
    setReal(real ? undefined : true);
    requestAnimationFrame(() => foot?.querySelector<HTMLElement>(".dice-swap")?.focus());
  }
  if (!reachable.value) {
    return (
      <DiceTotals onPick={onRoll}>
        <p class="aside small">{t`The app's dice need the table. Throw your own, and the roll is kept.`}</p>
      </DiceTotals>
    );
  }
  if (!real) {
    return (
      <>
        <Button class="dice-swap" onClick={swap}>{t`Real dice`}</Button>
        <Button variant="primary" icon="moves" class="roll-button" onClick={() => onRoll()}>
          {label}
        </Button>
      </>
    );
  }
  return (
    <DiceTotals onPick={onRoll}>
      <Button variant="quiet" icon="moves" class="dice-swap" onClick={swap}>
        {t`Use the app's dice`}
      </Button>
    </DiceTotals>
  );
}
