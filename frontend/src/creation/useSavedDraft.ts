import { useEffect, useRef } from "preact/hooks";
import { Refusal } from "../api/client";
import type { Seat } from "../api/types";
import { rows } from "../campaign/state";
import { act, remove } from "../campaign/writes";
import { useDraft } from "../ui/useDraft";
import { BLANK, type Draft } from "./draft";

const PAUSE_MS = 700;
const NOTHING: Partial<Draft> = {};

/** The server's draft, under whatever this phone has changed and not yet sent. */
export function useSavedDraft(seat: Seat) {
  const [unsent, keep] = useDraft(`${seat.id}:character`, NOTHING);
  const latest = useRef(unsent);
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const saved = () => rows("drafts").findLast((row) => row.seat === seat.id);

  function hold(changes: Partial<Draft>) {
    latest.current = changes;
    keep(Object.keys(changes).length ? changes : undefined);
  }

  async function send() {
    const sent: Record<string, unknown> = latest.current;
    if (!Object.keys(sent).length) return;
    await act("save-draft", { seat: seat.id, ...sent });
    hold(Object.fromEntries(Object.entries(latest.current).filter(([name, value]) => sent[name] !== value)));
  }

  /** Throws a Refusal, and then the changes wait on the phone for the next try. */
  async function save() {
    queue.current = queue.current.then(send, send);
    await queue.current;
    return saved();
  }

  // A refusal is explained when the character is finished, at the step that it concerns.
  const saveQuietly = () =>
    save().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });

  useEffect(() => {
    const timer = setTimeout(saveQuietly, "step" in unsent ? 0 : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(unsent)]);
  useEffect(() => saveQuietly, []);

  const { id, position, seat: _, portrait_url, ...stored } = saved() ?? {};
  return {
    draft: { ...BLANK, ...stored, ...unsent },
    saved: saved(),
    change: (changes: Partial<Draft>) => hold({ ...latest.current, ...changes }),
    save,
    async discard() {
      hold({});
      const row = (await saveQuietly()) ?? saved();
      return row && remove("drafts", row.id);
    },
  };
}
