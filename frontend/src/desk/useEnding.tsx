import { useState } from "preact/hooks";
import { Refusal } from "../api/client";
import { find, rows, session } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { listed, t } from "../language";
import { Confirm } from "../ui/Confirm";

type Attempt = (waive: boolean) => Promise<unknown>;

/**
 * Ends a scene or a session, asking first about whatever is still undecided. Render the second value.
 * Where a write only sometimes ends one, `ends` says whether it will.
 */
export function useEnding(onEnded?: () => void, ends = true) {
  const [doubt, setDoubt] = useState<{ title: string; why: string; label: string; go: () => unknown }>();

  async function end(attempt: Attempt, waive = false) {
    const ending = attempt(waive).catch((refusal) => {
      if (!(refusal instanceof Refusal && refusal.code === "life_at_stake")) throw refusal;
      const go = () => end(attempt, true);
      setDoubt({ title: t`A life is at stake`, why: refusal.message, label: t`Waive the roll`, go });
    });
    if (await withUndo(ending)) onEnded?.();
  }

  async function askThenEnd(attempt: Attempt) {
    const undecided = rows("prompts").filter(
      ({ kind, outcome, position }) =>
        kind === "choice" && outcome && position > (session.value?.position ?? 0),
    );
    if (!ends || undecided.length === 0) return end(attempt);
    const whose = undecided.map(
      ({ character, title }) => t`${find("characters", character)?.true_name}'s ${title}`,
    );
    const why = t`${listed(new Set(whose))} must still be settled. If you go on, what is picked lands after the healing.`;
    setDoubt({ title: t`Not all is decided`, why, label: t`Go on anyway`, go: () => end(attempt) });
  }

  // Going on may raise the next doubt, which must outlast the closing of this one.
  const close = () => setDoubt((now) => (now === doubt ? undefined : now));
  const question = doubt && (
    <Confirm
      key={doubt.title}
      title={doubt.title}
      confirmLabel={doubt.label}
      onConfirm={doubt.go}
      onClose={close}
    >
      <p>{doubt.why}</p>
    </Confirm>
  );
  return [askThenEnd, question] as const;
}
