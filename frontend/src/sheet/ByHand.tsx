import { useState } from "preact/hooks";
import { catalogMoves } from "../api/catalog";
import type { Character } from "../api/types";
import { find, screen } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { type Changes, remove, update } from "../campaign/writes";
import { t } from "../language";
import { navigate } from "../router";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { Choices } from "../ui/Choices";
import { Confirm } from "../ui/Confirm";
import { Stepper } from "../ui/Stepper";
import { Switch } from "../ui/Switch";
import { signed } from "../ui/signed";
import { TextField } from "../ui/TextField";
import { inTurn } from "./inTurn";
import { searchItems } from "./search";
import { STATS, statName } from "./stats";

const RENOWNS = (["popularity", "destiny", "obligation"] as const).map((value) => ({
  value,
  label: statName("popularity", value),
}));

interface Props {
  character: Character;
}

/** The changes are worked out when their turn comes, from the sheet as it is by then. */
const setter = (character: Character) => (changes: (now: Character) => Changes<"characters">) =>
  inTurn(() => update("characters", character.id, changes(find("characters", character.id) ?? character)));

export function ByHand({ character }: Props) {
  const set = setter(character);
  return (
    <details>
      <summary>{t`Change by hand`}</summary>
      <Card class="stack">
        <p class="aside small">{t`For the narrator. What you set here simply stands, and no rule fires.`}</p>
        <Switch
          label={t`Stunned`}
          checked={character.stunned}
          onChange={(stunned) => set(() => ({ stunned }))}
        />
        <Switch label={t`Dead`} checked={character.dead} onChange={(dead) => set(() => ({ dead }))} />
        <Switch
          label={t`Retired`}
          checked={character.retired}
          onChange={(retired) => set(() => ({ retired }))}
        />
        <Switch
          label={t`May take an apprentice`}
          checked={character.seeks_apprentice}
          onChange={(seeks_apprentice) => set(() => ({ seeks_apprentice }))}
        />
        <Choices
          label={t`Known by their`}
          options={RENOWNS}
          value={character.renown}
          onChange={(renown) => set(() => ({ renown }))}
        />
        <hr />
        <Numbers character={character} />
        <hr />
        <MoveGrants character={character} />
        <hr />
        <Deletion character={character} />
      </Card>
    </details>
  );
}

function Numbers({ character }: Props) {
  const set = setter(character);
  const counters = [
    { field: "hearts", label: t`Hearts`, max: character.max_hearts },
    { field: "max_hearts", label: t`Most hearts`, min: 1 },
    { field: "experience", label: t`Experience`, max: 4 },
    { field: "wealth", label: t`Wealth to bargain with` },
    { field: "banked_improvements", label: t`Improvements to choose` },
  ] as const;
  return (
    <div class="stack tight">
      {STATS.map((stat) => (
        <Stepper
          key={stat}
          label={statName(stat, character.renown)}
          min={-3}
          max={3}
          format={signed}
          value={character.stats[stat]}
          onChange={(value) =>
            set(({ stats }) => ({ stats: { [stat]: stats[stat] + value - character.stats[stat] } }))
          }
        />
      ))}
      {counters.map(({ field, ...look }) => (
        <Stepper
          key={field}
          {...look}
          value={character[field]}
          onChange={(value) => set((now) => ({ [field]: now[field] + value - character[field] }))}
        />
      ))}
    </div>
  );
}

function MoveGrants({ character }: Props) {
  const set = setter(character);
  const [search, setSearch] = useState("");
  const catalog = catalogMoves() ?? [];
  const grantable = catalog.filter(
    ({ key, kind, needs, retired, secret }) =>
      character.moves.includes(key) ||
      (!retired && !secret && kind !== "item" && kind !== "realm" && (kind !== "basic" || needs === key)),
  );
  const found = new Set(search.trim() ? searchItems(grantable, search).map(({ key }) => key) : []);
  const advanceable = catalog.filter(
    ({ key, roll }) => roll?.advanced && character.offers.some(({ move }) => move === key),
  );
  const toggle = (field: "moves" | "advanced_moves") => (chosen: string[]) =>
    set((now) => ({ [field]: differing(now[field], differing(chosen, character[field])) }));
  const options = (moves: typeof catalog) => moves.map(({ key, name }) => ({ value: key, label: name }));
  return (
    <>
      <TextField label={t`Find a move to grant`} type="search" value={search} onInput={setSearch} />
      <Choices
        multiple
        label={t`Granted moves`}
        options={options(grantable.filter(({ key }) => character.moves.includes(key) || found.has(key)))}
        value={character.moves}
        onChange={toggle("moves")}
      />
      <Choices
        multiple
        label={t`Advanced moves`}
        hint={t`An advanced move does more on a 12 or above.`}
        options={options(advanceable)}
        value={character.advanced_moves}
        onChange={toggle("advanced_moves")}
      />
    </>
  );
}

function differing(some: string[], others: string[]) {
  return [...some, ...others].filter((key) => some.includes(key) !== others.includes(key));
}

function Deletion({ character }: Props) {
  const [asking, ask] = useState(false);
  async function putAway() {
    if (await withUndo(remove("characters", character.id))) navigate(screen("desk"), { replace: true });
  }
  return (
    <>
      <Button variant="danger" icon="trash" onClick={() => ask(true)}>
        {t`Delete this character`}
      </Button>
      {asking && (
        <Confirm
          danger
          title={t`Delete ${character.true_name}?`}
          confirmLabel={t`Delete`}
          onConfirm={putAway}
          onClose={() => ask(false)}
        >
          <p>{t`The sheet goes, with all its items. Undo brings everything back.`}</p>
        </Confirm>
      )}
    </>
  );
}
