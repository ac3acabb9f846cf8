import { useState } from "preact/hooks";
import type { Row } from "../api/types";
import { withUndo } from "../campaign/undo";
import { create, remove, update } from "../campaign/writes";
import { AddLine } from "../desk/AddLine";
import { t } from "../language";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { FormDialog } from "../ui/FormDialog";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { type Adversary, toggleSecrecy } from "./prep";

type Stake = Row<"stakes">;

export function Stakes({ stakes, adversary }: { stakes: Stake[]; adversary?: Adversary }) {
  return (
    <Section id="stakes" title={t`At stake`}>
      {stakes.length > 0 && (
        <ul class="figures">
          {stakes.map((stake) => (
            <StakeCard key={stake.id} stake={stake} />
          ))}
        </ul>
      )}
      {adversary && (
        <AddLine
          label={t`A question for play to answer`}
          placeholder={t`Who will pay the toll?`}
          draft={`${adversary.id}:stake`}
          deeds={[
            {
              label: t`Ask`,
              make: (question) => withUndo(create("stakes", { question, adversary: adversary.id })),
            },
          ]}
        />
      )}
    </Section>
  );
}

function StakeCard({ stake }: { stake: Stake }) {
  const [answering, setAnswering] = useState(false);
  const secret = stake.audience !== "table";
  return (
    <li class={classes("card figure stack tight", secret && "secret")} aria-label={stake.question}>
      <div>
        <p>{stake.question}</p>
        {stake.answer && <p class="aside">{stake.answer}</p>}
      </div>
      <div class="desk-actions">
        <Button variant="quiet" onClick={() => toggleSecrecy("stakes", stake)}>
          {secret ? t`Reveal` : t`Hide`}
        </Button>
        <Button variant="quiet" onClick={() => setAnswering(true)}>
          {stake.answer ? t`Change the answer` : t`Answer`}
        </Button>
      </div>
      {answering && <AnswerDialog stake={stake} onClose={() => setAnswering(false)} />}
    </li>
  );
}

function AnswerDialog({ stake, onClose }: { stake: Stake; onClose: () => void }) {
  const [answer, setAnswer] = useDraft(`${stake.id}:answer`, stake.answer);
  async function settle() {
    if (!(await withUndo(update("stakes", stake.id, { answer })))) return;
    setAnswer(undefined);
    onClose();
  }
  return (
    <FormDialog title={t`At stake`} submitLabel={t`Write it down`} onSubmit={settle} onClose={onClose}>
      <p>{stake.question}</p>
      <TextField
        label={t`How it turned out`}
        hint={
          stake.audience === "table" ? t`The table will read this.` : t`It stays secret until you reveal it.`
        }
        autofocus
        autocomplete="off"
        value={answer}
        onInput={setAnswer}
      />
      <Button variant="quiet" icon="trash" onClick={() => withUndo(remove("stakes", stake.id))}>
        {t`Strike out the question`}
      </Button>
    </FormDialog>
  );
}
