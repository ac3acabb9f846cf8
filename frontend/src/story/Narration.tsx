import { useState } from "preact/hooks";
import { t } from "../language";
import { Button } from "../ui/Button";
import { TextArea } from "../ui/TextArea";
import { useDraft } from "../ui/useDraft";
import type { Turn } from "./useTurn";

interface Props {
  turn: Turn;
  /** A group that plays by text does so for days, so a phone remembers that this was left open. */
  remembered: boolean;
}

export function Narration({ turn: { words, setWords, play }, remembered }: Props) {
  const [habit, setHabit] = useDraft("plays-by-text", false, { noSecret: true });
  const [open, setOpen] = useState(() => Boolean(words) || (remembered && habit));
  function toggle(opened: boolean) {
    setOpen(opened);
    if (remembered) setHabit(opened || undefined);
  }
  return (
    <details open={open} onToggle={(event) => toggle(event.currentTarget.open)}>
      <summary>
        {words.trim() && !open ? t`Write it down (you have words waiting)` : t`Write it down`}
      </summary>
      <div class="stack tight">
        <TextArea
          label={t`Your words`}
          hideLabel
          placeholder={t`Saying it aloud is enough. What you write is kept for the tale.`}
          hint={t`They go with your next move, or you can tell them now.`}
          value={words}
          onInput={(typed) => setWords(typed || undefined)}
        />
        <Button icon="quill" disabled={!words.trim()} onClick={() => play("narrate", { text: words })}>
          {t`Tell it`}
        </Button>
      </div>
    </details>
  );
}
