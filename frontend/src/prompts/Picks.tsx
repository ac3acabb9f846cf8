import { t } from "../language";
import "./Prompts.css";
import type { Prompt } from "../api/types";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Stepper } from "../ui/Stepper";
import { useDraft } from "../ui/useDraft";
import { HarmAnswer } from "./HarmAnswer";
import type { Answer } from "./OneTapOptions";
import { isLong, SearchedOptions } from "./SearchedOptions";

interface FieldProps {
  prompt: Prompt;
  picks: string[];
  onChange: (picks: string[]) => void;
}

export function Picks({ prompt, answer }: { prompt: Prompt; answer: Answer }) {
  const [draft, setDraft] = useDraft<string[]>(`picks:${prompt.id}`, []);
  const picks = draft.filter((pick) => prompt.options.some(({ key }) => key === pick));
  const wanting = prompt.pick - picks.length;
  const label = wanting === 0 ? t`Confirm` : picks.length > 0 ? t`Pick ${wanting} more` : t`Pick ${wanting}`;
  const confirm: Answer = async (input) => {
    const taken = await answer(input);
    if (taken) setDraft(undefined);
    return taken;
  };
  const Options = prompt.repeats && prompt.pick > 1 ? RepeatingOptions : DistinctOptions;
  const list = (options: Prompt["options"]) => (
    <Options prompt={{ ...prompt, options }} picks={picks} onChange={setDraft} />
  );
  return (
    <>
      {isLong(prompt) ? (
        <SearchedOptions {...{ prompt, picks }}>{list}</SearchedOptions>
      ) : (
        list(prompt.options)
      )}
      {prompt.deals_harm ? (
        <HarmAnswer prompt={prompt} picks={picks} label={label} answer={confirm} />
      ) : (
        <div class="prompt-confirm stack">
          <Button variant="primary" disabled={wanting !== 0} onClick={() => confirm({ picks })}>
            {label}
          </Button>
        </div>
      )}
    </>
  );
}

function DistinctOptions({ prompt, picks, onChange }: FieldProps) {
  const field = {
    label: t`Pick ${prompt.pick}`,
    hideLabel: true,
    variant: "cards" as const,
    options: prompt.options.map(({ key, label, text }) => ({ value: key, label, description: text })),
  };
  return prompt.pick === 1 ? (
    <Choices {...field} value={picks[0]} onChange={(pick: string) => onChange([pick])} />
  ) : (
    <Choices {...field} multiple max={prompt.pick} value={picks} onChange={onChange} />
  );
}

function RepeatingOptions({ prompt, picks, onChange }: FieldProps) {
  return (
    <ul class="list prompt-repeats">
      {prompt.options.map(({ key, label, text }) => {
        const others = picks.filter((pick) => pick !== key);
        return (
          <li key={key}>
            <Stepper
              label={label}
              value={picks.length - others.length}
              max={prompt.pick - others.length}
              onChange={(times) => onChange([...others, ...Array<string>(times).fill(key)])}
            />
            {text && <p class="small muted">{text}</p>}
          </li>
        );
      })}
    </ul>
  );
}
