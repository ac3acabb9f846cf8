import { useState } from "preact/hooks";
import type { Seat } from "../api/types";
import { hosting, ownSeat } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { type Story, shortNameOf } from "../story/cast";
import { shortened } from "../story/shortened";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Confirm } from "../ui/Confirm";
import { deedOf, partIn, playersOf } from "./players";

interface Props {
  story: Story;
  seat: Seat;
}

export function JoinStory({ story, seat }: Props) {
  const [asking, setAsking] = useState(false);
  const [before, setBefore] = useState("");
  const own = seat.id === ownSeat.value?.id;
  const label = own ? t`Join the story` : t`Bring ${shortened(seat.name)} into the story`;
  const places = story.seats.map((id) => ({ value: id, label: t`Just younger than ${shortNameOf(id)}` }));
  return (
    <>
      <WhenOpen deed={deedOf(story, null, "join-story")} label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={label}
          confirmLabel={t`Join in`}
          onConfirm={() => withUndo(act("join-story", { seat: seat.id, before: before || undefined }))}
          onClose={() => setAsking(false)}
        >
          <Choices
            label={own ? t`Where do you come, by age?` : t`Where does ${shortened(seat.name)} come, by age?`}
            hint={t`When two want to narrate, the younger does.`}
            variant="cards"
            options={[...places, { value: "", label: t`The oldest` }]}
            value={before}
            onChange={setBefore}
          />
        </Confirm>
      )}
    </>
  );
}

export function LeaveStory({ story, seat }: Props) {
  const [asking, setAsking] = useState(false);
  const [chosen, choose] = useState<string>();
  const heirs = playersOf(story).filter(({ seat, away }) => !away && partIn(story, seat) === "companion");
  const successor = seat.id === story.narrator ? (chosen ?? heirs.at(-1)?.seat) : undefined;
  const label =
    seat.id === ownSeat.value?.id ? t`Leave the story` : t`${shortened(seat.name)} leaves the story`;
  const deed = deedOf(story, hosting.value ? null : seat.id, "leave-story");
  return (
    <>
      <WhenOpen deed={deed} label={label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={label}
          confirmLabel={t`Say goodbye`}
          onConfirm={() => withUndo(act("leave-story", { seat: seat.id, successor }))}
          onClose={() => setAsking(false)}
        >
          <p>
            {t`${shortened(seat.name)}'s points go back to the pile. There is a way back in between any two chapters.`}
          </p>
          {successor && (
            <Choices
              label={t`Who narrates next?`}
              options={heirs.map(({ seat }) => ({ value: seat, label: shortNameOf(seat) }))}
              value={successor}
              onChange={choose}
            />
          )}
        </Confirm>
      )}
    </>
  );
}

function WhenOpen({
  deed,
  label,
  onClick,
}: {
  deed: ReturnType<typeof deedOf>;
  label: string;
  onClick: () => void;
}) {
  return (
    <div class="stack tight">
      <Button disabled={deed?.open === false} onClick={onClick}>
        {label}
      </Button>
      {deed?.why_not && <p class="aside small">{deed.why_not}</p>}
    </div>
  );
}
