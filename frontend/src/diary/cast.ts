import { NEEDS } from "../adversaries/NeedField";
import type { Character, Npc, Row } from "../api/types";
import type { Sitter } from "../art/Likeness";
import { find, narrating, ownCharacters, rows } from "../campaign/state";
import { t } from "../language";

export interface Person {
  id: string;
  name: string;
  sitter: Sitter;
  secret: boolean;
  about: string;
}

export type Line = Row<"relationships"> & { source: string; target: string };
export type Question = Row<"questions">;

const NO_NEED = t`No known need`;

export function lines(): Line[] {
  return rows("relationships").map((line) => ({
    ...line,
    source: line.from_character ?? line.from_npc ?? "",
    target: line.to_character ?? line.to_npc ?? "",
  }));
}

export function touches(line: Line, id: string | undefined) {
  return line.source === id || line.target === id;
}

export function isSecret(line: Line) {
  return line.withheld || line.audience !== "table";
}

export function mayRedraw(line: Line) {
  return narrating.value || ownCharacters.value.some(({ id }) => touches(line, id));
}

/** Those in play, and any others for as long as a line leads to them. */
export function cast() {
  const tied = new Set(lines().flatMap(({ source, target }) => [source, target]));
  const pcs = rows("characters").filter(({ id, active }) => active || tied.has(id));
  const npcs = rows("npcs").filter(({ id, lasts }) => lasts === "forever" || tied.has(id));
  const needs = [...new Set(npcs.map(needOf))].sort((a, b) => Number(!a) - Number(!b) || a.localeCompare(b));
  const quarters = needs.map((need) => ({
    need,
    name: need ? NEEDS[need] : needs.length > 1 ? NO_NEED : "",
    people: npcs.filter((npc) => needOf(npc) === need).map(ofNpc),
  }));
  const party = pcs.map(ofCharacter);
  return { party, quarters, everybody: [...party, ...quarters.flatMap(({ people }) => people)] };
}

export type Cast = ReturnType<typeof cast>;

export function nameOf(id: string | null) {
  return find("characters", id)?.true_name ?? find("npcs", id)?.name;
}

export function sentence(line: Pick<Line, "source" | "label" | "target" | "mutual">) {
  const [source, target] = [nameOf(line.source), nameOf(line.target)];
  return line.mutual
    ? t`${source} ${line.label} ${target}, and the other way round.`
    : t`${source} ${line.label} ${target}.`;
}

/** One who plays an adversary has that adversary's need, for those who know of it. */
function needOf({ id, need }: Npc): Npc["need"] {
  return need || (rows("adversaries").find(({ npc }) => npc === id)?.need ?? "");
}

function ofCharacter(character: Character): Person {
  return {
    id: character.id,
    name: character.true_name,
    sitter: character,
    secret: false,
    about: character.alias,
  };
}

function ofNpc({ id, name, size, audience, goal }: Npc): Person {
  const sitter = { storybook: size === "individual" ? "npc" : "band", portrait_url: null };
  return { id, name, sitter, secret: audience !== "table", about: goal };
}
