import { t } from "../language";
import "./HighlightCard.css";
import { orExplain } from "../api/client";
import { narrating, rows } from "../campaign/state";
import { act } from "../campaign/writes";
import { FoldingCard } from "../prompts/FoldingCard";
import { useArrival } from "../prompts/useArrival";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { useDraft } from "../ui/useDraft";
import { abandonHighlighting, highlighting } from "./highlighting";

/** The whole party on one card. Only one seat is ever asked at a time. */
export function HighlightCard({ announced }: { announced?: boolean }) {
  const prompts = rows("prompts").filter(({ kind }) => kind === "highlight");
  const second = highlighting.value?.stage === "narrator";
  const title = second ? t`Pick everybody's second highlight` : t`Pick a highlight for everybody`;
  useArrival(announced && title);
  const [picks, setPicks] = useDraft<Record<string, string>>(`highlights:${highlighting.value?.id}`, {});

  async function confirm() {
    for (const { id } of prompts) {
      if (!(await orExplain(act("answer", { prompt: id, picks: [picks[id] as string] })))) return;
    }
    setPicks(undefined);
  }
  return (
    <FoldingCard
      title={title}
      about={second ? t`A good stat is a kind choice` : t`The most popular player's privilege`}
    >
      <p class="small">{t`Rolling a highlighted stat marks experience, hit or miss.`}</p>
      <div class="grid highlight-party">
        {prompts.map(({ id, question, options }) => (
          <Choices
            key={id}
            label={question}
            options={options.map(({ key, label }) => ({ value: key, label }))}
            value={picks[id]}
            onChange={(stat: string) => setPicks({ ...picks, [id]: stat })}
          />
        ))}
      </div>
      <Button variant="primary" disabled={prompts.some(({ id }) => !picks[id])} onClick={confirm}>
        {t`Highlight these`}
      </Button>
      {narrating.value && (
        <Button variant="quiet" onClick={abandonHighlighting}>
          {t`Call it off`}
        </Button>
      )}
    </FoldingCard>
  );
}
