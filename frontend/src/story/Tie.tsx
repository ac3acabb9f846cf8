import { plural, t } from "../language";
import { Asking } from "./Asking";
import { actFor } from "./acting";
import { shortNameOf } from "./cast";
import { DeedButton } from "./DeedButton";
import { waysOf } from "./turns";
import type { Turn } from "./useTurn";

const TIES = [
  {
    verb: "take-from",
    question: t`Whose point do you take?`,
    answer: (name: string) => t`Take from ${name}`,
  },
  {
    verb: "pick-concluder",
    question: t`They are tied for the fewest points. Who tells the ending?`,
    answer: (name: string) => t`${name} tells it`,
  },
] as const;

export function Tie({ turn: { story, seat, may } }: { turn: Turn }) {
  const tie = TIES.find(({ verb }) => may(verb));
  // Her player is asked one thing at a time, and the verdict comes first.
  if (!tie || (tie.verb === "pick-concluder" && !story.heroism)) return null;
  const tied = waysOf(story, seat, tie.verb).flatMap((way) => (way.open && way.seat ? [way.seat] : []));
  const taking = tie.verb === "take-from";
  return (
    <Asking
      question={tie.question}
      hint={
        taking
          ? plural(story.owed, "You are still owed {0} drama point.", "You are still owed {0} drama points.")
          : undefined
      }
    >
      {tied.map((other) => (
        <DeedButton
          key={other}
          main
          name={tie.answer(shortNameOf(other))}
          icon="person"
          onClick={() => actFor(seat, tie.verb, { seat: other })}
        >
          {taking &&
            plural(story.points[other] ?? 0, "They have {0} drama point.", "They have {0} drama points.")}
          {!taking &&
            (other === story.narrator ? t`A little magic follows her home.` : t`The magic stays behind.`)}
        </DeedButton>
      ))}
    </Asking>
  );
}
