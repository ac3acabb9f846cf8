import { useState } from "preact/hooks";
import type { Prompt } from "../api/types";
import { find, plays } from "../campaign/state";
import { t } from "../language";
import { HarmPreview, HarmSteps } from "../moves/HarmPreview";
import { useWounds } from "../moves/useWounds";
import { type Arms, WeaponField } from "../moves/WeaponField";
import { Button } from "../ui/Button";
import { Stepper } from "../ui/Stepper";
import type { Answer } from "./OneTapOptions";

interface Props {
  prompt: Prompt;
  picks: string[];
  label: string;
  answer: Answer;
  /** Only the sums and the button. */
  brief?: boolean;
}

/** The harm that these picks would do, the means to change it, and the button that deals it. */
export function HarmAnswer({ prompt, picks, label, answer, brief }: Props) {
  const [arms, setArms] = useState<Arms>({});
  const [amounts, setAmounts] = useState<{ harm_dealt?: number; harm_taken?: number }>({});
  const input = { picks, ...arms, ...amounts };
  const { wounds, problem } = useWounds("answer", { ...input, prompt: prompt.id });
  const actor = find("characters", prompt.character);
  const isTarget = (victim: string) => [prompt.target_character, prompt.target_npc].includes(victim);
  function rearm(chosen: Arms) {
    setArms(chosen);
    setAmounts({ harm_taken: amounts.harm_taken });
  }
  return (
    <>
      {!brief && <HarmSteps wounds={wounds} />}
      {problem && <p class="field-error small">{problem}</p>}
      {!brief && wounds.length > 0 && (
        <details>
          <summary>{t`Change the harm`}</summary>
          <div class="stack tight">
            {actor && plays(actor.seat) && wounds.some(({ victim }) => isTarget(victim)) && (
              <WeaponField character={actor} usual={t`As rolled`} arms={arms} onChange={rearm} />
            )}
            {wounds.map(({ victim, name, harm }) => {
              const side = isTarget(victim) ? "harm_dealt" : "harm_taken";
              return (
                <Stepper
                  key={victim}
                  label={t`Harm to ${name}`}
                  value={amounts[side] ?? harm}
                  onChange={(amount) => setAmounts({ ...amounts, [side]: amount })}
                />
              );
            })}
            {(amounts.harm_dealt ?? amounts.harm_taken) !== undefined && (
              <Button variant="quiet" icon="undo" onClick={() => setAmounts({})}>
                {t`Go by the rules`}
              </Button>
            )}
          </div>
        </details>
      )}
      <div class="prompt-confirm stack tight">
        <HarmPreview wounds={wounds} brief />
        <Button variant="primary" disabled={picks.length !== prompt.pick} onClick={() => answer(input)}>
          {label}
        </Button>
      </div>
    </>
  );
}
