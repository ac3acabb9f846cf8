import { useEffect, useState } from "preact/hooks";
import type { Prompt, Row } from "../api/types";
import { isFaceDown } from "../campaign/rollNews";
import { find, owes, ownSeat, rows } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { FateCard } from "../prompts/FateCard";
import { PromptCard } from "../prompts/PromptCard";
import { turnedFates } from "../prompts/turnedFates";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Section } from "../ui/Section";

/** What other seats have yet to answer. The narrator's own prompts are at the top of every screen. */
export function Owed() {
  // Kept here, because a roll leaves the state as soon as it is turned over.
  const [fate, setFate] = useState<Row<"rolls">>();
  const own = ownSeat.value?.id;
  const prompts = rows("prompts").filter(
    (prompt) =>
      !owes(prompt) && prompt.kind !== "highlight" && !(prompt.outcome && isFaceDown(prompt.outcome.id)),
  );
  const fates = rows("rolls").filter(({ character }) => find("characters", character)?.seat !== own);
  return (
    <>
      {prompts.length + fates.length > 0 && (
        <Section title={t`Waiting on`}>
          <ul class="figures">
            {prompts.map((prompt) => (
              <OwedPrompt key={prompt.id} prompt={prompt} />
            ))}
            {fates.map((roll) => (
              <li key={roll.id} class="card figure figure-line">
                <Debt who={find("characters", roll.character)?.true_name} what={t`A fate card, face down`} />
                <Button onClick={() => setFate(roll)}>{t`Turn over`}</Button>
              </li>
            ))}
          </ul>
        </Section>
      )}
      {fate && <FateDialog roll={fate} onClose={() => setFate(undefined)} />}
    </>
  );
}

function FateDialog({ roll, onClose }: { roll: Row<"rolls">; onClose: () => void }) {
  const putAway = !isFaceDown(roll.id) && !turnedFates.value.some(({ id }) => id === roll.id);
  function close() {
    turnedFates.value = turnedFates.value.filter(({ id }) => id !== roll.id);
    onClose();
  }
  useEffect(() => {
    if (putAway) onClose();
  }, [putAway, onClose]);
  return (
    <Dialog title={t`Turn over for ${find("characters", roll.character)?.true_name}`} onClose={close}>
      <FateCard roll={roll} />
    </Dialog>
  );
}

function OwedPrompt({ prompt }: { prompt: Prompt }) {
  const [answering, setAnswering] = useState(false);
  const player = find("seats", prompt.seat)?.name;
  return (
    <li class="card figure figure-line">
      <Debt who={player} what={prompt.title} />
      <div class="row tight">
        {!prompt.kind.endsWith("improvement") && (
          <Button
            variant="quiet"
            title={t`Waive: nothing happens`}
            aria-label={t`Waive ${prompt.title} for ${player}`}
            onClick={() => withUndo(act("waive", { prompt: prompt.id }))}
          >
            {t`Waive`}
          </Button>
        )}
        <Button aria-label={t`Answer ${prompt.title} for ${player}`} onClick={() => setAnswering(true)}>
          {t`Answer`}
        </Button>
      </div>
      {answering && (
        <Dialog title={t`Answer for ${player}`} onClose={() => setAnswering(false)}>
          <PromptCard prompt={prompt} />
        </Dialog>
      )}
    </li>
  );
}

function Debt({ who, what }: { who?: string; what: string }) {
  return (
    <div>
      <strong>{who}</strong>
      <p class="aside small">{what}</p>
    </div>
  );
}
