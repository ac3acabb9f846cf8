import { t } from "../language";
import { HighlightChoices } from "../sheet/HighlightChoices";
import { statFaces } from "../sheet/stats";
import { StatBlock } from "../ui/StatBlock";
import { type Step, type StepProps, statsOf } from "./draft";

export const highlightsStep: Step = { slug: "highlights", title: t`Where will you shine?`, Body };

function Body({ draft, book, change }: StepProps) {
  const stats = statsOf(draft, book);
  return (
    <>
      <StatBlock stats={statFaces(stats, draft.highlights, draft.renown)} />
      <HighlightChoices
        stats={stats}
        renown={draft.renown}
        value={draft.highlights}
        onChange={(highlights) => change({ highlights })}
      />
      <p class="aside">{t`If the table is not ready, skip this. It can wait on your sheet.`}</p>
    </>
  );
}
