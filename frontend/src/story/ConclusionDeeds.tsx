import { t } from "../language";
import { Asking } from "./Asking";
import { actFor } from "./acting";
import { heroineOf } from "./cast";
import { DeedButton } from "./DeedButton";
import type { Turn } from "./useTurn";
import { HEROISM, SUCCESS } from "./words";

const HINT = t`Talk it over together. You have the last word.`;
const HEROISMS = [
  ["immature", t`She has some growing up to do.`],
  ["somewhat", t`She had her brave moments.`],
  ["very", t`They will sing songs about her.`],
] as const;
const SUCCESSES = [
  ["unsuccessful", t`Her foe has won, for now.`],
  ["somewhat", t`Some things were saved, and some were lost.`],
  ["very", t`The Other World is safe.`],
] as const;

export function ConclusionDeeds({ turn: { story, seat, may, play } }: { turn: Turn }) {
  const her = heroineOf(story);
  const heroism = may("judge-heroism") && (
    <Asking question={t`How heroic was ${her}?`} hint={HINT}>
      {HEROISMS.map(([verdict, meaning]) => (
        <DeedButton
          key={verdict}
          name={HEROISM[verdict]}
          chosen={story.heroism === verdict}
          onClick={() => actFor(seat, "judge-heroism", { verdict })}
        >
          {meaning}
        </DeedButton>
      ))}
    </Asking>
  );
  const success = may("judge-success") && (
    <Asking question={t`How successful was ${her}?`} hint={HINT}>
      {SUCCESSES.map(([verdict, meaning]) => (
        <DeedButton
          key={verdict}
          name={SUCCESS[verdict]}
          chosen={story.success === verdict}
          onClick={() => actFor(seat, "judge-success", { verdict })}
        >
          {meaning}
        </DeedButton>
      ))}
    </Asking>
  );
  const verdict = heroism || success;
  const last = story.part === "last-conflict";
  return (
    <>
      {may("tell-conclusion") && (
        <DeedButton
          main
          name={
            last ? t`The End` : story.part === "other-world" ? t`Next: going home` : t`Next: the last test`
          }
          icon="journal"
          onClick={() => play("tell-conclusion", {})}
        >
          {last
            ? t`Leave us with one last picture of ${her}, and close the book.`
            : t`Tap when you have told this part.`}
        </DeedButton>
      )}
      {verdict && story.heroism && story.success ? (
        <details>
          <summary>{t`Change your verdict`}</summary>
          {verdict}
        </details>
      ) : (
        verdict
      )}
    </>
  );
}
