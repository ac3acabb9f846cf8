import "./Ploys.css";
import { useState } from "preact/hooks";
import { Likeness } from "../art/Likeness";
import { find, party } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Rule, ruleOf } from "../moves/Rule";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import type { Method } from "./prep";

/** Asks a player to roll a method's custom move, if it has one that is rolled. */
export function CallForMove({ method }: { method: Method }) {
  const [opened, open] = useState(false);
  const move = find("homebrew", method.move);
  if (!move || !ruleOf(move.key)?.roll) return null;
  const call = async (character: string) => {
    if (await withUndo(act("ask-for-roll", { character, move: move.key }))) open(false);
  };
  return (
    <>
      <Button icon="moves" onClick={() => open(true)}>
        {t`Call for ${move.name}`}
      </Button>
      {opened && (
        <Dialog title={t`Who rolls ${move.name}?`} onClose={() => open(false)}>
          {party.value.length === 0 && <p class="aside">{t`Nobody has a character yet.`}</p>}
          <div class="stack tight">
            {party.value.map((character) => (
              <Button key={character.id} class="roller" onClick={() => call(character.id)}>
                <Likeness of={character} size={32} />
                {character.true_name}
              </Button>
            ))}
          </div>
          {move.audience !== "table" && (
            <p class="aside small">
              {t`They see its name and what they add, and then only the result that they roll.`}
            </p>
          )}
          <Rule move={move.key} />
        </Dialog>
      )}
    </>
  );
}
