import { useState } from "preact/hooks";
import { rich, t } from "../language";
import { lazy } from "../router";
import { signed } from "../ui/signed";
import { heroineOf } from "./cast";
import { DeedButton } from "./DeedButton";
import { RollButton } from "./RollButton";
import type { Turn } from "./useTurn";

const CompanionDialog = lazy(() => import("../stories/CompanionDialog").then((m) => m.CompanionDialog));

export function CompanionDeeds({ turn, realDice }: { turn: Turn; realDice: boolean }) {
  const { story, seat, may, deed, play } = turn;
  const [introducing, setIntroducing] = useState(false);
  const her = heroineOf(story);
  return (
    <div class="deed-grid">
      {may("introduce-companion") && (
        <DeedButton main name={t`Introduce a companion`} icon="person" onClick={() => setIntroducing(true)}>
          {t`Dream up a friend for ${her} from the Other World.`}
        </DeedButton>
      )}
      {may("help-the-heroine") && (
        <DeedButton
          main
          name={t`Help the Heroine`}
          icon="shield"
          cost={deed("help-the-heroine")?.cost}
          onClick={() => play("help-the-heroine", {})}
        >
          {rich`${her} gets ${<strong>{signed(story.next_help ?? 0)}</strong>} on her roll.`}
        </DeedButton>
      )}
      {may("get-in-trouble") && (
        <RollButton
          name={t`Get in Trouble`}
          icon="moves"
          realDice={realDice}
          onRoll={(dice_total) => play("get-in-trouble", { dice_total })}
        >
          <span class="deed-line">{t`Roll 9+: earn 2, and no harm done.`}</span>{" "}
          <span class="deed-line">{rich`Under 9: earn 3, but ${her} gets ${<strong>{signed(story.next_trouble ?? 0)}</strong>}.`}</span>
        </RollButton>
      )}
      {may("get-in-trouble") && !may("help-the-heroine") && (
        <p class="deed closed small muted">{deed("help-the-heroine")?.why_not}</p>
      )}
      {may("remember-a-way-out") && (
        <DeedButton
          main
          name={t`Remember a Way Out`}
          icon="gateway"
          cost={deed("remember-a-way-out")?.cost}
          onClick={() => play("remember-a-way-out", {})}
        >
          {t`${her} still does not win, but thanks to you it is not so bad.`}
        </DeedButton>
      )}
      {may("become-the-narrator") && (
        <DeedButton
          main
          name={t`Become the Narrator`}
          icon="quill"
          cost={deed("become-the-narrator")?.cost}
          onClick={() => play("become-the-narrator", {})}
        >
          {t`Take over when this chapter ends, and pay then. If several ask, the youngest gets it.`}
        </DeedButton>
      )}
      {introducing && <CompanionDialog story={story} seat={seat} onClose={() => setIntroducing(false)} />}
    </div>
  );
}
