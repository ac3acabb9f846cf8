import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RollCard } from "../api/types";
import { entries, find, narrating, plays, rows } from "../campaign/state";
import { undo } from "../campaign/undo";
import { t } from "../language";
import { Awaited } from "../prompts/Awaited";
import { PromptCard } from "../prompts/PromptCard";
import { announce } from "../ui/announce";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Changes, entryOf } from "./Changes";
import { CorrectDialog } from "./CorrectDialog";
import { RollResult } from "./RollResult";
import { followsFrom, rollOnShow, type Showing } from "./stage";

const TUMBLE_MS = 500;

interface Props extends Showing {
  onCorrected: (roll: RollCard) => void;
  onClose: () => void;
}

export function ResultDialog({ roll, earlier, onCorrected, onClose }: Props) {
  const [correcting, setCorrecting] = useState(false);
  const [answers, setAnswers] = useState<string[]>([]);
  const tumbling = useTumbling();
  const entry = entryOf(roll);
  const answered = entries.value.filter(({ id, undone }) => answers.includes(id) && !undone).reverse();
  const last = answered.at(-1);
  const picks = rows("prompts").filter(
    (prompt) => followsFrom({ roll, earlier }, prompt) && plays(prompt.seat),
  );
  const roller = find("characters", roll.character);
  const verdict = useVerdict(roller?.awaits.length ?? 0);
  const sequel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    rollOnShow.value = { roll, earlier };
    return () => {
      rollOnShow.value = undefined;
    };
  }, [roll.id]);
  useEffect(() => announce([entryOf(roll)?.text, roll.text, roll.working].filter(Boolean).join(" ")), [roll]);
  useEffect(() => last && announce(last.text), [last?.id]);
  useEffect(() => {
    if (last) sequel.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
  }, [last?.id]);

  const footer = (
    <>
      {!entry?.undone && (
        <Button disabled={tumbling} onClick={() => setCorrecting(true)}>
          {t`Fix this roll`}
        </Button>
      )}
      <Button variant={picks.length > 0 ? "secondary" : "primary"} disabled={tumbling} onClick={onClose}>
        {picks.length > 0 ? t`Pick later` : t`Done`}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={roll.move_name} onClose={onClose} footer={footer}>
        <div class={classes(picks.length + answered.length > 0 && "roll-asks")}>
          <RollResult roll={roll} tumble settled={answered.length > 0} />
        </div>
        {entry?.undone && <p class="field-error centered">{t`This roll has been taken back.`}</p>}
        <Changes of={[...new Set([entry, ...answered, verdict])]} />
        {last?.can_undo && (
          <Button variant="quiet" icon="undo" onClick={() => undo(last.id)}>
            {t`Undo the pick`}
          </Button>
        )}
        <div class="stack" ref={sequel}>
          {picks.map((prompt) => (
            <PromptCard
              key={prompt.id}
              prompt={prompt}
              underRoll
              onAnswered={(answer) => setAnswers((before) => [...before, answer])}
            />
          ))}
          {roller && !narrating.value && <Awaited character={roller} />}
        </div>
      </Dialog>
      {correcting && (
        <CorrectDialog roll={roll} onCorrected={onCorrected} onClose={() => setCorrecting(false)} />
      )}
    </>
  );
}

/** The entry that ended a wait on somebody else's pick. */
function useVerdict(awaited: number) {
  const before = useRef(awaited);
  const [verdict, setVerdict] = useState<string>();
  useEffect(() => {
    if (awaited < before.current) setVerdict(entries.peek()[0]?.id);
    before.current = awaited;
  }, [awaited]);
  return entries.value.find(({ id }) => id === verdict);
}

/** "Done" appears where "Roll" was, and a double tap must not sweep the result away unseen. */
function useTumbling() {
  const [tumbling, setTumbling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setTumbling(false), TUMBLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return tumbling;
}
