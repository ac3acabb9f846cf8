import type { Character, Item, Move } from "../../api/types";
import { Boon } from "../../art/Boon";
import { Emblem } from "../../art/Emblem";
import { ExperienceMark } from "../../art/ExperienceMark";
import { Heart } from "../../art/Heart";
import { creditorOf, debtorOf } from "../../bargains/parties";
import { campaign, find, rows } from "../../campaign/state";
import { plural, t } from "../../language";
import { ruleOf } from "../../moves/Rule";
import { DEEDS } from "../../sheet/deeds";
import { MARKS_DRAWN } from "../../sheet/Portrait";
import { statFaces } from "../../sheet/stats";
import { signed } from "../../ui/signed";
import { addedTo, itemNote, movesOf, resultsOf } from "../words";
import { dotted, type Entry, facts, type SavedSheet } from "./sheet";

export function midsummerSheet(character: Character): SavedSheet {
  const { id, true_name, alias, storybook_name, hearts, max_hearts, experience, renown } = character;
  const seat = find("seats", character.seat);
  const items = rows("items").filter((item) => item.character === id);
  const ofItems = new Set(items.map(({ move }) => move));
  const moves = movesOf(character).filter(isOpen);
  const own = moves.filter(({ key, kind }) => kind !== "basic" && !ofItems.has(key));
  const basic = moves.filter(({ kind }) => kind === "basic");
  return {
    name: true_name,
    rubric: dotted(storybook_name, campaign.value?.name),
    subtitles: [
      alias && t`known as ${alias}`,
      seat ? t`played by ${seat.name}` : "",
      dotted(character.dead && t`Dead`, character.retired && t`Happily ever after`),
    ],
    emblem: <Emblem of={character.storybook} />,
    portrait: character.portrait_url,
    stats: statFaces(character.stats, character.highlights, renown).map((stat) => ({
      ...stat,
      value: signed(stat.value),
    })),
    tracks: [
      { label: t`Hearts`, count: hearts, of: max_hearts, full: <Heart />, empty: <Heart full={false} /> },
      {
        label: t`Experience`,
        count: experience,
        of: MARKS_DRAWN,
        full: <ExperienceMark />,
        empty: <ExperienceMark full={false} />,
      },
      { label: t`Boons`, count: seat?.boons ?? 0, full: <Boon /> },
    ],
    parts: [
      { title: t`Conditions`, entries: conditions(character) },
      { title: t`Moves`, entries: own.map((move) => rule(character, move)) },
      { title: t`Items`, entries: items.flatMap((item) => belonging(character, item)) },
      { title: t`Companions`, entries: companions(id) },
      { title: t`Debts and dues`, entries: debts(id) },
      {
        title: t`Story`,
        entries: facts(
          [t`Description`, character.description],
          [t`Mundane life`, character.mundane_life],
          [t`Past lives`, character.past_lives],
          [DEEDS[renown].label, character.deeds],
        ),
      },
      { title: t`Improvements`, entries: improvements(character) },
      {
        title: t`Basic moves`,
        entries: basic.map(({ key, name, needs }) => ({
          name: needs ? t`${name} (with magic)` : name,
          note: addedTo(character, key),
        })),
      },
    ],
  };
}

function isOpen(move: Move) {
  return !rows("homebrew").some(({ key, audience }) => key === move.key && audience !== "table");
}

function rule(character: Character, move: Move): Entry {
  const results = resultsOf(move).map(({ range, text, options }): [string, string] => [
    range,
    options ? `${text} (${options})` : text,
  ]);
  return { name: move.name, note: addedTo(character, move.key), text: move.text, results };
}

function belonging(character: Character, item: Item): Entry[] {
  const move = ruleOf(item.move ?? "");
  const entry = { name: item.name, note: itemNote(item), text: item.description };
  if (!move || !isOpen(move)) return [entry];
  const granted = rule(character, move);
  return [entry, { ...granted, name: undefined, note: dotted(move.name, granted.note) }];
}

function conditions({ id, stunned }: Character): Entry[] {
  const suffered = rows("conditions")
    .filter(({ character }) => character === id)
    .map(({ name, tags, detail, eased }) => ({
      name,
      note: dotted(...tags, eased && t`eased`),
      text: detail,
    }));
  return stunned ? [{ name: t`Stunned` }, ...suffered] : suffered;
}

function companions(id: string): Entry[] {
  return rows("npcs")
    .filter(({ audience, follows, true_love }) => audience === "table" && [follows, true_love].includes(id))
    .map(({ name, goal, hearts, max_hearts, true_love }) => ({
      name,
      note: dotted(true_love === id && t`True Love`, t`Hearts: ${hearts} of ${max_hearts}`),
      text: goal,
    }));
}

function debts(id: string): Entry[] {
  const known = (person: string | null) => {
    const npc = find("npcs", person);
    return find("characters", person)?.true_name ?? (npc?.audience === "table" ? npc.name : t`Somebody`);
  };
  return rows("debts")
    .filter(({ audience, status }) => audience === "table" && status === "owed")
    .filter((debt) => [debtorOf(debt), creditorOf(debt)].includes(id))
    .map((debt) => ({
      name: debt.deed,
      note: dotted(t`${known(debtorOf(debt))} owes ${known(creditorOf(debt))}`, t`Wealth ${debt.worth}`),
    }));
}

function improvements({ id, banked_improvements: banked }: Character): Entry[] {
  const taken = rows("improvements").filter(({ character }) => character === id);
  const waiting = plural(banked, "{0} earned, and still to choose", "{0} earned, and still to choose");
  return [...taken.map(({ name }) => ({ text: name })), ...(banked ? [{ note: waiting }] : [])];
}
