import { t } from "../language";
import "./World.css";
import { useState } from "preact/hooks";
import type { Row, Schemas } from "../api/types";
import { narrating, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { Button } from "../ui/Button";
import { Card } from "../ui/Card";
import { AnswerDialog } from "./AnswerDialog";

export function Question({ question }: { question: Schemas["WorldQuestion"] }) {
  const [open, setOpen] = useState(false);
  const { answer = "", details = "" } = rows("world").find(({ topic }) => topic === question.topic) ?? {};
  const vote = rows("votes").find(({ topic }) => topic === question.topic);
  return (
    <Card class="stack tight">
      <h3>{question.text}</h3>
      {answer && <p class="world-answer">{answer}</p>}
      {details && <p class="world-details">{details}</p>}
      <div class="world-deeds row tight wrap">
        {vote ? (
          <Voting vote={vote} />
        ) : (
          <Button
            variant={answer ? "quiet" : "secondary"}
            icon="quill"
            aria-label={answer ? t`Change: ${question.text}` : t`Decide: ${question.text}`}
            onClick={() => setOpen(true)}
          >
            {answer ? t`Change` : t`Decide`}
          </Button>
        )}
      </div>
      {open && <AnswerDialog question={question} now={{ answer, details }} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function Voting({ vote: { id, stage } }: { vote: Row<"votes"> }) {
  return (
    <>
      <p class="aside small grow" role="status">
        {stage === "tied" ? t`A tie, for the narrator to break.` : t`The table is voting.`}
      </p>
      {narrating.value && stage === "voting" && (
        <Button onClick={() => withUndo(act("close-vote", { vote: id }))}>{t`Count the votes`}</Button>
      )}
    </>
  );
}
