import type { Prompt, Row } from "../api/types";
import { rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import type { BodyProps } from "../prompts/PromptCard";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { useDraft } from "../ui/useDraft";
import { counterparts } from "./parties";
import { StakeFields } from "./StakeFields";
import { A_FAVOUR, asInput, fitted, type Range } from "./stakes";

export function NameTerms({ prompt, answer }: BodyProps) {
  const sway = rows("sways").find((each) => each.prompt === prompt.id);
  return (
    <>
      {sway && prompt.character && <Terms prompt={prompt} sway={sway} offerer={prompt.character} />}
      <Button variant="quiet" onClick={() => answer({ picks: [] })}>
        {t`Let it go`}
      </Button>
    </>
  );
}

function Terms({ prompt, sway, offerer }: { prompt: Prompt; sway: Row<"sways">; offerer: string }) {
  const [draft, setDraft] = useDraft(`terms:${prompt.id}`, {
    taker: "",
    offer: { ...A_FAVOUR, source: sway.item ?? "deed", worth: sway.highest_offer },
    price: A_FAVOUR,
  });
  const change = (changes: Partial<typeof draft>) => setDraft({ ...draft, ...changes });
  const target = prompt.target_character ?? prompt.target_npc;
  const takers = counterparts(offerer);
  const taker = target ?? takers.find(({ value }) => value === draft.taker)?.value;
  const offers: Range = [sway.lowest_offer, sway.highest_offer];
  const prices: Range = [0, sway.highest_price];
  const offer = fitted(draft.offer, offerer, offers);
  const price = fitted(draft.price, taker ?? "", prices);

  async function force() {
    const terms = { prompt: prompt.id, taker, offer: asInput(offer), price: asInput(price) };
    if (await withUndo(act("force-bargain", terms))) setDraft(undefined);
  }

  return (
    <>
      {!target && (
        <Choices
          label={t`Who must take it?`}
          hint={takers.length === 0 ? t`Nobody is here yet. Ask the narrator to bring them on.` : undefined}
          options={takers}
          value={taker}
          onChange={(taker) => change({ taker })}
        />
      )}
      {taker && (
        <>
          <StakeFields
            offer={{ giver: offerer, stake: offer, range: offers }}
            price={{ giver: taker, stake: price, range: prices }}
            onChange={change}
          />
          <Button variant="primary" icon="scales" onClick={force}>
            {t`Strike the bargain`}
          </Button>
        </>
      )}
    </>
  );
}
