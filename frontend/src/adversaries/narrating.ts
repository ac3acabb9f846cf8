import { methodCategories, narratorMoves } from "../api/catalog";
import type { Prompt, Schemas } from "../api/types";
import { rows } from "../campaign/state";
import { t } from "../language";
import { isInPlay, type Method } from "./prep";

export type Part = Schemas["Part"];

/** One of the narrator's moves, whether a miss offers it or the catalog does. */
export interface Ploy {
  key: string;
  label: string;
  text: string;
  part?: Part | null;
  /** Stands for the methods of one category. The narrator's own moves have none. */
  method?: string | null;
}

/** Why a move is being made. Without a miss, it is just the narrator's turn to speak. */
export interface Occasion {
  miss?: Prompt;
  onMade?: () => void;
}

const PART_NAMES: Record<Part["type"], string> = {
  harm: t`Harm`,
  "trade-blows": t`Harm both ways`,
  steal: t`Takes an item`,
  condition: t`Condition`,
  curse: t`Their curse`,
  separate: t`Out of the scene`,
  entrance: t`Enter an NPC`,
  slay: t`A life at stake`,
  bargain: t`Bargain`,
  scene: t`New scene`,
  clock: t`Advance a clock`,
};

export function nameOfPart(part: Part) {
  return part.condition ?? PART_NAMES[part.type];
}

export function categoryOf(method: Method) {
  return methodCategories()?.find(({ key }) => key === method.category);
}

export function methodsInPlay() {
  return rows("methods").filter(isInPlay);
}

export function ploysOf(method: Method): Ploy[] {
  return (categoryOf(method)?.moves ?? []).map((move) => ({ ...asPloy(move), method: method.id }));
}

/** What a miss would offer just now. */
export function ploysAtHand(): Ploy[] {
  const own = (narratorMoves() ?? []).filter(({ retired }) => !retired).map(asPloy);
  const oneOfEach = new Map(methodsInPlay().map((method) => [method.category, method]));
  return [...own, ...[...oneOfEach.values()].flatMap(ploysOf)];
}

function asPloy({ key, name, text = "", part }: Schemas["MethodMove"]): Ploy {
  return { key, label: name, text, part };
}
