import type { ComponentType } from "preact";
import { orExplain } from "../api/client";
import type { Prompt } from "../api/types";
import { Offered } from "../bargains/Offered";
import { find, narrating } from "../campaign/state";
import { withUndo } from "../campaign/undo";
import { act } from "../campaign/writes";
import { t } from "../language";
import { DetailField } from "../moves/DetailField";
import { calledRoll } from "../moves/stage";
import { lazy } from "../router";
import { Button } from "../ui/Button";
import type { Band } from "../ui/DiceResult";
import { figure } from "../ui/signed";
import { useDraft } from "../ui/useDraft";
import { FoldingCard } from "./FoldingCard";
import { NameAnswer } from "./NameAnswer";
import { HarmfulReplies, NarratorMove } from "./NarratorMove";
import { type Answer, OneTapOptions } from "./OneTapOptions";
import { Picks } from "./Picks";
import { MAKE_A_MOVE_IN_REPLY, replying } from "./replying";
import { isLong } from "./SearchedOptions";
import { useArrival } from "./useArrival";
import { useSecondThought } from "./useSecondThought";

export interface BodyProps {
  prompt: Prompt;
  answer: Answer;
  /** What has been typed where the prompt `asks`. Every answer carries it. */
  detail: string;
}

/** The kinds that are not answered by picking from a list. */
const BODIES: Partial<Record<Prompt["kind"], ComponentType<BodyProps>>> = {
  roll: RollCall,
  "narrator-move": NarratorMove,
  name: NameAnswer,
  bargain: Offered,
  realm: lazy(() => import("../realms/RealmAnswer").then((m) => m.RealmAnswer)),
  terms: lazy(() => import("../bargains/NameTerms").then((m) => m.NameTerms)),
};

interface Props {
  prompt: Prompt;
  /** Tells its player that it has come. */
  announced?: boolean;
  /** The roll that raised it is just above, and need not be repeated. */
  underRoll?: boolean;
  /** Without this, a toast says what the answer did. */
  onAnswered?: (entry: string) => void;
}

export function PromptCard({ prompt, announced, underRoll, onAnswered }: Props) {
  const { kind, title, question } = prompt;
  const missed = kind === "narrator-move";
  const canWait = missed || kind.endsWith("improvement");
  useArrival(announced && `${title}. ${question}`, { urgent: !canWait });

  const [detail, setDetail] = useDraft(`detail:${prompt.id}`, "");
  const [answer, secondThought] = useSecondThought(prompt, async (input) => {
    const answering = act("answer", { detail, ...input, prompt: prompt.id });
    const reply = await (onAnswered ? orExplain : withUndo)(answering);
    if (reply) setDetail(undefined);
    if (reply && input.picks?.includes(MAKE_A_MOVE_IN_REPLY)) replying.value = prompt.target_character;
    if (reply?.entry) onAnswered?.(reply.entry);
    return reply !== undefined;
  });
  const Body = BODIES[kind] ?? Options;
  return (
    <FoldingCard
      title={kind === "roll" ? title : question}
      about={underRoll && prompt.outcome ? undefined : about(prompt)}
      startsFolded={canWait}
      glimpse={missed && <HarmfulReplies prompt={prompt} answer={answer} brief />}
    >
      {!underRoll && !missed && <Outcome prompt={prompt} />}
      <DetailField asks={prompt.asks} value={detail} onInput={setDetail} />
      <Body prompt={prompt} answer={answer} detail={detail.trim()} />
      {secondThought}
      {narrating.value && !kind.endsWith("improvement") && (
        <Button variant="quiet" onClick={() => withUndo(act("waive", { prompt: prompt.id }))}>
          {missed ? t`Let it pass` : t`Waive: nothing happens`}
        </Button>
      )}
    </FoldingCard>
  );
}

/** A result's text speaks to the roller, so its target is told only how well it went. */
function Outcome({ prompt: { outcome, seat, target_character } }: { prompt: Prompt }) {
  if (!outcome) return null;
  const roller = find("characters", outcome.character);
  const another = roller && roller.seat !== seat;
  const total = figure(outcome.total);
  const targeted = another && find("characters", target_character)?.seat === seat;
  return (
    <p class="small">
      <strong>{another ? t`${roller.true_name} rolled ${total}:` : t`Rolled ${total}:`}</strong>{" "}
      {targeted ? howItWent(outcome.band as Band, outcome.move_name) : t`“${outcome.text}”`}
    </p>
  );
}

function howItWent(band: Band, move: string) {
  return {
    miss: t`a miss on ${move}.`,
    weak: t`a weak hit on ${move}.`,
    strong: t`a strong hit on ${move}.`,
    advanced: t`an advanced hit on ${move}.`,
  }[band];
}

function Options({ prompt, answer }: BodyProps) {
  if (
    ["choice", "vote", "ward"].includes(prompt.kind) &&
    prompt.pick === 1 &&
    !prompt.deals_harm &&
    !isLong(prompt)
  ) {
    return <OneTapOptions options={prompt.options} answer={answer} />;
  }
  return <Picks prompt={prompt} answer={answer} />;
}

function RollCall({ prompt: { character, move, question, title } }: { prompt: Prompt }) {
  const open = () => {
    if (character) calledRoll.value = { character, move };
  };
  return (
    <>
      <p>{question}</p>
      <Button variant="primary" icon="moves" onClick={open}>
        {t`Roll ${title}`}
      </Button>
    </>
  );
}

function about({ kind, title, character, target_character, target_npc }: Prompt) {
  const actor = find("characters", character)?.true_name;
  if (kind === "roll") return actor && t`${actor} must roll`;
  if (kind === "bargain") return t`A bargain is offered`;
  if (kind === "improvement") return t`An improvement, kept until you want it`;
  if (kind === "realm-improvement") return t`${actor} marked the fifth experience`;
  const target = find("characters", target_character)?.true_name ?? find("npcs", target_npc)?.name;
  const deed = target ? t`${title} against ${target}` : title;
  return actor ? t`${actor}: ${deed}` : deed;
}
