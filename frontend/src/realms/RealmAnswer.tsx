import { t } from "../language";
import { OneTapOptions } from "../prompts/OneTapOptions";
import { Picks } from "../prompts/Picks";
import type { BodyProps } from "../prompts/PromptCard";

const OWN = "own";

/** What is written in comes first, and only once there is something to pick. */
export function RealmAnswer({ prompt, answer, detail }: BodyProps) {
  const listed = prompt.options.filter(({ key }) => key !== OWN);
  const written = prompt.options
    .filter(({ key }) => key === OWN && detail)
    .map((own) => ({ ...own, label: detail, text: t`Your own` }));
  const options = [...written, ...listed];
  if (prompt.pick === 1) return <OneTapOptions {...{ options, answer }} />;
  return <Picks prompt={{ ...prompt, options }} answer={answer} />;
}
