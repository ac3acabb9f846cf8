import { useState } from "preact/hooks";
import type { Prompt } from "../api/types";
import { find } from "../campaign/state";
import { t } from "../language";
import { Confirm } from "../ui/Confirm";
import type { Answer } from "./OneTapOptions";

/** Holds back an answer that would end or remake a character, until it has been confirmed. */
export function useSecondThought(prompt: Prompt, send: Answer) {
  const [held, hold] = useState<Parameters<Answer>[0]>();
  const graveIn = (picks: string[] = []) =>
    prompt.options.find(({ key, grave }) => grave && picks.includes(key));
  const answer: Answer = async (input) => {
    if (!graveIn(input.picks)) return send(input);
    hold(input);
    return false;
  };
  const option = graveIn(held?.picks);
  const name = find("characters", prompt.character)?.true_name;
  const question = held && option && (
    <Confirm
      danger
      title={t`${option.label}?`}
      confirmLabel={t`So be it`}
      onConfirm={() => send(held)}
      onClose={() => hold(undefined)}
    >
      {option.text && <p>{option.text}</p>}
      <p class="aside">{t`${name}'s tale turns on this.`}</p>
    </Confirm>
  );
  return [answer, question] as const;
}
