import { useState } from "preact/hooks";
import { waysIn } from "../ideas/catalog";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Asking } from "./Asking";
import { heroineOf, shortNameOf } from "./cast";
import { DeedButton } from "./DeedButton";
import type { Turn } from "./useTurn";

export function IntroductionDeeds({ turn }: { turn: Turn }) {
  const { story, seat, may, play } = turn;
  const [picking, setPicking] = useState(false);
  const her = heroineOf(story);
  if (may("set-the-scene") && !story.opener && !story.way_in) {
    return (
      <Asking question={t`Then who tells what spoils her day?`}>
        <div class="button-row">
          {story.seats.map((teller) => (
            <Button key={teller} onClick={() => play("set-the-scene", { teller })}>
              {teller === seat ? t`I will` : shortNameOf(teller)}
            </Button>
          ))}
        </div>
      </Asking>
    );
  }
  if (!may("open-the-gateway")) return null;
  const chosen = waysIn().find(({ key }) => key === story.way_in);
  const pick = async (way_in: string) => setPicking(!(await play("open-the-gateway", { way_in })));
  return (
    <>
      <DeedButton
        main={!story.way_in}
        name={story.way_in ? t`Change the way in` : t`Pick the way in`}
        icon="gateway"
        onClick={() => setPicking(true)}
      >
        {chosen ? `${chosen.name}. ${chosen.text}` : t`How does ${her} reach the Other World?`}
      </DeedButton>
      {picking && (
        <Dialog title={t`The way in`} onClose={() => setPicking(false)}>
          {waysIn().map(({ key, name, text, examples }) => (
            <DeedButton key={key} name={name} chosen={key === story.way_in} onClick={() => pick(key)}>
              {text} <em>{examples?.[0]}</em>
            </DeedButton>
          ))}
        </Dialog>
      )}
    </>
  );
}
