import { listed, t } from "../language";
import "./Record.css";
import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { hosting, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { IdeaField } from "../ideas/Ideas";
import { Button } from "../ui/Button";
import { FormDialog } from "../ui/FormDialog";
import { useDraft } from "../ui/useDraft";
import { WORDING } from "./AfflictDialog";
import { Asking } from "./Asking";
import { actFor } from "./acting";
import { calledIn, companionCalled, heroineOf, partyOf, roleOf, type Story } from "./cast";
import { DeedButton } from "./DeedButton";
import type { Turn } from "./useTurn";

type Affliction = Row<"afflictions">;

export function inForce(story: Story) {
  return rows("afflictions").filter((affliction) => affliction.story === story.id && !affliction.ended);
}

/** The two halves of a Division, each under the name that it had then. An Injury has only the first. */
function halves(story: Story, { seat, companion, from_seat, from_companion }: Affliction) {
  const named = (id: string | null) => companionCalled(id) ?? heroineOf(story);
  const first = { seat, name: named(companion) };
  return from_seat ? [first, { seat: from_seat, name: named(from_companion) }] : [first];
}

export function headline(story: Story, affliction: Affliction) {
  const [first, second] = halves(story, affliction);
  return second ? t`${first?.name} is parted from ${second.name}.` : t`${first?.name} is injured.`;
}

/** The Injuries and Divisions that still last. */
export function Afflictions({ story }: { story: Story }) {
  const lasting = inForce(story);
  if (lasting.length === 0) return null;
  return (
    <section class="afflictions stack tight" aria-label={t`Injuries and Divisions`}>
      {lasting.map((affliction) => (
        <Lasting key={affliction.id} story={story} affliction={affliction} />
      ))}
    </section>
  );
}

function Lasting({ story, affliction }: { story: Story; affliction: Affliction }) {
  const [rewording, setRewording] = useState(false);
  const groups = halves(story, affliction).flatMap(({ seat, name }) => {
    const friends = affliction.sides
      .filter(({ side }) => side === seat)
      .map((each) => calledIn(story, each.seat));
    return friends.length > 0 ? [t`With ${name}: ${listed(friends)}.`] : [];
  });
  return (
    <div class="affliction row tight">
      <div class="grow">
        <p class="rubric">
          {affliction.kind === "injury"
            ? t`Injury, until chapter ${affliction.last_chapter} ends`
            : t`Division, until chapter ${affliction.last_chapter} ends`}
        </p>
        <p>
          <strong>{headline(story, affliction)}</strong> {affliction.text}
        </p>
        {groups.length > 0 && <p class="small">{groups.join(" ")}</p>}
      </div>
      {(hosting.value || roleOf(story, ownSeat.value?.id)) && (
        <Button
          variant="quiet"
          aria-label={t`Reword: ${headline(story, affliction)}`}
          onClick={() => setRewording(true)}
        >
          {t`Reword`}
        </Button>
      )}
      {rewording && <RewordDialog affliction={affliction} onClose={() => setRewording(false)} />}
    </div>
  );
}

function RewordDialog({
  affliction: { id, kind, text: was },
  onClose,
}: {
  affliction: Affliction;
  onClose: () => void;
}) {
  const [text, setText] = useDraft(`reword:${id}`, was);
  async function reword() {
    if (!(await withUndo(act("reword", { affliction: id, text })))) return;
    setText(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={t`Say it another way`}
      submitLabel={t`Reword it`}
      disabled={!text.trim()}
      onSubmit={reword}
      onClose={onClose}
    >
      <p>{t`If this one does not feel good, anybody may change it. You do not have to say why.`}</p>
      <IdeaField kind={kind} {...WORDING[kind]} value={text} onInput={setText} />
    </FormDialog>
  );
}

/** Asks a seat whom it goes with, in each Division that has not placed it. */
export function Sides({ turn: { story, seat, may } }: { turn: Turn }) {
  if (!may("pick-side") || !partyOf(story).includes(seat)) return null;
  const unplaced = inForce(story).filter(
    (each) =>
      each.from_seat && ![...halves(story, each), ...each.sides].some((placed) => placed.seat === seat),
  );
  return (
    <>
      {unplaced.map((division) => (
        <Asking
          key={division.id}
          question={t`Whom does ${calledIn(story, seat)} go with?`}
          hint={headline(story, division)}
        >
          {halves(story, division).map(({ seat: side, name }) => (
            <DeedButton
              key={side}
              name={t`With ${name}`}
              icon="person"
              onClick={() => actFor(seat, "pick-side", { affliction: division.id, side })}
            />
          ))}
        </Asking>
      ))}
    </>
  );
}
