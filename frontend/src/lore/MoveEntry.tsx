import type { Move } from "../api/types";
import { ChangeThis } from "../homebrew/ChangeThis";
import { listed, t } from "../language";
import { Rule } from "../moves/Rule";
import { originWords } from "../sheet/search";
import { statName } from "../sheet/stats";
import { Entry } from "./Entry";

export function MoveEntry({ move, from, open }: { move: Move; from?: string; open?: boolean }) {
  const note = [from, rolledWith(move), !move.in_play && t`off at this table`, move.secret && t`secret`]
    .filter(Boolean)
    .join(" · ");
  return (
    <Entry name={move.name} note={note} open={open}>
      <Rule move={move.key} />
      <ChangeThis section="moves" entry={move.key} />
    </Entry>
  );
}

/** As in "+Courage". Empty for a move that is not rolled. */
export function rolledWith({ roll }: Move) {
  const adds = (roll?.adds ?? []).map((stat) => (stat === "wealth" ? t`Wealth` : statName(stat)));
  return adds.length > 0 ? `${roll?.subtracts ? "−" : "+"}${listed(adds, "or")}` : "";
}

export function wordsOf(move: Move) {
  const { strong, weak, miss, advanced } = move.roll ?? {};
  const results = [strong, weak, miss, advanced].flatMap((result) => [
    result?.text ?? "",
    ...(result?.pick?.options ?? []).map(({ label }) => label),
  ]);
  return [move.name, move.text ?? "", rolledWith(move), originWords(move.origin), ...results];
}
