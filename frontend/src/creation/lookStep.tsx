import { t } from "../language";
import type { Step, StepProps } from "./draft";
import { Suggested } from "./Suggested";

export const lookStep: Step = { slug: "look", title: t`How do you look?`, fields: ["description"], Body };

function Body({ draft, book, change }: StepProps) {
  return (
    <>
      <p class="aside">{t`Take as many as you like, or leave it for later.`}</p>
      <Suggested
        long
        label={t`Description`}
        suggestions={book?.descriptions}
        value={draft.description}
        onChange={(description) => change({ description })}
      />
    </>
  );
}
