import { useState } from "preact/hooks";
import { narrating, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act, remove, update } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { FormDialog } from "../ui/FormDialog";
import { Select } from "../ui/Select";
import { Switch } from "../ui/Switch";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import type { Person, Question } from "./cast";

interface Props {
  question: Question;
  onClose: () => void;
}

export function QuestionDialog({ question, everybody, onClose }: Props & { everybody: Person[] }) {
  const { id, character, npc } = question;
  const saved = {
    text: question.text,
    answer: question.answer,
    audience: question.audience,
    about: character ?? npc,
  };
  const [touched, keep] = useDraft<Partial<typeof saved>>(`${id}:question`, {});
  const { text, answer, audience, about } = { ...saved, ...touched };
  const set = (more: Partial<typeof saved>) => keep({ ...touched, ...more });
  async function finish(writing: Promise<unknown>) {
    if (!(await withUndo(writing))) return;
    keep(undefined);
    onClose();
  }
  return (
    <FormDialog
      title={t`An open question`}
      submitLabel={t`Save`}
      onSubmit={() => finish(update("questions", id, touched))}
      onClose={onClose}
    >
      <TextField label={t`Question`} required value={text} onInput={(text) => set({ text })} />
      <Select
        label={t`About`}
        options={[
          { value: "", label: t`Nobody in particular` },
          ...everybody.map(({ id, name }) => ({ value: id, label: name })),
        ]}
        value={about ?? ""}
        onChange={(about) => set({ about: about || null })}
      />
      <TextField
        label={t`Answer`}
        hint={t`Once play has found it.`}
        value={answer}
        onInput={(answer) => set({ answer })}
      />
      {narrating.value && (
        <>
          <Switch
            label={t`The table can read it`}
            checked={audience === "table"}
            onChange={(open) => set({ audience: open ? "table" : "narrator" })}
          />
          <Button variant="danger" icon="trash" onClick={() => finish(remove("questions", id))}>
            {t`Strike it out`}
          </Button>
        </>
      )}
    </FormDialog>
  );
}

export function StakeDialog({ question, onClose }: Props) {
  const atLarge = rows("adversaries").filter(({ status }) => status === "in-play" || status === "waiting");
  const likeliest = atLarge.find(({ npc }) => npc && npc === question.npc) ?? atLarge[0];
  const [adversary, choose] = useState(likeliest?.id ?? "");
  return (
    <FormDialog
      title={t`Make it a stake`}
      submitLabel={t`Put it at stake`}
      onSubmit={() =>
        withUndo(act("stake-question", { question: question.id, adversary: adversary || null }))
      }
      onClose={onClose}
    >
      <p>{question.text}</p>
      <Choices
        label={t`Whose stake is it?`}
        hint={
          question.audience === "table" ? t`The table can still read it, but not whose it is.` : undefined
        }
        options={[
          ...atLarge.map(({ id, fairytale }) => ({ value: id, label: fairytale })),
          { value: "", label: t`Nobody's yet` },
        ]}
        value={adversary}
        onChange={choose}
      />
    </FormDialog>
  );
}
