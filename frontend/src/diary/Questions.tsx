import { useState } from "preact/hooks";
import { find, narrating, ownSeat, rows } from "../campaign/state";
import { create } from "../campaign/writes";
import { t } from "../language";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { IconButton } from "../ui/IconButton";
import { Section } from "../ui/Section";
import { TextField } from "../ui/TextField";
import { useDraft } from "../ui/useDraft";
import { nameOf, type Person } from "./cast";
import { QuestionDialog, StakeDialog } from "./QuestionDialogs";

export function Questions({ everybody }: { everybody: Person[] }) {
  const [editing, edit] = useState<string>();
  const [staking, stake] = useState<string>();
  const [edited, staked] = [find("questions", editing), find("questions", staking)];
  return (
    <>
      <Section title={t`Open questions`}>
        {rows("questions").length === 0 && (
          <p class="aside">{t`Write down what you wonder about, and let play answer it.`}</p>
        )}
        <ul class="list">
          {rows("questions").map(({ id, text, answer, audience, character, npc }) => (
            <li key={id} class="diary-question row tight wrap">
              <Wording {...{ text, answer, audience }} about={nameOf(character ?? npc)} />
              <div class="row tight">
                {narrating.value && !answer && (
                  <Button variant="quiet" aria-label={t`Make it a stake: ${text}`} onClick={() => stake(id)}>
                    {t`Make it a stake`}
                  </Button>
                )}
                <IconButton icon="quill" label={t`Edit or answer: ${text}`} onClick={() => edit(id)} />
              </div>
            </li>
          ))}
        </ul>
        <Wonder />
      </Section>
      {rows("stakes").length > 0 && (
        <Section title={t`At stake`}>
          <ul class="list" aria-label={t`At stake`}>
            {rows("stakes").map(({ id, question, answer, audience, adversary }) => (
              <li key={id} class="diary-question">
                <Wording
                  text={question}
                  {...{ answer, audience }}
                  about={find("adversaries", adversary)?.fairytale}
                />
              </li>
            ))}
          </ul>
        </Section>
      )}
      {edited && <QuestionDialog question={edited} everybody={everybody} onClose={() => edit(undefined)} />}
      {staked && <StakeDialog question={staked} onClose={() => stake(undefined)} />}
    </>
  );
}

function Wording(props: { text: string; answer: string; audience: string; about?: string }) {
  return (
    <div class="grow">
      {props.about && <p class="rubric">{props.about}</p>}
      <p>
        {props.text} {props.audience !== "table" && <Badge tone="gilt">{t`Secret`}</Badge>}
      </p>
      {props.answer && <p class="aside">{props.answer}</p>}
    </div>
  );
}

function Wonder() {
  const [text, setText] = useDraft(`${ownSeat.value?.id}:question`, "");
  return (
    <Form
      inline
      submit={t`Add`}
      variant="secondary"
      onSubmit={() => create("questions", { text }).then(() => setText(undefined))}
    >
      {(error) => (
        <TextField
          label={narrating.value ? t`A new question, in secret` : t`A new question`}
          placeholder={t`Who cut the rope?`}
          autocomplete="off"
          required
          value={text}
          onInput={setText}
          error={error("text")}
        />
      )}
    </Form>
  );
}
