import { useState } from "preact/hooks";
import { orExplain, Refusal } from "../api/client";
import type { Schemas } from "../api/types";
import { campaign } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { Button } from "../ui/Button";
import { Choices } from "../ui/Choices";
import { Dialog } from "../ui/Dialog";
import { TextArea } from "../ui/TextArea";
import { TextField } from "../ui/TextField";
import { toast } from "../ui/Toasts";
import { useDraft } from "../ui/useDraft";

type Words = Partial<Record<"answer" | "details", string>>;

interface Props {
  question: Schemas["WorldQuestion"];
  now: Required<Words>;
  onClose: () => void;
}

export function AnswerDialog({ question, now, onClose }: Props) {
  const { topic, text, answers } = question;
  const [draft, setDraft] = useDraft<{ typed: Words; was: Words }>(`world:${campaign.value?.id}:${topic}`, {
    typed: {},
    was: {},
  });
  const [theirs, setTheirs] = useState<Words>();
  const { answer, details } = { ...now, ...draft.typed };
  const own = answers.includes(answer) ? "" : answer;
  const change = (field: keyof Words) => (value: string) =>
    setDraft({ typed: { ...draft.typed, [field]: value }, was: { [field]: now[field], ...draft.was } });

  function record(typed: Words) {
    return act("describe-world", { topic, ...typed, was: draft.was }).catch((error) => {
      if (error instanceof Refusal && error.current) {
        setTheirs(error.current);
        setDraft({ ...draft, was: { ...draft.was, ...error.current } });
      }
      throw error;
    });
  }
  function finish(done: unknown) {
    if (!done) return;
    setDraft(undefined);
    onClose();
  }
  async function callVote() {
    if (!(await orExplain(act("start-vote", { topic, proposals: own.trim() ? [own] : [] })))) return;
    // Details belong to an answer that may yet lose, so they wait on this phone.
    const waiting = details !== now.details;
    setDraft(waiting ? { typed: { details }, was: { details: draft.was.details } } : undefined);
    if (waiting) toast(t`Your details are kept. Add them with Change once the vote is in.`);
    onClose();
  }

  const footer = (
    <>
      <Button onClick={callVote}>{t`Put it to a vote`}</Button>
      <Button
        variant="primary"
        disabled={Object.keys(draft.typed).length === 0}
        onClick={async () => finish(await withUndo(record(draft.typed)))}
      >
        {t`Write it down`}
      </Button>
    </>
  );
  const clash = (field: keyof Words) => theirs?.[field] && t`Somebody else wrote: “${theirs[field]}”`;
  return (
    <Dialog title={text} onClose={onClose} footer={footer}>
      <Choices
        label={t`Answer`}
        hideLabel
        variant="cards"
        options={answers.map((each) => ({ value: each, label: each }))}
        value={answer}
        onChange={change("answer")}
      />
      <TextField
        label={t`Or an answer of your own`}
        autocomplete="off"
        value={own}
        onInput={change("answer")}
        error={clash("answer")}
      />
      <TextArea
        label={t`Details`}
        hint={question.details}
        value={details}
        onInput={change("details")}
        error={clash("details")}
      />
    </Dialog>
  );
}
