import { readyChoices } from "../ideas/catalog";
import { Ideas } from "../ideas/Ideas";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { actFor } from "./acting";
import { calledIn, partyOf } from "./cast";
import type { Turn } from "./useTurn";

const MOST_OPTIONS = 6;

export function ChoiceDialog({ turn: { story, seat }, onClose }: { turn: Turn; onClose: () => void }) {
  const blank = { text: "", options: ["", ""], seat: story.heroine_player };
  const [draft, setDraft] = useDraft(`choice:${story.id}`, blank);
  const change = (changes: Partial<typeof blank>) => setDraft({ ...draft, ...changes });
  const options = draft.options.filter((option) => option.trim());
  const party = partyOf(story);
  const decider = party.includes(draft.seat) ? draft.seat : story.heroine_player;

  async function offer() {
    if (!(await actFor(seat, "offer-choice", { text: draft.text, options, seat: decider }))) return;
    setDraft(undefined);
    onClose();
  }

  return (
    <FormDialog
      title={t`Offer a choice`}
      submitLabel={t`Offer it`}
      disabled={options.length < 2}
      onSubmit={offer}
      onClose={onClose}
    >
      <TextField
        label={t`The question`}
        hint={t`Make every option tempting, or every option tricky.`}
        autocomplete="off"
        value={draft.text}
        onInput={(text) => change({ text })}
      />
      <Ideas
        label={t`a choice`}
        from={readyChoices()}
        chosen={draft.text}
        count={2}
        onPick={({ name, options }) => change({ text: name, options })}
      />
      {draft.options.map((option, index) => (
        <TextField
          key={index}
          label={t`Option ${index + 1}`}
          autocomplete="off"
          value={option}
          onInput={(typed) =>
            change({ options: draft.options.map((old, at) => (at === index ? typed : old)) })
          }
        />
      ))}
      {draft.options.length < MOST_OPTIONS && (
        <Button variant="quiet" icon="plus" onClick={() => change({ options: [...draft.options, ""] })}>
          {t`Another option`}
        </Button>
      )}
      {party.length > 1 && (
        <Choices
          label={t`Who decides?`}
          options={party.map((value) => ({ value, label: calledIn(story, value) }))}
          value={decider}
          onChange={(seat) => change({ seat })}
        />
      )}
    </FormDialog>
  );
}
