import { t } from "../language";
import { TextArea } from "../ui/TextArea";
import type { Step, StepProps } from "./draft";
import { Suggested } from "./Suggested";

export const lifeStep: Step = {
  slug: "life",
  title: t`Who are you these days?`,
  fields: ["mundane_life", "past_lives"],
  Body,
};

function Body({ draft, book, change }: StepProps) {
  return (
    <>
      <p class="aside">{t`Even a fairytale has to get by in the everyday world.`}</p>
      <Suggested
        long
        label={t`Mundane life`}
        suggestions={book?.mundane_lives}
        value={draft.mundane_life}
        onChange={(mundane_life) => change({ mundane_life })}
      />
      <TextArea
        label={t`Past lives`}
        hint={t`You have been around a long while. Who else have you been?`}
        placeholder={t`A lamplighter in 1880, a switchboard operator in 1950`}
        value={draft.past_lives}
        onInput={(past_lives) => change({ past_lives })}
      />
    </>
  );
}
