import { t } from "../language";
import "../ui/Field.css";
import { useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { Likeness, type Sitter } from "../art/Likeness";
import { withUndo } from "../campaign/undo";
import { act, type Input } from "../campaign/writes";
import { Button } from "../ui/Button";
import { forSending } from "./shrink";

interface Props {
  sitter: Sitter;
  whose: Input<"remove-portrait">;
}

export function PortraitPicker({ sitter, whose }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState("");

  async function send(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setError("");
    setSending(true);
    const picture = await forSending(file);
    await withUndo(act("set-portrait", { ...whose, picture }).catch(explain));
    input.value = "";
    setSending(false);
  }

  function explain(refusal: unknown) {
    if (!(refusal instanceof Refusal)) throw refusal;
    setError(refusal.errors?.picture ? `${refusal.errors.picture}.` : refusal.message);
  }

  return (
    <div class="stack centered">
      <Likeness of={sitter} size={200} />
      <input
        ref={chooser}
        type="file"
        accept="image/*,.heic,.heif"
        hidden
        onChange={(event) => send(event.currentTarget)}
      />
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
      <div class="row tight wrap centered">
        <Button icon="person" busy={sending} onClick={() => chooser.current?.click()}>
          {sitter.portrait_url ? t`Choose another` : t`Choose a picture`}
        </Button>
        {sitter.portrait_url && (
          <Button variant="quiet" icon="trash" onClick={() => withUndo(act("remove-portrait", whose))}>
            {t`Take it down`}
          </Button>
        )}
      </div>
      <p class="aside small">{t`Only your table sees it. Where and when a photo was taken is not kept.`}</p>
    </div>
  );
}
