import type { Row } from "../api/types";
import { rows } from "../campaign/state";
import { listed, plural, t } from "../language";
import { Asking } from "./Asking";
import { actFor } from "./acting";
import { calledIn, type Story } from "./cast";
import { DeedButton } from "./DeedButton";
import type { Turn } from "./useTurn";

export function OfferedChoices({ turn: { story, seat } }: { turn: Turn }) {
  return (
    <>
      {rows("choices")
        .filter((choice) => choice.story === story.id && choice.open)
        .map((choice) => (
          <Offered key={choice.id} story={story} seat={seat} choice={choice} />
        ))}
    </>
  );
}

function Offered({ story, seat, choice }: { story: Story; seat: string; choice: Row<"choices"> }) {
  const decider = calledIn(story, choice.seat);
  const question = choice.text || t`Which will it be?`;
  const backers = (seats: string[]) =>
    seats.length > 0 &&
    plural(
      seats.length,
      "{1} would pick this.",
      "{1} would pick this.",
      listed(seats.map((each) => calledIn(story, each))),
    );
  if (seat === story.narrator) {
    return (
      <Asking question={question} hint={t`${decider} is deciding.`}>
        {choice.options.map(({ text, seats }) => (
          <p key={text} class="deed closed small">
            <span>
              <strong>{text}</strong> {backers(seats)}
            </span>
          </p>
        ))}
      </Asking>
    );
  }
  const decides = seat === choice.seat;
  return (
    <Asking question={question} hint={decides ? t`You decide.` : t`Have your say. ${decider} decides.`}>
      {choice.options.map(({ text, seats }, option) => (
        <DeedButton
          key={text}
          name={text}
          main={decides}
          chosen={decides ? undefined : seats.includes(seat)}
          onClick={() => actFor(seat, "answer-choice", { choice: choice.id, option })}
        >
          {backers(seats)}
        </DeedButton>
      ))}
    </Asking>
  );
}
