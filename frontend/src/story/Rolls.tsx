import { rich, t } from "../language";
import "../ui/DiceResult.css";
import "./Rolls.css";
import type { Row } from "../api/types";
import { Die } from "../art/Die";
import { Icon } from "../art/Icon";
import { signed } from "../ui/signed";
import { challengeIn, chapterOf, companionCalled, heroineOf, movesIn, type Story, shortNameOf } from "./cast";
import { Happening } from "./Happening";
import { MOVES, outcome } from "./words";

const BEFORE_THE_ROLL = ["help-the-heroine", "get-in-trouble"];

/** Once she has rolled, her dice take the place of the moves that led up to them. */
export function rollsOnShow(story: Story) {
  const chapter = chapterOf(story);
  const challenge = challengeIn(chapter);
  const moves = movesIn(chapter).filter(({ move }) => !challenge || !BEFORE_THE_ROLL.includes(move));
  return { challenge, moves };
}

/** The chapter's moves and dice so far, on every device. */
export function Rolls({ story }: { story: Story }) {
  const { challenge, moves } = rollsOnShow(story);
  const modifiers = story.modifiers ?? [];
  if (!challenge && moves.length === 0 && modifiers.length === 0) return null;
  return (
    <section class="rolls stack tight" aria-label={t`This chapter's moves`}>
      {challenge && <ChallengeResult key={challenge.id} story={story} challenge={challenge} />}
      {moves.map((move) => (
        <CompanionMove key={move.id} story={story} move={move} tumble />
      ))}
      {modifiers.length > 0 && (
        <p class="roll-bonus small centered">
          <strong>{t`On ${heroineOf(story)}'s roll:`}</strong>{" "}
          {modifiers.map(({ label, value }) => `${signed(value)} ${label}`).join(", ")}
        </p>
      )}
    </section>
  );
}

function ChallengeResult({ story, challenge }: { story: Story; challenge: Row<"challenges"> }) {
  const { band, words } = outcome(challenge);
  return (
    <div class={`dice-result stack tight centered ${band}`}>
      <div class="row">
        <Dice faces={challenge.dice} size={52} tumble />
        <strong class="dice-total">{challenge.total}</strong>
      </div>
      <strong class="dice-band">{words}</strong>
      <p class="small muted">{t`${heroineOf(story)} chose ${MOVES[challenge.move]}: ${challenge.working}`}</p>
    </div>
  );
}

/** Real dice that were given as their total have no faces to show. */
export function Dice({ faces, size, tumble }: { faces: number[]; size: number; tumble?: boolean }) {
  if (faces.length < 2) return null;
  return (
    <>
      {faces.map((face, index) => (
        <Die key={index} face={face} size={size} tumble={tumble} />
      ))}
    </>
  );
}

interface MoveProps {
  story: Story;
  move: Row<"companion-moves">;
  tumble?: boolean;
}

export function CompanionMove({ story, move, tumble }: MoveProps) {
  const who = companionCalled(move.companion) ?? shortNameOf(move.seat);
  const her = heroineOf(story);
  if (move.move === "get-in-trouble") {
    const working = move.dice.length > 1 ? `${move.dice.join(" + ")} = ${move.total}` : move.total;
    return (
      <Happening
        art={<Dice faces={move.dice} size={28} tumble={tumble} />}
        tone={move.hinders ? "hinders" : undefined}
      >
        {rich`${<strong>{who}</strong>} got in trouble, and rolled ${<span class="working">{working}</span>}.`}{" "}
        {move.hinders ? t`Things are harder for ${her}.` : t`It does ${her} no harm.`}
      </Happening>
    );
  }
  const { icon, words } = {
    "help-the-heroine": { icon: "shield", words: rich`${<strong>{who}</strong>} helped ${her}.` } as const,
    "remember-a-way-out": {
      icon: "gateway",
      words: rich`${<strong>{who}</strong>} remembered a way out.`,
    } as const,
    "become-the-narrator": {
      icon: "quill",
      words: rich`${<strong>{shortNameOf(move.seat)}</strong>} asked to be the narrator.`,
    } as const,
  }[move.move];
  return (
    <Happening art={<Icon name={icon} size={26} />} tone="helps">
      {words}
    </Happening>
  );
}
