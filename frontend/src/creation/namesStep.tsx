import { t } from "../language";
import type { Step, StepProps } from "./draft";
import { Suggested } from "./Suggested";

export const namesStep: Step = {
  slug: "names",
  title: t`What are you called?`,
  fields: ["true_name", "alias"],
  Body,
  lacks: (draft) => !draft.true_name.trim() && t`Choose a True Name to go on.`,
};

function Body({ draft, book, change }: StepProps) {
  return (
    <>
      <p class="aside">{t`Your True Name is the one in the tale. Your alias is the one on your doorbell.`}</p>
      <div class="grid">
        <Suggested
          label={t`True Name`}
          suggestions={book?.true_names}
          value={draft.true_name}
          onChange={(true_name) => change({ true_name })}
        />
        <Suggested
          label={t`Alias`}
          suggestions={book?.aliases}
          value={draft.alias}
          onChange={(alias) => change({ alias })}
        />
      </div>
    </>
  );
}
