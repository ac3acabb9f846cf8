import type { Prompt } from "../api/types";
import { ruleOf } from "../moves/Rule";
import { lazy } from "../router";
import { HarmAnswer } from "./HarmAnswer";
import type { Answer } from "./OneTapOptions";

const GroupedPloys = lazy(() => import("../adversaries/Ploys").then((m) => m.GroupedPloys));

interface Props {
  prompt: Prompt;
  answer: Answer;
}

export function NarratorMove({ prompt, answer }: Props) {
  const harmful = harmfulOptions(prompt);
  if (!harmful) return null;
  return (
    <>
      <HarmfulReplies prompt={prompt} answer={answer} />
      <GroupedPloys
        ploys={prompt.options.filter((option) => !harmful.includes(option))}
        miss={prompt}
        say={(key) => answer({ picks: [key] })}
      />
    </>
  );
}

/** Such as trading blows: each shows its harm, and is then dealt in one tap. */
export function HarmfulReplies({ prompt, answer, brief }: Props & { brief?: boolean }) {
  return (
    <>
      {harmfulOptions(prompt)?.map(({ key, label }) => (
        <HarmAnswer key={key} picks={[key]} {...{ prompt, label, answer, brief }} />
      ))}
    </>
  );
}

/** Undefined until the move's rule has been fetched. */
function harmfulOptions({ deals_harm, move, options }: Prompt) {
  if (!deals_harm) return [];
  const keys = ruleOf(move)
    ?.roll?.narrator_may?.filter(({ effects }) => effects?.some(({ type }) => type === "harm"))
    .map(({ key }) => key);
  return keys && options.filter(({ key }) => keys.includes(key));
}
