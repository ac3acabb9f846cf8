import { useEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { catchUp, connection } from "../campaign/sync";
import { unsentText } from "../outbox/texts";
import { useDraft } from "../ui/useDraft";

export const PAUSE_MS = 2000;

export interface TextSource {
  /** `<row id>:<field>` */
  draftKey: string;
  saved: string;
  /** Resolves once `saved` shows the change. */
  save: (text: string, was: string) => Promise<unknown>;
}

/** What has been typed, and the saved text that it was typed over. */
interface Draft {
  text: string;
  was: string;
}

// The server trims names, and a space must not vanish under the thumb that typed it.
const alike = (a: string, b: string) => a.trim() === b.trim();

/** Text that saves itself, and is kept on this phone until it has. */
export function useLiveText({ draftKey, saved: shown, save }: TextSource) {
  const [own, setDraft] = useDraft<Draft | undefined>(draftKey, undefined);
  const pending = unsentText(draftKey);
  // Words that the outbox cannot deliver come back to their field, and leave the outbox once they are touched.
  const stuck = pending?.stuck ? pending : undefined;
  const saved = stuck?.theirs ?? shown;
  const draft = stuck ? { text: own && own.text !== own.was ? own.text : stuck.text, was: stuck.was } : own;
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string>();
  const now = useRef({ draft, saved, sending, stuck });
  Object.assign(now.current, { draft, saved, stuck });

  function hold(next: Draft | undefined) {
    now.current.draft = next;
    setDraft(next);
  }

  function rewrite(next: Draft) {
    hold(next);
    now.current.stuck?.withdraw();
    now.current.stuck = undefined;
  }

  async function send() {
    const { draft: sent, saved, sending, stuck } = now.current;
    if (!sent || sending || stuck) return;
    if (alike(sent.text, saved) || alike(sent.text, sent.was)) return hold(undefined);
    if (!alike(sent.was, saved)) return;
    now.current.sending = true;
    setSending(true);
    try {
      await save(sent.text, saved);
      setError(undefined);
      if (now.current.draft) hold({ text: now.current.draft.text, was: sent.text });
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      if (refusal.code === "changed_since") await catchUp();
      else setError(Object.values(refusal.errors ?? {})[0] ?? refusal.message);
    } finally {
      now.current.sending = false;
      setSending(false);
    }
  }

  const unsaved = draft !== undefined && !alike(draft.text, draft.was) && !alike(draft.text, saved);
  const overtaken = draft !== undefined && !sending && !alike(draft.was, saved);

  useEffect(() => {
    if (!unsaved) return;
    const pause = setTimeout(send, PAUSE_MS);
    return () => clearTimeout(pause);
  }, [draft?.text, draft?.was, connection.value]);

  useEffect(() => {
    if (overtaken && !unsaved) hold(undefined);
  }, [overtaken, unsaved]);

  useEffect(() => () => void send(), []);

  return {
    text: draft?.text ?? saved,
    theirs: saved,
    unsaved: unsaved || pending !== undefined,
    error: unsaved ? (stuck?.error ?? error) : undefined,
    clash: unsaved && overtaken,
    send,
    type(text: string) {
      rewrite({ text, was: now.current.draft?.was ?? saved });
    },
    /** Ends a clash with whichever text is to stand. */
    settle(text: string) {
      rewrite({ text, was: saved });
      return send();
    },
  };
}
