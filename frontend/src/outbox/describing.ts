import { catalogMoves } from "../api/catalog";
import { listed, plural, t } from "../language";
import { type Change, fieldsOf, isWords, type WORDS } from "./change";

const WORD_LABELS: Record<(typeof WORDS)[number], string> = {
  alias: t`Alias`,
  answer: t`Answer`,
  body: t`Text`,
  casualties: t`Casualties`,
  deed: t`Deed`,
  deeds: t`Deeds`,
  description: t`Description`,
  detail: t`Detail`,
  flaw: t`Flaw`,
  goal: t`Goal`,
  home: t`Home life`,
  hope: t`Hope`,
  label: t`Label`,
  life: t`Life`,
  look: t`Look`,
  mundane_life: t`Mundane life`,
  name: t`Name`,
  notes: t`Notes`,
  past_lives: t`Past lives`,
  question: t`Question`,
  reason: t`Reason`,
  struggle: t`Struggle`,
  talent: t`Talent`,
  text: t`Words`,
  title: t`Title`,
  trouble: t`Trouble`,
  true_name: t`True Name`,
  way_in: t`The way in`,
  wicked_plan: t`Wicked plan`,
};

const LABELS: Record<string, string> = {
  ...WORD_LABELS,
  age: t`Age`,
  armor: t`Armor`,
  away: t`Away`,
  banked_improvements: t`Improvements to choose`,
  boons: t`Boons`,
  dead: t`Dead`,
  experience: t`Experience`,
  hearts: t`Hearts`,
  highlights: t`Highlights`,
  hour: t`Hour`,
  max_hearts: t`Most hearts`,
  moves: t`Moves`,
  offstage: t`Offstage`,
  retired: t`Retired`,
  stats: t`Stats`,
  stunned: t`Stunned`,
  wealth: t`Wealth`,
  weapon: t`Weapon`,
  wishes_left: t`Wishes left`,
};

export function labelOf(field: string) {
  return LABELS[field] ?? t`A detail`;
}

/** What was typed, by field. */
export function wordsOf(change: Change) {
  return Object.entries(fieldsOf(change)).flatMap(([field, text]) =>
    isWords(field) && typeof text === "string" ? [{ field, text }] : [],
  );
}

/** What it does, in a line. */
export function deedOf(change: Change) {
  const { hearts, boons, experience, points, dice_total, move } = fieldsOf(change) as Partial<
    Record<string, number>
  >;
  switch (change.path) {
    case "actions/adjust/":
      return listed(steps(hearts, boons, experience));
    case "actions/advance-clock/":
      return t`The clock moves on`;
    case "actions/correct-points/":
      return t`Drama points: ${points}`;
    case "actions/remember/":
      return t`A line to remember`;
    case "actions/narrate/":
      return t`Words for the tale`;
    case "actions/roll/":
      return t`${moveName(String(move))}, with ${dice_total} on real dice`;
    case "actions/face-challenge/":
      return t`A Challenge, with ${dice_total} on real dice`;
    case "notes/":
      return t`A new note`;
  }
  if (dice_total) return t`A roll, with ${dice_total} on real dice`;
  return listed(new Set(Object.entries(fieldsOf(change)).map(setting)));
}

function setting([field, value]: [string, unknown]) {
  const label = labelOf(field);
  if (typeof value === "boolean") return value ? t`${label}: yes` : t`${label}: no`;
  return typeof value === "number" ? t`${label}: ${value}` : label;
}

function moveName(move: string) {
  return catalogMoves()?.find(({ key }) => key === move)?.name ?? t`A roll`;
}

function* steps(hearts = 0, boons = 0, experience = 0) {
  if (hearts < 0) yield plural(-hearts, "Loses {0} heart", "Loses {0} hearts");
  if (hearts > 0) yield plural(hearts, "Regains {0} heart", "Regains {0} hearts");
  if (boons < 0) yield plural(-boons, "Spends {0} boon", "Spends {0} boons");
  if (boons > 0) yield plural(boons, "Gains {0} boon", "Gains {0} boons");
  if (experience < 0) yield t`Rubs out ${-experience} experience`;
  if (experience > 0) yield t`Marks ${experience} experience`;
}
