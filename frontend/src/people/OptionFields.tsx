import { catalogMoves, storybooks } from "../api/catalog";
import type { Schemas } from "../api/types";
import { t } from "../language";
import { Choices } from "../ui/Choices";
import { Switch } from "../ui/Switch";

type Options = Schemas["Options"];

const FATE_MODES = [
  { value: "auto", label: t`Rolled for us` },
  { value: "ask", label: t`We roll` },
  { value: "off", label: t`Skipped` },
] as const;

const EXTRAS = [
  {
    option: "alternate_spells",
    label: t`Alternate Cast a Spell`,
    hint: t`Casters pick what a spell does from a list, in place of earning boons.`,
  },
  {
    option: "master_of_the_jinni",
    label: t`Master of the Jinni`,
    hint: t`Whoever holds a wishing item rolls to learn how many wishes it has for them.`,
  },
  { option: "make_a_wish", label: t`Make a Wish`, hint: t`Each wish is rolled for, and may go awry.` },
  {
    option: "borrowed_moves",
    label: t`A borrowed move`,
    hint: t`One of a new character's moves may come from another storybook.`,
  },
] as const;

function named(entries: { key: string; name: string }[] = []) {
  return entries.map(({ key, name }) => ({ value: key, label: name }));
}

interface Props {
  options: Options;
  onChange: (changes: Partial<Options>) => void;
}

export function OptionFields({ options, onChange }: Props) {
  return (
    <div class="stack">
      <Switch
        label={t`Deadly game`}
        hint={t`Harm bites deeper, and hearts come back slowly.`}
        checked={options.deadly}
        onChange={(deadly) => onChange({ deadly })}
      />
      <Switch
        label={t`Bargain`}
        hint={t`Everyone has the optional move for striking deals.`}
        checked={options.bargain}
        onChange={(bargain) => onChange({ bargain })}
      />
      <Choices
        label={t`Test Fate, as a session ends`}
        options={FATE_MODES}
        value={options.test_fate}
        onChange={(test_fate: Options["test_fate"]) => onChange({ test_fate })}
      />
      {EXTRAS.map(({ option, ...words }) => (
        <Switch
          key={option}
          {...words}
          checked={options[option]}
          onChange={(on) => onChange({ [option]: on })}
        />
      ))}
      <Choices
        multiple
        label={t`May also be advanced`}
        hint={t`Improvements can advance the other basic moves. These need your leave.`}
        options={named(catalogMoves()?.filter(({ roll, replaces }) => roll?.advanced_by_leave && !replaces))}
        value={options.may_advance}
        onChange={(may_advance) => onChange({ may_advance })}
      />
      <Choices
        multiple
        label={t`Storybooks left out`}
        hint={t`No new character can take these. Whoever holds one keeps it.`}
        options={named(storybooks())}
        value={options.barred_storybooks}
        onChange={(barred_storybooks) => onChange({ barred_storybooks })}
      />
    </div>
  );
}
